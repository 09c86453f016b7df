from django.urls import path

from voice.calls.rehearsal import pages

urlpatterns = [
    path("", pages.rehearse, name="rehearse"),
    path("<uuid:pk>/", pages.stage, name="rehearsal"),
]
