from django.urls import path

from voice.assistant.chat import api

urlpatterns = [
    path("api/v1/messages/", api.MessagesView.as_view(), name="api-messages"),
    path("api/v1/attachments/<uuid:id>/", api.AttachmentView.as_view(), name="api-attachment"),
]
