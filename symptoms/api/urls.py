from django.urls import path
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.routers import SimpleRouter

from symptoms.api.views import EntryViewSet

router = SimpleRouter()
router.register("entries", EntryViewSet, basename="api-entry")

urlpatterns = [
    *router.urls,
    path("schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
]
