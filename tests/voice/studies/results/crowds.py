"""Invented listeners, for the tests and the benchmark."""

import numpy as np
from django.utils import timezone

from voice.studies.models import HIGHEST, LOWEST, Listener, Rating, new_token


def invented_scores(random, listeners, leads, *, noise=1.05, centre=4.5):
    """Some listeners are more generous than others. `leads` are the voices' true distances from the centre."""
    generosity = random.normal(centre, 0.7, (listeners, 1))
    return np.clip(np.rint(generosity + leads + random.normal(0, noise, (listeners, len(leads)))), LOWEST, HIGHEST)


def fill(round, overall, *, favourites=None, others=None, tags=lambda row, column: [], comment=lambda row, column: ""):
    """Finished listeners, in bulk. `overall` has a row for each, and a column for each voice, the control's first."""
    candidates, (main, *scales) = list(round.candidates.all()), round.study.scales.all()
    overall = np.array(overall, dtype=int)
    others = others or [np.full(overall.shape, 4)] * len(scales)
    liking = overall + np.random.default_rng(0).random(overall.shape)  # settles ties
    favourites = liking.argmax(axis=1) if favourites is None else favourites
    listeners = Listener.objects.bulk_create(
        Listener(
            round=round,
            browser=new_token(),
            stage=Listener.Stage.FINISHED,
            order=[candidate.pk for candidate in candidates],
            favourite=candidates[favourite],
            least_favourite=candidates[row.argmin()],
            when_exhausted=candidates[row.argsort()[-2]],
            finished_at=timezone.now(),
        )
        for row, favourite in zip(liking, favourites, strict=True)
    )
    layers = dict(zip([main, *scales], [overall, *others], strict=True))
    Rating.objects.bulk_create(
        Rating(
            listener=listener,
            candidate=candidate,
            scores={str(scale.pk): int(scores[row, column]) for scale, scores in layers.items()},
            tags=tags(row, column),
            comment=comment(row, column),
        )
        for row, listener in enumerate(listeners)
        for column, candidate in enumerate(candidates)
    )
    return round


def prefer(round, counts):
    """That many listeners give each voice a 6 and pick it, and give the others a 4."""
    return fill(round, np.repeat(4 + 2 * np.eye(len(counts)), counts, axis=0))
