from django.urls import include, path

from juno import views
from voice.calls import pages

urlpatterns = [
    path("", views.home, name="home"),
    path("theme/", views.choose_theme, name="theme"),
    path("talk/", pages.talk, name="talk"),
    path("journal/", include("symptoms.urls")),
    path("accounts/", include("allauth.urls")),
    path("api/v1/", include("symptoms.api.urls")),
]
