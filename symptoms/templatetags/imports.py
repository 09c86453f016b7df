"""Where an imported entry came from."""

from django import template
from django.utils.translation import gettext as _

from symptoms.exchange.importing.selectors import imports_of
from symptoms.models import Entry, Source

register = template.Library()


@register.filter
def thousands(number: int) -> str:
    return f"{number:,}"


@register.simple_tag(takes_context=True)
def origin_label(context: template.Context, entry: Entry) -> str:
    """Only the patient sees which app they used."""
    if entry.source != Source.IMPORT:
        return ""
    request = context.get("request")
    if request and request.user.pk == entry.owner_id:
        if not hasattr(request, "import_formats"):  # one query for a page of entries
            request.import_formats = dict(imports_of(request.user).values_list("pk", "preview__format"))
        if format := request.import_formats.get(entry.import_id):
            return _("From %(format)s") % {"format": format}
    return _("Imported")
