from django.urls import path

from voice.calls.manner import views

urlpatterns = [
    path("", views.your_voice, name="your_voice"),
    path("sample/", views.sample, name="voice_sample"),
]
