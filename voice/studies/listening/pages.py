"""What every listener's page has in common."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import View

form_methods = require_http_methods(["GET", "HEAD", "POST"])


def without_account(view: View) -> View:
    return login_not_required(never_cache(view))


def page(request: HttpRequest, name: str, **context: Any) -> HttpResponse:
    # A patient who happens to be signed in sees what anyone would: no account, and no message from their journal.
    return render(request, f"studies/listening/{name}.html", {"user": None, "messages": (), **context})
