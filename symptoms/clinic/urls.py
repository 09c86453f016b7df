from django.urls import path

from symptoms.clinic import views
from symptoms.exchange.fhir.views import download

urlpatterns = [
    path("", views.clinic, name="clinic"),
    path("<uuid:share_id>/visit/", views.visit, name="mark_visit"),
    path("<uuid:share_id>/fhir/", download, name="shared_fhir"),
    path("<uuid:share_id>/add/", views.add_entry, name="carer_add"),
    path("<uuid:share_id>/undo/<uuid:pk>/", views.undo_entry, name="carer_undo"),
]
