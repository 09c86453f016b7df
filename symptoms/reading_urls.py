"""Pages that only read. They are served twice: to the patient, and under /shared/ID/ to whoever holds that share."""

from django.urls import include, path

from symptoms.patterns.views import patterns
from symptoms.standing import views as standing

urlpatterns = [
    path("timeline/", include("symptoms.timeline.urls")),
    path("patterns/", patterns, name="patterns"),
    path("summary/", include("symptoms.summary.urls")),
    path("stand-tests/", standing.stand_tests, name="stand_tests"),
    path("stand-tests/<uuid:pk>/", standing.stand_test, name="stand_test"),
]
