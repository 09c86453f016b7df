from django.urls import path

from voice.studies.experiments.pages.views import defaults, experiments, planning, variants

urlpatterns = [
    path("experiments/", experiments.index, name="experiments"),
    path("experiments/new/", planning.add, name="add_experiment"),
    path("experiments/new/<slug:key>/", planning.add_ready, name="add_ready_trial"),
    path("experiments/reach/", planning.show_reach, name="trial_reach"),
    path("experiments/stop/", experiments.stop_everything, name="stop_experiments"),
    path("experiments/<uuid:pk>/", experiments.show, name="experiment"),
    path("experiments/<uuid:pk>/start/", experiments.start, name="start_experiment"),
    path("experiments/<uuid:pk>/stop/", experiments.stop, name="stop_experiment"),
    path("experiments/<uuid:pk>/delete/", experiments.discard, name="discard_experiment"),
    path("experiments/<uuid:pk>/variants/", experiments.add_variant, name="add_arm"),
    path("experiments/<uuid:pk>/probabilities.csv", experiments.download, name="probabilities_csv"),
    path("experiments/arms/<int:pk>/pause/", experiments.pause, name="pause_arm"),
    path("experiments/arms/<int:pk>/resume/", experiments.resume, name="resume_arm"),
    path("variants/", variants.index, name="variants"),
    path("variants/new/", variants.write, name="add_variant"),
    path("variants/<uuid:pk>/", variants.show, name="variant"),
    path("variants/<uuid:pk>/revise/", variants.write, name="revise_variant"),
    path("variants/<uuid:pk>/promote/", defaults.promote, name="promote_variant"),
    path("defaults/", defaults.index, name="call_defaults"),
    path("defaults/<int:pk>/promote/", defaults.promote_layer, name="promote_layer"),
    path("defaults/<int:pk>/undo/", defaults.undo, name="undo_layer"),
]
