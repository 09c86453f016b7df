"""Who may take part, and whose part is whose."""

from django.db.models import Q, QuerySet

from voice.studies.listening.arrival import PANEL_ID, Arrival, Refusal, RefusedError, digest
from voice.studies.models import Listener, Round, State, Study


def parts_of(arrival: Arrival) -> QuerySet[Listener]:
    """In any round. A panel id finds none, because others can know or guess it."""
    theirs = Q(browser=arrival.browser)
    if arrival.invitation:
        theirs |= Q(invitation=arrival.invitation)
    parts = Listener.objects.filter(theirs, round__study=arrival.study)
    return parts.select_related("round").order_by("round__number")


def own_parts(arrival: Arrival) -> list[Listener]:
    """Without those of someone else who used this browser."""
    return [part for part in parts_of(arrival) if not _belongs_to_another(part, arrival)]


def withdrawable(arrival: Arrival) -> list[Listener]:
    """So that they can withdraw those without having kept their own link."""
    return [part for part in own_parts(arrival) if part.stage != Listener.Stage.WITHDRAWN]


def part_under_way(arrival: Arrival) -> Listener | None:
    return next((part for part in own_parts(arrival) if part.round.state == State.OPEN), None)


def is_at(listener: Listener, stage: Listener.Stage) -> bool:
    """And can go on from there."""
    return listener.stage == stage and listener.round.state == State.OPEN


def why_not_open(study: Study) -> Refusal:
    if study.state == State.CLOSED:
        return Refusal.CLOSED
    return Refusal.BETWEEN_ROUNDS if study.rounds.filter(state=State.CLOSED).exists() else Refusal.NOT_YET


def round_for(arrival: Arrival) -> Round:
    """The round that a newcomer may join. Raises RefusedError if there is none."""
    study = arrival.study
    round = study.rounds.filter(state=State.OPEN).first()
    if round is None:
        raise RefusedError(why_not_open(study))
    if refusal := _objection(arrival, round):
        raise RefusedError(refusal)
    return round


def _objection(arrival: Arrival, round: Round) -> Refusal | None:
    if arrival.study.by_invitation and not arrival.invitation:
        return Refusal.UNINVITED
    if arrival.panel_id and not PANEL_ID.fullmatch(arrival.panel_id):
        return Refusal.BAD_PANEL_ID
    parts = parts_of(arrival)
    same_id = Listener.objects.filter(round__study=arrival.study, panel_id__in=arrival.panel_ids)
    if parts.filter(round=round).exists():
        return Refusal.BROWSER_USED
    if same_id.filter(round=round).exists():
        return Refusal.PANEL_ID_USED
    if round.final and (parts.exists() or same_id.exists()):
        return Refusal.NOT_FRESH
    if round.listeners.filter(stage=Listener.Stage.FINISHED).count() >= round.target:
        return Refusal.FULL
    return None


def _belongs_to_another(part: Listener, arrival: Arrival) -> bool:
    if part.invitation_id and arrival.invitation:
        return part.invitation_id != arrival.invitation.pk
    same_id = {part.panel_id, digest(arrival.study, part.panel_id)}  # either may have been withdrawn
    return bool(part.panel_id and arrival.panel_id) and same_id.isdisjoint(arrival.panel_ids)
