from django.urls import path

from voice.studies.results import views

urlpatterns = [
    path("studies/rounds/<uuid:pk>/results/", views.results, name="round_results"),
]
