from contextlib import suppress

from django.utils.translation import gettext_lazy as _

from accounts.holdings import Holding, register
from voice.thread.attachments.cleaner import Unfit, without_metadata
from voice.thread.attachments.cleaning import clean
from voice.thread.attachments.models import Attachment, Content


def _clean_again(content: Content) -> None:
    """As an upload. What the archive says of the file's type is not believed."""
    given = bytes(content.whole)
    file = clean(given)
    content.preview, content.whole = file.preview, given if _is_a_bare_jpeg(given) else file.whole
    Attachment.objects.filter(pk=content.attachment_id).update(
        kind=file.kind, media_type=file.media_type, size=len(content.whole), pages=file.pages
    )


def _is_a_bare_jpeg(data: bytes) -> bool:
    """It has nothing to take out, and compressing it again would cost detail."""
    with suppress(Unfit):
        return data.startswith(b"\xff\xd8\xff") and without_metadata(data) == data
    return False


register(
    Holding(Attachment, restored=True, label=_("Photos and PDFs")),
    Holding(Content, owner="attachment__owner", withheld=("preview",), restored=True, before_restoring=_clean_again),
)
