from django.urls import path

from voice.assistant.chat import api, views
from voice.thread.attachments import views as attachments

urlpatterns = [
    path("chat/", views.chat, name="chat"),
    path("chat/lines/", views.lines, name="chat_lines"),
    path("chat/seen/", views.seen, name="chat_seen"),
    path("chat/work/", views.work, name="chat_work"),
    path("chat/messages/<uuid:pk>/", views.forget_message, name="forget_message"),
    path("chat/jobs/<uuid:pk>/cancel/", views.cancel_job, name="cancel_job"),
    path("chat/approvals/<uuid:pk>/", views.answer_approval, name="answer_approval"),
    path("attachments/<uuid:pk>/", attachments.show, name="attachment"),
    path("attachments/<uuid:pk>/file/", attachments.whole, name="attachment_file"),
    path("attachments/<uuid:pk>/preview/", attachments.preview, name="attachment_preview"),
    path("attachments/<uuid:pk>/delete/", attachments.delete, name="delete_attachment"),
    path("api/v1/messages/", api.MessagesView.as_view(), name="api-messages"),
    path("api/v1/attachments/<uuid:id>/", api.AttachmentView.as_view(), name="api-attachment"),
]
