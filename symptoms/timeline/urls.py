from django.urls import path, re_path

from symptoms.timeline import entry_pages

urlpatterns = [
    re_path(r"^day/(?P<day>\d{4}-\d\d-\d\d)/$", entry_pages.day, name="day"),
    path("entries/", entry_pages.entries, name="entries"),
]
