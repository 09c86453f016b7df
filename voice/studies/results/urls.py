from django.urls import include, path

from voice.studies.results import public, views

CLIP = "clips/<int:candidate>/<int:line>/"

for_admins = [
    path("", views.results, name="round_results"),
    path("comments/", views.comments, name="round_comments"),
    path("answers.csv", views.download, {"what": "answers"}, name="answers_csv"),
    path("totals.csv", views.download, {"what": "totals"}, name="totals_csv"),
    path(CLIP, views.clip, name="results_clip"),
    path("promote/", views.promote, name="promote_voice"),
    path("promotions/<int:promotion>/undo/", views.undo_promotion, name="undo_promotion"),
    path("publish/", views.publish, name="publish_results"),
]
for_anyone = [
    path("", public.results, name="public_results"),
    path("<int:number>/", public.results, name="public_round"),
    path(f"<int:number>/{CLIP}", public.clip, name="public_clip"),
]
urlpatterns = [
    path("studies/rounds/<uuid:pk>/results/", include(for_admins)),
    path("results/<slug:token>/", include(for_anyone)),
]
