from django.urls import path

from voice.studies.review import views

urlpatterns = [
    path("", views.review, name="review"),
    path("now/", views.review_now, name="review_now"),
    path("proposals/<uuid:pk>/approve/", views.approve_proposal, name="approve_proposal"),
    path("proposals/<uuid:pk>/decline/", views.decline_proposal, name="decline_proposal"),
]
