from django.urls import path

from voice.studies.setup import views

urlpatterns = [
    path("", views.studies, name="studies"),
    path("<uuid:pk>/", views.study, name="study"),
    path("rounds/<uuid:pk>/", views.show_round, name="round"),
    path("rounds/<uuid:pk>/next/", views.show_round, name="next_round"),
]
