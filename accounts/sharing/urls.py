from django.urls import path

from accounts.sharing import invitations, views

urlpatterns = [
    path("sharing/", views.sharing, name="sharing"),
    path("sharing/invite/", views.invite, name="invite"),
    path("sharing/<uuid:share_id>/link/", views.link, name="share_link"),
    path("sharing/<uuid:share_id>/revoke/", views.revoke, name="revoke_share"),
    path("invited/", invitations.open_invitation, name="open_invitation"),
    path("invitation/", invitations.invitation, name="invitation"),
    path("invitation/register/", invitations.RegisterView.as_view(), name="register_from_invitation"),
]
