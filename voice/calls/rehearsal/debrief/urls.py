from django.urls import path

from voice.calls.rehearsal.debrief import views

urlpatterns = [
    path("debrief/", views.debrief, name="rehearsal-debrief"),
    path("opening/", views.add_opening, name="rehearsal-opening"),
    path("keep/", views.keep, name="rehearsal-keep"),
    path("delete/", views.delete, name="rehearsal-delete"),
]
