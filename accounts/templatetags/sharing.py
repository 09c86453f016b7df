from django import template

from accounts.models import User
from accounts.sharing.forms import KINDS
from accounts.sharing.models import Share
from accounts.sharing.selectors import held_by

register = template.Library()


@register.filter
def kinds_shared(share: Share) -> list[str]:
    return [str(label) for kind, label in KINDS.items() if kind in share.kinds]


@register.filter
def holds_shares(user: User) -> bool:
    return held_by(user).exists()
