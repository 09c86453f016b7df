from django.urls import include, path

urlpatterns = [
    path("studies/models/", include("voice.studies.comparison.urls")),
    path("studies/review/", include("voice.studies.review.urls")),
    path("studies/scoring/", include("voice.studies.scoring.urls")),
    path("studies/voices/", include("voice.studies.profiles.urls")),
    path("studies/", include("voice.studies.setup.urls")),
    path("studies/", include("voice.studies.experiments.pages.urls")),
    path("listen/", include("voice.studies.listening.urls")),
    path("", include("voice.studies.results.urls")),
    path("", include("voice.studies.experiments.patients.urls")),
]
