"""One session's answers to a client's commands. Its clock moves only with the audio that it is given."""

import asyncio
import heapq
import itertools
import json
import random
import time

import pybase64

from tests.loopback import live_contract as contract
from tests.loopback.decisions import answer
from tests.loopback.live_contract import Breach, require
from voice.engines.audio import BYTES_PER_SECOND

BYTES_PER_MS = BYTES_PER_SECOND // 1000
FRAME_MS, JITTER_MS, ACKNOWLEDGED_AFTER_MS = 100, 80, 700
BURST_MS, FASTEST_PACE = 5000, 1.2
LONGEST_FIXTURE_MS = 30_000
HANG_UP, DROP = object(), object()


class Session:
    def __init__(self, name, violations):
        self.name, self.violations = name, violations
        self.config, self.started, self.ended = None, False, None  # `ended` is a close reason, "dropped" or "abandoned"
        self.commands = []  # all but audio
        self.heard = []  # (when, PCM) for each input frame
        self.answers = {}  # a probability for each of a trigger's questions, by name. Any other is refused
        self.outbox = asyncio.Queue()
        self.now = 0.0  # in ms
        self.fed_at = time.monotonic()
        self.muted = self.in_fixture = False
        self._allowance = BURST_MS
        self._timeline, self._serial, self._jitter = [], itertools.count(), random.Random(0)
        self._unvoiced, self._stalled_until = b"", 0
        self._unacknowledged, self._delegations, self._decision_ids, self._items = [], set(), set(), set()
        self._context_used, self._fragments = 0.1, itertools.count()

    def emit(self, kind, answering=None, **fields):
        event = {"type": kind, "event_id": f"event_{next(self._serial)}", **fields}
        if answering and "event_id" in answering:
            event["client_event_id"] = answering["event_id"]
        self.outbox.put_nowait(json.dumps(event))
        return event

    def emit_error(self, code, message, command=None):
        error = {"type": "invalid_request_error", "code": code, "message": message}
        self.emit("error", error=error | {"client_event_id": (command or {}).get("event_id")})

    def after(self, ms, action, *args, **fields):
        heapq.heappush(self._timeline, (self.now + ms, next(self._serial), lambda: action(*args, **fields)))

    def receive(self, frame):
        if self.ended:
            return  # it was on its way already
        event = {}
        try:
            event = contract.parse(frame)
            contract.check_shape(event)
            if event["type"] == "session.start":
                require(self.config is None, "session.start came twice")
            else:
                require(self.started, "sent before session.started")
            if event["type"] != "session.input_audio.append":
                self.commands.append(event)
            self._COMMANDS[event["type"]](self, event)
        except Breach as breach:
            self.violations.append(f"{event.get('type')}: {breach}")
            self.emit_error(breach.code, str(breach), event)

    def begin(self, lasts):
        self.started, self.fed_at = True, time.monotonic()
        self.resource = self.config | {"id": self.name, "status": "active", "expires_at": int(time.time() + lasts)}
        self.emit("session.started", self.commands[0], session=self.resource)
        self.after(FRAME_MS, self._voice, FRAME_MS)
        self.after(1000, self._report_usage)

    def finish(self, reason, command=None):
        if self.ended:
            return
        for append in self._unacknowledged:
            self.emit_error("context_injection_incomplete", "The session closed first.", append)
        self.emit("session.closed", command, reason=reason, session=self.resource, usage={"seconds": self.seconds})
        self.outbox.put_nowait(HANG_UP)
        self.ended = reason

    @property
    def seconds(self):
        return int(self.now // 1000)

    def transcribe(self, direction, text, start_ms, end_ms):
        kind = f"session.{direction}_transcript.delta"
        fragment = self.emit(kind, delta=text, start_ms=int(start_ms), end_ms=int(end_ms))
        for trigger in self.resource.get("triggers", []):
            # Of each three fragments, the second's result is merged into the third's, which overtakes the first's.
            if trigger["event_type"] == kind and (delay := (900, None, 100)[next(self._fragments) % 3]):
                self.after(delay, self._decide, self._answers_to(trigger), fragment)

    def on_audio(self, arrived, pcm):
        self.heard.append((arrived, pcm))

    def on_append(self, event):
        """What the model makes of it, once it has been absorbed."""

    def fall_silent(self):
        self._unvoiced = b""

    def _voice(self, due):
        if self.now < self._stalled_until:
            self.after(self._stalled_until - self.now, self._voice, due)
            return
        size = FRAME_MS * BYTES_PER_MS
        pcm, self._unvoiced = self._unvoiced[:size].ljust(size, b"\0"), self._unvoiced[size:]
        self.outbox.put_nowait(pcm)
        self.after(due + FRAME_MS + self._jitter.uniform(0, JITTER_MS) - self.now, self._voice, due + FRAME_MS)

    def _report_usage(self):
        self._context_used += 0.001
        window = {"usage_ratio": self._context_used}
        self.emit("session.usage.updated", usage={"seconds": self.seconds}, context_window=window)
        self.after(1000 - self.now % 1000, self._report_usage)

    def _answers_to(self, trigger):
        return [answer(question, self.answers.get(question["name"])) for question in trigger["decisions"]["questions"]]

    def _decide(self, answers, fragment=None):
        usage = dict.fromkeys(("input_tokens", "output_tokens", "total_tokens"), 0) | {
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens_details": {"reasoning_tokens": 0},
        }
        decision = {"model": "gpt-6-luna", "answers": answers, "usage": usage}
        self.emit(
            "decision.event",
            delegation_id=None,
            trigger_id=fragment and f"trigger_{next(self._serial)}",
            source_event_id=fragment and fragment["event_id"],
            source_event_type=fragment and fragment["type"],
            event={"type": "decision.completed", "decision": decision},
        )

    def _start(self, event):
        contract.check_config(event["session"])
        self.config = event["session"]

    def _update(self, event):
        change = event["session"]
        same = "delegation" not in change or contract.delegation_type(change) == contract.delegation_type(self.config)
        require(same, "the type of delegation cannot change", "immutable_field_update")
        contract.check_triggers(change)
        self.resource |= change
        self.emit("session.updated", event, session=self.resource)

    def _hear(self, event):
        pcm, arrived = contract.pcm_of(event), time.monotonic()
        ms = len(pcm) / BYTES_PER_MS
        self._allowance = min(BURST_MS, self._allowance + (arrived - self.fed_at) * 1000 * FASTEST_PACE)
        self.fed_at = arrived
        require(ms <= self._allowance, "audio came faster than real time", "input_audio_rate_limit_exceeded")
        self._allowance -= ms
        if not (self.muted or self.in_fixture):
            self.on_audio(arrived, pcm)
        until = self.now + ms
        while self._timeline and self._timeline[0][0] <= until and not self.ended:
            due, _, action = heapq.heappop(self._timeline)
            self.now = max(self.now, due)
            action()
        self.now = until

    def _mute(self, event):
        self.muted = event["type"].endswith(".mute")
        self.emit(event["type"] + "d", event)

    def _append(self, event):
        require(not self.in_fixture, "a fixture is playing")
        require(event["delegation_id"] in {None, *self._delegations}, "unknown delegation_id")
        require(event["content"].strip(), "content is empty")
        contract.check_tokens("content", event["content"], 500)
        self._unacknowledged.append(event)
        self.after(ACKNOWLEDGED_AFTER_MS, self._acknowledge, event, self.now)

    def _acknowledge(self, event, since):
        self._unacknowledged.remove(event)
        self.emit(event["type"] + "ed", event, start_ms=int(since), end_ms=int(self.now))
        self.on_append(event)

    def _play_fixture(self, event):
        pcm = contract.pcm_of(event)
        require(not self.in_fixture, "a fixture is playing")
        require(len(pcm) <= LONGEST_FIXTURE_MS * BYTES_PER_MS, "a fixture lasts at most 30 s")
        self.fall_silent()
        self.in_fixture, self._unvoiced = True, pcm
        self.emit("session.output_audio.fixture.playing", event)
        self.after(len(pcm) / BYTES_PER_MS + FRAME_MS, self._end_fixture, event)

    def _end_fixture(self, event):
        self.in_fixture = False
        self.emit("session.output_audio.fixture.played", event)

    def _create_decision(self, event):
        require(event["event_id"] not in self._decision_ids, "event_id was used before")
        self._decision_ids.add(event["event_id"])
        for trigger in self.resource.get("triggers", []):
            self.after(200, self._decide, self._answers_to(trigger))

    def _create_item(self, event):
        item = event["item"] | {"id": event["item"].get("id") or f"item_{next(self._serial)}"}
        self._items.add(item["id"])
        self.emit("decision.item.created", event, item=item)

    def _delete_item(self, event):
        require(event["item_id"] in self._items, "unknown item_id")
        self._items.remove(event["item_id"])
        self.emit("decision.item.deleted", event, item_id=event["item_id"])

    def _respond(self, event):
        raise Breach("this server has no Responses backend")

    def _close(self, event):
        self.finish("close_requested", event)

    _COMMANDS = {
        "session.start": _start,
        "session.update": _update,
        "session.input_audio.append": _hear,
        "session.input_audio.mute": _mute,
        "session.input_audio.unmute": _mute,
        "session.thinking.append": _append,
        "session.commentary.append": _append,
        "session.instructions.append": _append,
        "session.output_audio.fixture.play": _play_fixture,
        "decision.create": _create_decision,
        "decision.item.create": _create_item,
        "decision.item.delete": _delete_item,
        "response.item.create": _respond,
        "response.create": _respond,
        "session.close": _close,
    }


def audio_event(pcm):
    return f'{{"type": "session.output_audio.delta", "delta": "{pybase64.b64encode_as_string(pcm)}"}}'
