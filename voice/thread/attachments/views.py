"""Only its owner can open an attachment. No share includes one."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from voice.thread.attachments import services
from voice.thread.attachments.models import Attachment, Content

EXTENSIONS = {"image/jpeg": "jpg", "image/png": "png", "application/pdf": "pdf"}


@patient_required
@require_safe
def show(request: SignedInRequest, pk: UUID) -> HttpResponse:
    return render(request, "chat/attachment.html", {"attachment": get_object_or_404(request.user.attachments, pk=pk)})


@patient_required
@require_safe
def whole(request: SignedInRequest, pk: UUID) -> HttpResponse:
    return download(get_object_or_404(request.user.attachments, pk=pk))


@patient_required
@require_safe
def preview(request: SignedInRequest, pk: UUID) -> HttpResponse:
    attachment = get_object_or_404(request.user.attachments, pk=pk, kind=Attachment.Kind.PHOTO)
    return _inert(attachment, "preview", "image/jpeg")


@patient_required
@require_POST
def delete(request: SignedInRequest, pk: UUID) -> HttpResponse:
    attachment = get_object_or_404(request.user.attachments, pk=pk)
    services.delete_attachment(owner=request.user, attachment=attachment)
    messages.success(request, _("The photo is deleted.") if attachment.kind == "photo" else _("The PDF is deleted."))
    return redirect("show_entry", attachment.entry_id) if attachment.entry_id else redirect("chat")


def download(attachment: Attachment) -> HttpResponse:
    """A PDF is saved, never shown on Juno's own origin."""
    response = _inert(attachment, "whole", attachment.media_type)
    name = f"juno-{timezone.localdate(attachment.created_at)}.{EXTENSIONS[attachment.media_type]}"
    response["Content-Disposition"] = content_disposition_header(attachment.kind == Attachment.Kind.PDF, name) or ""
    return response


def _inert(attachment: Attachment, part: str, media_type: str) -> HttpResponse:
    data = Content.objects.filter(attachment=attachment).values_list(part, flat=True).first()
    if data is None:
        raise Http404
    headers = {"Content-Security-Policy": "default-src 'none'; sandbox", "Cross-Origin-Resource-Policy": "same-origin"}
    return HttpResponse(bytes(data), content_type=media_type, headers=headers)
