from rest_framework.routers import SimpleRouter

from voice.calls.api import CallViewSet

router = SimpleRouter()
router.register("calls", CallViewSet, basename="api-call")

urlpatterns = router.urls
