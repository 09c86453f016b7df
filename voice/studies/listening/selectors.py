from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from math import ceil
from string import ascii_uppercase
from urllib.parse import quote, urlsplit

from django.db.models import Count, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.studies.listening import recordings
from voice.studies.listening.ordering import Order
from voice.studies.models import Candidate, Listener, Rating, Round

GIVEN_UP_AFTER = timedelta(minutes=30)
LEEWAY = 0.9  # a player can report the end a little early


@dataclass(frozen=True)
class BlindVoice:
    """A candidate, as one listener meets it. Pages show its place and its letter, and nothing else of it."""

    place: int  # from 1
    candidate: Candidate
    rating: Rating | None

    @property
    def letter(self) -> str:
        return ascii_uppercase[self.place - 1]

    def __str__(self) -> str:
        return _("Voice %s") % self.letter


def voices_of(listener: Listener) -> list[BlindVoice]:
    candidates = listener.round.candidates.in_bulk()
    ratings = {rating.candidate_id: rating for rating in listener.ratings.all()}
    return [BlindVoice(place, candidates[pk], ratings.get(pk)) for place, pk in enumerate(listener.order, 1)]


def first_unrated(voices: list[BlindVoice]) -> BlindVoice | None:
    return next((voice for voice in voices if not voice.rating), None)


def within_reach(voices: list[BlindVoice], place: int) -> BlindVoice | None:
    """A listener may go back, but skipping ahead would undo the counterbalancing."""
    due = first_unrated(voices)
    return voices[place - 1] if 1 <= place <= (due.place if due else len(voices)) else None


def has_heard(listener: Listener, candidate: Candidate) -> bool:
    """It was sent to them, long enough ago to have played to its end."""
    sent = listener.played.get(str(candidate.pk))
    return sent is not None and timezone.now().timestamp() - sent >= recordings.seconds(candidate) * LEEWAY


def orders_taken(round: Round) -> Counter[Order]:
    """By those who finished, or probably will."""
    under_way = Q(stage=Listener.Stage.LISTENING, consented_at__gt=timezone.now() - GIVEN_UP_AFTER)
    counted = round.listeners.filter(Q(stage=Listener.Stage.FINISHED) | under_way)
    return Counter({tuple(order): count for order, count in counted.values_list("order").annotate(Count("pk"))})


def way_back(listener: Listener) -> str:
    """To their panel, if it has a link for how their part ended."""
    study, stages = listener.round.study, Listener.Stage
    links: dict[str, str] = {stages.FINISHED: study.completion_link, stages.SCREENED_OUT: study.screened_out_link}
    return panel_link(links.get(listener.stage, ""), listener.panel_id)


def panel_link(link: str, panel_id: str) -> str:
    return link.replace("{id}", quote(panel_id, safe="")) if urlsplit(link).scheme in ("http", "https") else ""


def minutes(round: Round) -> int:
    """A guess: one for the consent and the picks, and time to hear and score each voice."""
    scoring = 10 + 5 * round.study.scales.count()
    return 1 + ceil(sum(recordings.seconds(candidate) + scoring for candidate in round.candidates.all()) / 60)
