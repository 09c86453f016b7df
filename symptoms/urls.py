from django.urls import path

from symptoms import views
from symptoms.taps import views as taps

urlpatterns = [
    path("", views.journal, name="journal"),
    path("add/", views.add_entry, name="add_entry"),
    path("tap/", taps.tap, name="tap"),
    path("tap/<uuid:pk>/undo/", taps.undo_tap, name="undo_tap"),
    path("<uuid:pk>/", views.show_entry, name="show_entry"),
    path("<uuid:pk>/edit/", views.edit_entry, name="edit_entry"),
    path("<uuid:pk>/delete/", views.delete_entry, name="delete_entry"),
    path("<uuid:pk>/restore/", views.restore_entry, name="restore_entry"),
]
