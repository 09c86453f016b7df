"""A fault's code in plain words, with what to do about it."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

CAUSES = {
    "invalid_api_key": _("The key was refused. Put a valid one in the environment, and restart Juno."),
    "insufficient_quota": _("The account’s quota is used up. Add credit or raise its limit, with the provider."),
    "credit_balance_exhausted": _("The account has no credit left. Add some, with the provider."),
    "billing_hard_limit_reached": _("The account has reached its spending limit. Raise it, with the provider."),
    "account_deactivated": _("The provider has deactivated the account. Ask them why, or use another account’s key."),
    "forbidden": _(
        "The key isn’t allowed to do this. Check its permissions and the account’s tier; "
        "Decisions needs api.decisions.write."
    ),
    "model_not_found": _("The provider has no such model for this key. Check its name, and the account’s access."),
    "not_found": _("Nothing answers to that address or model. Check the base URL and the model’s name."),
    "rate_limit_exceeded": _("The provider asked Juno to slow down. If it goes on, raise the account’s rate limit."),
    "timeout": _("The provider took too long. If it goes on, check the network, or choose a faster model."),
    "connection_failed": _("The connection failed or dropped. Check the base URL and the network."),
    "malformed_response": _("The answer wasn’t in the agreed form. Check that the base URL is a compatible API."),
    "voice_refused": _(
        "A session wouldn’t start in a profile’s voice, so another was tried. Check that it still exists."
    ),
    "http_400": _("The provider refused the request. Check the model’s name, and that it takes this reasoning effort."),
}


def explain(code: str) -> str:
    if code in CAUSES:
        return str(CAUSES[code])
    if code.startswith("http_5"):
        return gettext("The provider had an error of its own. If it goes on, see its status page.")
    return gettext("The provider failed with the code “%s”. Look it up in the provider’s documentation.") % code
