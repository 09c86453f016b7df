"""Figures for Prometheus. Each scrape reads the database and the broker, so any web process gives them for all.

Every label's values are fixed here or by an enum: none comes from a patient, a call or a provider's answer.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import timedelta
from uuid import UUID

import numpy as np
from django.conf import settings
from django.db.models import Count, Max, Min, Q, Sum
from django.utils import timezone
from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from juno.celery import app
from voice.assistant.models import Job
from voice.calls.tracing.models import TracePart
from voice.calls.tracing.trace import MOMENTS, Moment
from voice.decisions.services import STALE_AFTER
from voice.providers.models import ProviderFault, Purpose
from voice.studies.scoring.timing import reply_delays
from voice.thread.models import UNDECIDED, Call, Mode, Turn

logger = logging.getLogger(__name__)

RECENT = timedelta(minutes=5)
QUANTILES = (0.5, 0.95, 1.0)
MOST_TRACE_PARTS = 2000  # five minutes of a hundred calls
BROKER_SECONDS = 2


def exposition() -> bytes:
    return generate_latest(_Figures())


class _Figures(Collector):
    def collect(self) -> Iterator[Metric]:
        sources: dict[str, Callable[[], list[Metric]]] = {
            "database": lambda: [*_calls(), *_turn_delay(), *_waiting_work(), *_provider_failures()],
            "broker": lambda: list(_queues()),
        }
        answered = dict.fromkeys(sources, 0)
        for name, read in sources.items():
            try:
                yield from read()
                answered[name] = 1
            except Exception:
                logger.exception("Could not read metrics from the %s", name)
        yield _gauges("source_up", "Whether it answered. If not, its figures are missing.", "source", answered)


def _calls() -> Iterator[Metric]:
    # `connected` stays set if a server dies, so a call counts only while something happens in it.
    calls = Call.objects.filter(connected=True, ended_at=None, active_at__gt=timezone.now() - RECENT)
    yield _gauge("calls_in_progress", "Connected calls that were active in the last five minutes.", calls.count())


def _turn_delay() -> Iterator[Metric]:
    delays = [delay for trace in _recent_traces() for delay in reply_delays(trace)]
    quantiles = {str(share): float(np.quantile(delays, share)) for share in QUANTILES if delays}
    yield _gauges("turn_delay_seconds", "From a turn's end to its reply, over five minutes.", "quantile", quantiles)
    yield _gauge("recent_replies", "How many replies those delays are of.", len(delays))


def _recent_traces() -> list[list[Moment]]:
    since = (timezone.now() - RECENT).timestamp()
    traces: dict[UUID, list[Moment]] = defaultdict(list)
    newest_first = TracePart.objects.filter(call__mode=Mode.JOURNAL).order_by("-pk")[:MOST_TRACE_PARTS]
    for call_id, stored in newest_first.values_list("call_id", "moments_json"):
        if recent := [moment for moment in stored if moment["at"] > since]:
            traces[call_id][:0] = MOMENTS.validate_python(recent)
    return [sorted(trace, key=lambda moment: moment.at) for trace in traces.values()]


def _waiting_work() -> Iterator[Metric]:
    now = timezone.now()
    turns = Turn.objects.filter(UNDECIDED).aggregate(
        waiting=Count("pk"),
        stale=Count("pk", filter=Q(updated_at__lt=now - STALE_AFTER)),
        oldest=Min("updated_at", default=now),
    )
    yield _gauge("turns_waiting", "Turns that are saved, and not yet decided.", turns["waiting"])
    yield _gauge("turns_stale", "Those that have waited long enough to be enqueued again.", turns["stale"])
    yield _gauge("oldest_turn_seconds", "How long the oldest has waited.", (now - turns["oldest"]).total_seconds())
    requests = Job.objects.filter(state__in=[Job.State.QUEUED, Job.State.WORKING])
    yield _gauge("requests_waiting", "Requests to the assistant that are queued or under way.", requests.count())


def _provider_failures() -> Iterator[Metric]:
    counts, latest = dict.fromkeys(Purpose.values, 0), {}
    faults = ProviderFault.objects.filter(purpose__in=Purpose.values).order_by().values_list("purpose")
    for purpose, count, last_at in faults.annotate(Sum("count"), Max("last_at")):
        counts[purpose], latest[purpose] = count, last_at.timestamp()
    yield _gauges("provider_failures", "Failures on record. It falls when faults are cleared.", "purpose", counts)
    yield _gauges("provider_last_failure_timestamp_seconds", "When the latest was.", "purpose", latest)


def _queues() -> Iterator[Metric]:
    impatient = {"max_retries": 0, "socket_timeout": BROKER_SECONDS, "socket_connect_timeout": BROKER_SECONDS}
    with app.connection_for_read(transport_options=impatient) as broker:
        channel = broker.default_channel
        depths = {queue: channel.queue_declare(queue).message_count for queue in settings.CELERY_TASK_QUEUES}
    yield _gauges("queue_depth", "Tasks that no worker has taken yet.", "queue", depths)


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"juno_{name}", meaning, value)


def _gauges(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"juno_{name}", meaning, labels=[label])
    for labelled, value in values.items():
        family.add_metric([labelled], value)
    return family
