from django.urls import path

from symptoms import views

urlpatterns = [
    path("", views.journal, name="journal"),
]
