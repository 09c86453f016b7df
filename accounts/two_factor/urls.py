"""allauth's pages for an authenticator app and recovery codes, under the names that it looks for."""

from allauth.account.views import reauthenticate
from allauth.mfa.recovery_codes import views as recovery
from django.urls import path

from accounts.two_factor import views

urlpatterns = [
    path("accounts/login/code/", views.authenticate, name="mfa_authenticate"),
    path("accounts/password/confirm/", reauthenticate, name="account_reauthenticate"),
    path("settings/two-step/", views.overview, name="mfa_index"),
    path("settings/two-step/on/", views.ActivateView.as_view(), name="mfa_activate_totp"),
    path("settings/two-step/off/", views.DeactivateView.as_view(), name="mfa_deactivate_totp"),
    path("settings/two-step/codes/", recovery.view_recovery_codes, name="mfa_view_recovery_codes"),
    path("settings/two-step/codes/new/", recovery.generate_recovery_codes, name="mfa_generate_recovery_codes"),
    path("settings/two-step/codes/download/", recovery.download_recovery_codes, name="mfa_download_recovery_codes"),
]
