"""Which of the main tabs a page belongs to, so that one of them always shows where you are."""

from django import template
from django.http import HttpRequest

register = template.Library()

# The first that the path starts with.
_TABS = {
    "/talk/": "talk",
    "/chat/": "chat",
    "/journal/": "journal",
    "/stand-tests/new/": "care",
    "/stand-tests/": "timeline",
    "/timeline/": "timeline",
    "/patterns/": "timeline",
    "/summary/": "timeline",
    "/care/": "care",
    "/rehearse/": "care",
    "/sharing/": "care",
    "/shared/": "clinic",
    "/studies/": "studies",
    "/settings/": "settings",
    "/accounts/password/": "settings",
}


@register.simple_tag
def current_tab(request: HttpRequest) -> str:
    tab = next((tab for start, tab in _TABS.items() if request.path.startswith(start)), "")
    # A patient who is also a carer reaches the other person's journal through Care.
    return "care" if tab == "clinic" and getattr(request.user, "is_patient", False) else tab
