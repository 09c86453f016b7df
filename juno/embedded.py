"""Daphne, a Celery worker and beat in one process."""

import errno
import os
import socket
import threading
from collections.abc import Callable
from ipaddress import ip_address
from typing import NoReturn

import psutil
from celery import beat
from celery.worker import state as worker_state
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import CommandError

from juno.celery import app

# Daphne drops a larger message without a word. Below this, the consumer can say what was wrong with it.
LARGEST_SOCKET_MESSAGE = 16 * 1024 * 1024


def reserve(host: str, port: int) -> socket.socket:
    """Claims the port, so that a busy one is reported before the models load."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        return listener
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise CommandError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None


def host_names(host: str, listener: socket.socket) -> list[str]:
    """The names under which browsers will reach that listener."""
    addresses = [listener.getsockname()[0]]
    if ip_address(addresses[0]).is_unspecified:
        cards = psutil.net_if_addrs().values()
        addresses = [card.address for each in cards for card in each if card.family == listener.family]
        addresses += [socket.gethostname(), f"{socket.gethostname()}.local"]
    return [f"[{name}]" if ":" in name else name for name in (host, *addresses)]


def serve(listener: socket.socket, ready: Callable[[], None]) -> NoReturn:
    """Runs until Ctrl-C or SIGTERM."""
    from juno.asgi import application

    worker = app.WorkController(without_mingle=True, without_gossip=True, without_heartbeat=True)
    scheduler = beat.Service(app, max_interval=1, scheduler_cls=settings.CELERY_BEAT_SCHEDULER)
    working = threading.Thread(target=worker.start, name="worker", daemon=True)
    working.start()
    threading.Thread(target=scheduler.start, name="beat", daemon=True).start()

    address, port = listener.getsockname()[:2]
    listener.close()
    server = Server(
        application,
        endpoints=build_endpoint_description_strings(host=address, port=port),
        websocket_max_message_size=LARGEST_SOCKET_MESSAGE,
        websocket_max_frame_size=LARGEST_SOCKET_MESSAGE,
        ready_callable=ready,
    )
    server.run()

    worker_state.should_stop = 0
    working.join(timeout=1)
    os._exit(0)  # a normal exit would wait for every running task; the sweeper picks those up at the next start
