from django.urls import include, path

from juno import health, views
from symptoms import care_page, names_page
from symptoms.standing import views as standing
from symptoms.summary import views as summary
from voice.calls import pages
from voice.decisions.views import errands
from voice.providers.views import hosted

handler404 = views.not_found
urlpatterns = [
    path("", views.home, name="home"),
    path("theme/", views.choose_theme, name="theme"),
    path("talk/", pages.talk, name="talk"),
    path("talk/errands/", errands, name="call_errands"),
    path("rehearse/", include("voice.calls.rehearsal.urls")),
    path("rehearse/<uuid:pk>/", include("voice.calls.rehearsal.debrief.urls")),
    path("care/medicines/", include("symptoms.medicines.urls")),
    path("care/appointments/", include("symptoms.appointments.urls")),
    path("care/reminders/", include("symptoms.reminders.urls")),
    path("journal/", include("symptoms.urls")),
    path("journal/names/", names_page.names, name="names"),
    path("journal/names/forget/", names_page.forget, name="forget_name"),
    path("care/", care_page.care, name="care"),
    path("summary/opening/<uuid:pk>/remove/", summary.remove_opening, name="remove_opening"),
    path("summary/leave-out/", summary.leave_out, name="leave_out_of_summary"),
    path("", include("symptoms.reading_urls")),
    path("shared/", include("symptoms.clinic.urls")),
    path("shared/<uuid:share_id>/", include(("symptoms.reading_urls", "shared"))),
    path("stand-tests/new/", standing.start, name="stand_test_start"),
    path("stand-tests/<uuid:pk>/delete/", standing.delete, name="delete_stand_test"),
    path("settings/hosted/", hosted, name="hosted"),
    path("settings/voice/", include("voice.calls.manner.urls")),
    path("settings/data/", include("symptoms.exchange.pages.urls")),
    path("settings/memory/", include("voice.memory.urls")),
    path("", include("voice.assistant.chat.urls")),
    path("", include("voice.studies.urls")),
    path("", include("accounts.urls")),
    path("", include("accounts.push.urls")),
    path("api/v1/", include("symptoms.api.urls")),
    path("api/v1/", include("voice.calls.urls")),
    path("readyz", health.readyz, name="readyz"),
    path("metrics", health.metrics, name="metrics"),
]
