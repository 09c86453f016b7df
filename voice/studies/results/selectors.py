"""Reads a round's answers. Only those of listeners who finished are counted."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from django.db.models import Count, QuerySet, TextField
from django.db.models.functions import Cast

from voice.studies.models import HIGHEST, LOWEST, Candidate, Clip, Listener, Rating, Round, Scale, Tag
from voice.studies.results.analysis import merits_of
from voice.studies.results.statistics import Scores
from voice.thread.voices.models import Occasion, Promotion

PICKS = ("favourite", "least_favourite", "when_exhausted")
MIDDLE = (LOWEST + HIGHEST) / 2


@dataclass(frozen=True)
class Answers:
    """Lists of counts, and columns of scores, are in the order of `candidates`."""

    candidates: list[Candidate]
    listeners: int
    scores: dict[Scale, Scores]  # a row for each listener; the main scale is first
    picks: dict[str, list[int]]
    tags: dict[Tag, list[int]]

    @property
    def control(self) -> int | None:
        return next((column for column, candidate in enumerate(self.candidates) if candidate.control), None)


@dataclass(frozen=True)
class Feedback:
    """What listeners made of one voice, for whoever rewrites it."""

    listeners: int
    means: list[tuple[Scale, float]]  # empty if nobody has finished
    tags: list[tuple[Tag, int]]  # those that were used, commonest first
    comments: list[str]  # newest first


def answers_to(round: Round) -> Answers:
    candidates = list(round.candidates.select_related("profile"))
    scales = list(round.study.scales.all())
    picks = {pk: picked for pk, *picked in finishers(round).values_list("pk", *PICKS)}
    rows = {pk: row for row, pk in enumerate(picks)}
    columns = {candidate.pk: column for column, candidate in enumerate(candidates)}

    # Tens of thousands of ratings hold a few hundred different answers, so each is decoded once.
    @cache
    def scores_in(text: str) -> list[float]:
        given = json.loads(text)
        return [given.get(str(scale.pk), np.nan) for scale in scales]

    scores = np.full((len(rows), len(columns), len(scales)), np.nan)
    tag_lists: Counter[tuple[int, str]] = Counter()
    as_text = (Cast("scores", TextField()), Cast("tags", TextField()))
    for listener, candidate, given, tags in ratings_in(round).values_list("listener", "candidate", *as_text):
        if listener in rows:  # not someone who finished since the last query
            scores[rows[listener], columns[candidate]] = scores_in(given)
            tag_lists[candidate, tags] += 1

    tagged: Counter[tuple[int, int]] = Counter()
    for (candidate, tags), times in tag_lists.items():
        tagged.update({(candidate, tag): times for tag in json.loads(tags)})
    complete = ~np.isnan(scores).any(axis=(1, 2))  # not someone who withdrew since then
    picked = Counter(pair for pk, row in rows.items() if complete[row] for pair in zip(PICKS, picks[pk], strict=True))
    return Answers(
        candidates=candidates,
        listeners=int(complete.sum()),
        scores={scale: scores[complete, :, layer] for layer, scale in enumerate(scales)},
        picks={pick: [picked[pick, pk] for pk in columns] for pick in PICKS},
        tags={tag: [tagged[pk, tag.pk] for pk in columns] for tag in round.study.tags.all()},
    )


def settled_answers_to(round: Round) -> Answers:
    """Cached, for pages that anyone may load. Only a withdrawal changes a closed round, and that changes the key."""
    return _cached_answers(round, finishers(round).count())


@lru_cache(maxsize=8)
def _cached_answers(round: Round, finished: int) -> Answers:
    return answers_to(round)


def leaders(round: Round, count: int = 2) -> list[Candidate]:
    """The best on the main scale, whether or not beyond chance. Favourites settle a tie. Never the control."""
    return leaders_among(answers_to(round), count)


def leaders_among(answers: Answers, count: int = 2) -> list[Candidate]:
    totals = np.zeros(len(answers.candidates))
    if main := next(iter(answers.scores), None):
        totals = merits_of(answers.scores[main], best_score(main)).sum(axis=0)
    ranking = sorted(range(len(totals)), key=lambda column: (-totals[column], -answers.picks["favourite"][column]))
    return [answers.candidates[column] for column in ranking if column != answers.control][:count]


def feedback(candidate: Candidate) -> Feedback:
    study = candidate.round.study
    ratings = candidate.ratings.filter(listener__stage=Listener.Stage.FINISHED).order_by("-pk")
    rows = list(ratings.values_list("scores", "tags", "comment"))
    given = {scale: [row[0][str(scale.pk)] for row in rows if str(scale.pk) in row[0]] for scale in study.scales.all()}
    tags = {tag.pk: tag for tag in study.tags.all()}
    tagged = Counter(tag for _, used, _ in rows for tag in used)
    return Feedback(
        listeners=len(rows),
        means=[(scale, sum(scores) / len(scores)) for scale, scores in given.items() if scores],
        tags=[(tags[pk], times) for pk, times in tagged.most_common() if pk in tags],
        comments=[comment for *_, comment in rows if comment],
    )


def best_score(scale: Scale) -> float | None:
    return MIDDLE if scale.middle_is_best else None


def finishers(round: Round) -> QuerySet[Listener]:
    return round.listeners.filter(stage=Listener.Stage.FINISHED)


def ratings_in(round: Round) -> QuerySet[Rating]:
    return Rating.objects.filter(listener__round=round, listener__stage=Listener.Stage.FINISHED)


def turnout(round: Round) -> dict[str, int]:
    """How many listeners are at each stage, and how many are "unfinished"."""
    counts = dict.fromkeys(Listener.Stage.values, 0) | dict(round.listeners.values_list("stage").annotate(Count("pk")))
    return counts | {"unfinished": counts[Listener.Stage.SCREENING] + counts[Listener.Stage.LISTENING]}


def comments_in(round: Round) -> QuerySet[Rating]:
    return ratings_in(round).exclude(comment="").select_related("candidate__profile").order_by("-pk")


def clips_of(round: Round, *, candidate: int, line: int) -> QuerySet[Clip]:
    """At most one, and none unless that voice and that line are this round's."""
    return Clip.objects.filter(
        state=Clip.State.READY,
        profile__in=round.candidates.filter(pk=candidate).values("profile"),
        text__in=round.study.lines.filter(pk=line).values("text"),
    )


def standing_promotions() -> dict[str, Promotion | None]:
    standing = Promotion.objects.filter(undone_at=None).select_related("profile")
    return {occasion: standing.filter(occasion=occasion).first() for occasion in Occasion.values}
