from django.urls import path

from voice.studies.listening import door, views

urlpatterns = [
    path("<slug:token>/", door.listen, name="listen"),
    path("invited/<slug:code>/", door.listen_invited, name="listen_invited"),
    path("you/<slug:token>/", views.listening, name="listening"),
    path("you/<slug:token>/questions/", views.questions, name="listening_questions"),
    path("you/<slug:token>/<int:place>/", views.rate, name="listening_voice"),
    path("you/<slug:token>/<int:place>/audio/", views.audio, name="listening_audio"),
    path("you/<slug:token>/picks/", views.picks, name="listening_picks"),
    path("you/<slug:token>/withdraw/", views.withdraw, name="listening_withdraw"),
]
