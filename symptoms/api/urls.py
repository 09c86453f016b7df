from django.urls import path
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.routers import SimpleRouter

from symptoms.api.views import EntryViewSet
from symptoms.patterns.api import InsightsView

router = SimpleRouter()
router.register("entries", EntryViewSet, basename="api-entry")

urlpatterns = [
    *router.urls,
    path("insights/", InsightsView.as_view(), name="api-insights"),
    path("schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
]
