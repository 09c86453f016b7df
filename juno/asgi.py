"""`daphne juno.asgi:application`. Importing this loads the local models, so the first call doesn't wait."""

import sys

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application
from django.core.signals import request_finished
from django.db import connections

from juno.garbage import keep_what_is_loaded
from juno.heap import return_freed_memory
from juno.shutdown import stopping_gracefully
from juno.sockets import by_the_shortcut
from juno.uploads import leave_forms_to_django

return_freed_memory()
leave_forms_to_django()
pages = get_asgi_application()
# Each request has a thread of its own, which would leave its connection behind.
request_finished.connect(lambda **_: connections.close_all(), weak=False)
sys.setswitchinterval(0.0002)  # by default, each step of a call's loop can wait 5 ms for a thread that is querying

from symptoms.language import reader  # noqa: E402
from voice.calls.manner.casting import load_promoted_voices  # noqa: E402
from voice.calls.rehearsal.judging import local as rehearsal_judge  # noqa: E402
from voice.calls.routing import sockets  # noqa: E402 (needs the apps to be loaded)
from voice.decisions import safety  # noqa: E402
from voice.engines.speech.models import speech_models  # noqa: E402

speech_models()
reader.warm_up()
safety.warm_up()
rehearsal_judge.warm_up()
load_promoted_voices()
keep_what_is_loaded()

application = stopping_gracefully(ProtocolTypeRouter({"http": pages, "websocket": by_the_shortcut(sockets)}))
