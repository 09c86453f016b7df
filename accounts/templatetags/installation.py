from django import template

from accounts.models import Installation

register = template.Library()


@register.simple_tag
def installation() -> Installation:
    return Installation.current()
