from allauth.account import views as allauth
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path, re_path, reverse_lazy

from accounts import views
from accounts.admin import site
from accounts.erasure.views import erase_account

# Only the parts of allauth that Juno uses, under the names that allauth looks for.
sign_in = [
    path("signup/", views.SignupView.as_view(), name="account_signup"),
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", login_not_required(allauth.account_inactive), name="account_inactive"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/reset/", login_not_required(views.PasswordResetView.as_view()), name="account_reset_password"),
    path("password/reset/sent/", login_not_required(allauth.password_reset_done), name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        allauth.PasswordResetFromKeyView.as_view(success_url=reverse_lazy("start")),
        name="account_reset_password_from_key",
    ),
]

urlpatterns = [
    path("accounts/", include(sign_in)),
    path("start/", views.start, name="start"),
    path("settings/", views.preferences, name="settings"),
    path("settings/delete/", erase_account, name="erase_account"),
    path("settings/tokens/", views.create_token, name="create_token"),
    path("settings/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("", include("accounts.two_factor.urls")),
    path("", include("accounts.sharing.urls")),
    path("admin/", site.urls),
]
