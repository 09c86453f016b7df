from django.urls import path

from voice.calls.rehearsal.debrief import views

urlpatterns = [
    path("debrief/", views.debrief, name="rehearsal-debrief"),
]
