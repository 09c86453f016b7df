from django.urls import path

from voice.studies.profiles import views

urlpatterns = [
    path("", views.profiles, name="voice_profiles"),
    path("add/", views.add_profile, name="add_voice_profile"),
    path("<uuid:pk>/", views.show_profile, name="voice_profile"),
    path("<uuid:pk>/edit/", views.edit_profile, name="edit_voice_profile"),
    path("<uuid:pk>/offer/", views.offer_profile, name="offer_voice_profile"),
    path("<uuid:pk>/delete/", views.delete_profile, name="delete_voice_profile"),
    path("<uuid:pk>/create/", views.create_voice, name="create_voice"),
    path("clips/<uuid:pk>/", views.clip_progress, name="voice_clip"),
    path("clips/<uuid:pk>/audio/", views.clip_audio, name="voice_clip_audio"),
    path("created/", views.created_voices, name="created_voices"),
    path("created/<uuid:pk>/remove/", views.remove_voice, name="remove_created_voice"),
]
