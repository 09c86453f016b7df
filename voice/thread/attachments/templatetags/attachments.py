from collections import defaultdict
from typing import Any

from django import template

from symptoms.models import Entry
from voice.thread.attachments.models import Attachment

register = template.Library()


@register.simple_tag(takes_context=True)
def attachments_of(context: template.Context, entry: Entry) -> list[Attachment]:
    """None unless the reader is the entry's owner. One query serves the whole page."""
    request: Any = context.get("request")
    if request is None or request.user.pk != entry.owner_id:
        return []
    if not hasattr(request, "attachments_by_entry"):
        request.attachments_by_entry = defaultdict(list)
        for attachment in request.user.attachments.all():
            request.attachments_by_entry[attachment.entry_id].append(attachment)
    return request.attachments_by_entry[entry.pk]
