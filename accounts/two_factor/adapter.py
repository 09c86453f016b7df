from allauth.mfa.adapter import DefaultMFAAdapter
from django.utils.translation import gettext_lazy as _


class TwoFactorAdapter(DefaultMFAAdapter):
    error_messages = DefaultMFAAdapter.error_messages | {
        "incorrect_code": _("That code is wrong, too old or already used. Try the next one."),
        "cannot_generate_recovery_codes": _("Turn on two-step sign-in first."),
    }

    def build_totp_svg(self, url: str) -> str:
        """Without the XML declaration, as it goes in the page: the policy allows no `data:` image."""
        svg = super().build_totp_svg(url)
        return svg[svg.index("<svg") :]
