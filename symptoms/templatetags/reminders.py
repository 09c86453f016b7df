from typing import Any

from django import template

from accounts.models import User
from symptoms.reminders import cards

register = template.Library()


@register.inclusion_tag("reminders/panel.html")
def due_panel(patient: User) -> dict[str, Any]:
    return cards.due_panel(patient)
