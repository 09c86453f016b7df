from django.urls import path

from voice.studies.setup.views import recruiting, rounds, studies, voices

urlpatterns = [
    path("", studies.index, name="studies"),
    path("new/", studies.add, name="add_study"),
    path("reach/", studies.show_reach, name="study_reach"),
    path("<uuid:pk>/", studies.show, name="study"),
    path("<uuid:pk>/edit/", studies.edit, name="edit_study"),
    path("<uuid:pk>/close/", studies.close, name="close_study"),
    path("<uuid:pk>/delete/", studies.delete, name="delete_study"),
    path("<uuid:pk>/recruiting/", recruiting.recruiting, name="recruiting"),
    path("<uuid:pk>/invitations/", recruiting.invite, name="invite_listeners"),
    path("<uuid:pk>/invitations.csv", recruiting.download_invitations, name="study_invitations"),
    path("rounds/<uuid:pk>/", rounds.show, name="round"),
    path("rounds/<uuid:pk>/progress/", rounds.progress, name="round_progress"),
    path("rounds/<uuid:pk>/voices/", rounds.add_voices, name="add_candidates"),
    path("rounds/<uuid:pk>/target/", rounds.set_target, name="round_target"),
    path("rounds/<uuid:pk>/repair/", rounds.repair, name="repair_round"),
    path("rounds/<uuid:pk>/open/", rounds.open_round, name="open_round"),
    path("rounds/<uuid:pk>/close/", rounds.close_round, name="close_round"),
    path("rounds/<uuid:pk>/next/", rounds.next_round, name="next_round"),
    path("rounds/<uuid:pk>/discard/", rounds.discard, name="discard_round"),
    path("candidates/<int:pk>/rewrite/", voices.rewrite, name="rewrite_candidate"),
    path("rounds/<uuid:pk>/voices/<int:candidate_id>/remove/", voices.remove, name="remove_candidate"),
]
