from django.urls import path, re_path

from symptoms.timeline import calendar_page, entry_pages, views

urlpatterns = [
    path("", views.timeline, name="timeline"),
    path("calendar/", calendar_page.calendar, name="calendar"),
    re_path(r"^day/(?P<day>\d{4}-\d\d-\d\d)/$", entry_pages.day, name="day"),
    path("entries/", entry_pages.entries, name="entries"),
]
