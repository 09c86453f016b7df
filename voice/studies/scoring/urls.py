from django.urls import path

from voice.studies.scoring import views

urlpatterns = [
    path("", views.scoring, name="scoring"),
    path("weights/", views.set_weights, name="set_weights"),
    path("questions/", views.add_question, name="add_scoring_question"),
    path("questions/<int:pk>/retire/", views.retire_question, name="retire_scoring_question"),
]
