from django.urls import path

from voice.studies.experiments.patients import api, views

urlpatterns = [
    path("settings/taking-part/", views.taking_part, name="taking_part"),
    path("talk/rating/<uuid:call_id>/", views.call_rating, name="call_rating"),
    path("api/v1/calls/<uuid:id>/rating/", api.CallRating.as_view(), name="api-call-rating"),
]
