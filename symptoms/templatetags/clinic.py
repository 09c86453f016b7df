"""An entry as one reader may see it, and who added it."""

from django import template
from django.utils.translation import gettext as _

from accounts.sharing.selectors import labels_of_readers
from symptoms.clinic.carers import is_a_carers
from symptoms.models import Entry
from symptoms.viewing import Journal

register = template.Library()


@register.filter
def shown_in(entry: Entry, journal: Journal | None) -> Entry:
    return journal.shown(entry) if journal else entry


@register.simple_tag(takes_context=True)
def carer_label(context: template.RequestContext, entry: Entry) -> str:
    """Only the patient sees what they call the carer."""
    if not is_a_carers(entry):
        return ""
    request = context["request"]
    if request.user.pk == entry.entered_by_id:
        return _("Added by you")
    if request.user.pk != entry.owner_id:
        return _("Added by a carer")
    if not hasattr(request, "reader_labels"):  # one query for a page of entries
        request.reader_labels = labels_of_readers(request.user)
    return _("Added by %s") % request.reader_labels.get(entry.entered_by_id, _("a carer"))
