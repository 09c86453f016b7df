from django.urls import path

from symptoms.reminders import views

urlpatterns = [
    path("", views.reminders, name="reminders"),
    path("add/", views.add, name="add_reminder"),
    path("<uuid:pk>/", views.edit, name="edit_reminder"),
    path("<uuid:pk>/stop/", views.stop, name="stop_reminder"),
    path("preferences/", views.preferences, name="reminder_preferences"),
    path("pause/", views.pause, name="pause_reminders"),
    path("resume/", views.resume, name="resume_reminders"),
    path("test/", views.send_test, name="test_reminders"),
    path("due/", views.due, name="due_reminders"),
    path("due/<uuid:pk>/", views.reply, name="reply_to_reminder"),
    path("notification/", views.reply_from_notification, name="reply_from_notification"),
]
