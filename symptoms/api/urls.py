from django.urls import path
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.routers import SimpleRouter

from symptoms.api import shared
from symptoms.api.views import EntryViewSet
from symptoms.exchange.fhir.api import OwnBundleView, SharedBundleView
from symptoms.patterns.api import InsightsView

router = SimpleRouter()
router.register("entries", EntryViewSet, basename="api-entry")

urlpatterns = [
    *router.urls,
    path("insights/", InsightsView.as_view(), name="api-insights"),
    path("fhir/", OwnBundleView.as_view(), name="api-fhir"),
    path("shared/", shared.SharesView.as_view(), name="api-shared-list"),
    path("shared/<uuid:share_id>/entries/", shared.EntriesView.as_view(), name="api-shared-entries"),
    path("shared/<uuid:share_id>/entries/<uuid:id>/", shared.UndoView.as_view(), name="api-shared-undo"),
    path("shared/<uuid:share_id>/insights/", shared.InsightsView.as_view(), name="api-shared-insights"),
    path("shared/<uuid:share_id>/fhir/", SharedBundleView.as_view(), name="api-shared-fhir"),
    path("schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
]
