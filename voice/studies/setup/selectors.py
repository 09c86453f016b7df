"""Where a round stands: its voices and their clips, and what keeps it from opening."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count, Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from voice.studies.listening import selectors as listening
from voice.studies.models import Candidate, Clip, Line, Listener, Round, Study
from voice.thread.voices.catalogue import Source
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.selectors import default_profile

FEWEST_VOICES, MOST_VOICES, MOST_IN_A_FINAL = 2, 8, 3  # with the control


@dataclass(frozen=True)
class Slot:
    """One line in one voice."""

    candidate: Candidate
    line: Line
    number: int  # the line's, from 1
    clip: Clip | None  # None once an edit of the profile has dropped it

    @property
    def key(self) -> str:
        return f"{self.candidate.pk}-{self.number}"

    @property
    def state(self) -> str:
        return self.clip.state if self.clip else "missing"

    @property
    def pending(self) -> bool:
        return self.state in (Clip.State.WAITING, Clip.State.WORKING)


@dataclass(frozen=True)
class Entrant:
    candidate: Candidate
    slots: list[Slot]
    twin: VoiceProfile | None  # a voice before it in the round that is made in the same way

    @property
    def rewritable(self) -> bool:
        return is_rewritable(self.candidate)

    @property
    def rewritten(self) -> bool:
        earlier = self.candidate.earlier
        return earlier is not None and earlier.profile_id != self.candidate.profile_id

    @property
    def sounds_as_before(self) -> bool:
        earlier = self.candidate.earlier
        return earlier is not None and sound_of(earlier.profile) == sound_of(self.candidate.profile)


class Lineup:
    """A round's voices, as they were when this was made."""

    def __init__(self, round: Round) -> None:
        self.round = round
        candidates = list(round.candidates.select_related("profile", "earlier__profile"))
        lines = list(round.study.lines.all())
        wanted = Clip.objects.filter(profile__candidacies__round=round, text__in=[line.text for line in lines])
        clips = {(clip.profile_id, clip.text): clip for clip in wanted.defer("wav")}
        self.entrants: list[Entrant] = []
        heard: dict[tuple[object, ...], VoiceProfile] = {}
        for candidate in candidates:
            profile = candidate.profile
            slots = [Slot(candidate, line, n, clips.get((profile.pk, line.text))) for n, line in enumerate(lines, 1)]
            self.entrants.append(Entrant(candidate, slots, twin=heard.get(sound_of(profile))))
            heard.setdefault(sound_of(profile), profile)
        self.slots = [slot for entrant in self.entrants for slot in entrant.slots]
        self.ready = sum(slot.state == Clip.State.READY for slot in self.slots)
        self.pending = sum(slot.pending for slot in self.slots)
        self.failed = sum(slot.state == Clip.State.FAILED for slot in self.slots)
        self.missing = sum(slot.clip is None for slot in self.slots)

    @property
    def room(self) -> int:
        return most_voices(self.round) - len(self.entrants)

    @property
    def unrewritten(self) -> int:
        return sum(entrant.rewritable and not entrant.rewritten for entrant in self.entrants)

    @cached_property
    def control_is_outdated(self) -> bool:
        return not self.round.candidates.filter(control=True, profile=default_profile()).exists()

    @property
    def minutes(self) -> int | None:
        """What listeners will be told that it takes, which depends on the clips' lengths."""
        return listening.minutes(self.round) if self.ready == len(self.slots) else None

    @cached_property
    def obstacles(self) -> list[str]:
        """Why it can't open yet."""
        found = []
        if len(self.entrants) < FEWEST_VOICES:
            found.append(_("Add a voice to compare with the current one."))
        if self.control_is_outdated:
            found.append(_("Juno’s default voice has changed, so the control is no longer the current voice."))
        if count := self.failed:
            found.append(ngettext("%d clip failed.", "%d clips failed.", count) % count)
        if count := self.missing:
            wording = ngettext(
                "%d clip must be made again, as its voice was edited.",
                "%d clips must be made again, as their voice was edited.",
                count,
            )
            found.append(wording % count)
        if count := self.pending:
            found.append(ngettext("%d clip is still being made.", "%d clips are still being made.", count) % count)
        return found


def most_voices(round: Round) -> int:
    return MOST_IN_A_FINAL if round.final else MOST_VOICES


def is_rewritable(candidate: Candidate) -> bool:
    return bool(candidate.earlier_id) and not (candidate.control or candidate.kept or candidate.round.final)


def sound_of(profile: VoiceProfile) -> tuple[object, ...]:
    """What a clip depends on. A local voice can't follow a description, and no clip has backchannels."""
    if profile.source == Source.LOCAL:
        return profile.local_voice, profile.pace, profile.warmth, profile.expression, profile.rhythm
    voice = profile.built_in_voice if profile.source == Source.BUILT_IN else profile.created_id
    return profile.source, voice, profile.description, profile.pace, profile.warmth


def rounds_with_turnout() -> QuerySet[Round]:
    finished = Count("listeners", filter=Q(listeners__stage=Listener.Stage.FINISHED))
    return Round.objects.annotate(finished=finished).order_by("number")


def studies_with_rounds() -> QuerySet[Study]:
    return Study.objects.prefetch_related(Prefetch("rounds", rounds_with_turnout()))


def invitations_to(study: Study) -> list[tuple[str, bool]]:
    """Each code, and whether it has been used in any round."""
    used = Exists(Listener.objects.filter(invitation=OuterRef("pk")))
    return list(study.invitations.annotate(used=used).order_by("pk").values_list("code", "used"))
