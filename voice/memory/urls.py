from django.urls import path

from voice.memory import views

urlpatterns = [
    path("", views.memory, name="memory"),
    path("switch/", views.switch, name="switch_memory"),
    path("keep/", views.keep_transcripts, name="keep_transcripts"),
    path("forget/", views.forget_everything, name="forget_everything"),
    path("facts/<uuid:pk>/", views.correct_fact, name="correct_fact"),
    path("facts/<uuid:pk>/forget/", views.forget_fact, name="forget_fact"),
    path("calls/", views.past_calls, name="past_calls"),
    path("calls/<uuid:pk>/", views.transcript, name="transcript"),
    path("calls/<uuid:pk>/forget/", views.forget_call, name="forget_call"),
    path("turns/<uuid:pk>/", views.show_turn, name="show_turn"),
    path("turns/<uuid:pk>/forget/", views.forget_turn, name="forget_turn"),
]
