from django.urls import path

from symptoms.appointments import views

urlpatterns = [
    path("", views.appointments, name="appointments"),
    path("add/", views.edit_appointment, name="add_appointment"),
    path("<uuid:pk>/", views.edit_appointment, name="edit_appointment"),
    path("<uuid:pk>/remove/", views.remove_appointment, name="remove_appointment"),
    path("questions/add/", views.edit_question, name="add_question"),
    path("questions/<uuid:pk>/", views.edit_question, name="edit_question"),
    path("questions/<uuid:pk>/move/", views.move_question, name="move_question"),
    path("questions/<uuid:pk>/remove/", views.remove_question, name="remove_question"),
]
