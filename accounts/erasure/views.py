from django.contrib import messages
from django.contrib.auth import logout
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts.access import SignedInRequest, admin_refused
from accounts.erasure.services import lock_account
from accounts.forms import ReauthenticateForm
from accounts.tasks import finish_erasure


@admin_refused  # so that an admin always remains
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
def erase_account(request: SignedInRequest) -> HttpResponse:
    person = request.user
    form = ReauthenticateForm(request.POST if request.method == "POST" else None, user=person)
    if not form.is_valid():
        return render(request, "accounts/erase.html", {"form": form})
    lock_account(person=person)
    # Robust, because the sweeper sends whatever the broker refuses now.
    transaction.on_commit(lambda: finish_erasure.delay(person.pk), robust=True)
    logout(request)
    messages.success(request, _("Your account is closed, and everything in it is being deleted now. Take care."))
    response = redirect("account_login")
    response["Clear-Site-Data"] = '"storage"'  # unsent words, and the worker that shows reminders
    return response
