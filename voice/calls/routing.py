from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import path, re_path

from voice.calls.consumer import CallConsumer


class NoSuchSocket(AsyncWebsocketConsumer):
    channel_layer_alias = ""

    async def connect(self) -> None:
        await self.close()


sockets = URLRouter(
    [
        path("ws/calls/<uuid:call_id>/", CallConsumer.as_asgi()),
        re_path("", NoSuchSocket.as_asgi()),
    ]
)
