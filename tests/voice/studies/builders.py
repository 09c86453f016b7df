"""Studies made straight in the database, with silent clips, for tests that start from one."""

import io
import wave

from django.utils import timezone

from voice.studies.models import Clip, Listener, State, Study, new_token
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.selectors import default_profile

LINES = ("Good morning. How are you feeling today?", "Got it, dizziness at seven.")


def silence(seconds=0.2):
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, 24_000, 0, "NONE", ""))
        file.writeframes(bytes(2 * int(24_000 * seconds)))
    return content.getvalue()


def make_round(*names, state=State.OPEN, target=60, **study_values):
    """The first round of a new study: the control, and a candidate for each name."""
    study = Study.objects.create(
        title="Autumn voices", consent="You may stop at any time.", state=state, **study_values
    )
    for text in LINES:
        study.lines.create(text=text)
    study.scales.create(name="Overall", low="Dislike it", high="Like it")
    study.scales.create(name="Pace", low="Too slow", high="Too fast", middle_is_best=True)
    study.tags.create(text="Talks down to me")
    first = study.rounds.create(number=1, state=state, target=target)
    first.candidates.create(profile=default_profile(), control=True)
    for name in names or ("Alder", "Birch"):
        first.candidates.create(profile=VoiceProfile.objects.create(name=name))
    for candidate in first.candidates.all():
        for text in LINES:
            ready = {"state": Clip.State.READY, "wav": silence(), "seconds": 0.2}
            candidate.profile.clips.get_or_create(text=text, defaults=ready)
    return first


def respond(round, overall, *, comment=""):
    """A finished listener, with one overall score for each candidate, the control's first."""
    candidates, (main, *others) = list(round.candidates.all()), round.study.scales.all()
    ranked = [candidate for _, candidate in sorted(zip(overall, candidates, strict=True), key=lambda pair: -pair[0])]
    listener = round.listeners.create(
        browser=new_token(),
        stage=Listener.Stage.FINISHED,
        order=[candidate.pk for candidate in candidates],
        favourite=ranked[0],
        least_favourite=ranked[-1],
        when_exhausted=ranked[0],
        finished_at=timezone.now(),
    )
    for candidate, score in zip(candidates, overall, strict=True):
        scores = {str(main.pk): score} | {str(scale.pk): 4 for scale in others}
        listener.ratings.create(candidate=candidate, scores=scores, comment=comment)
    return listener
