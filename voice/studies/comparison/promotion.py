"""When the shadow may become the primary. Being faster or cheaper never counts in its favour."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from voice.providers.admin import tell_calls
from voice.providers.models import ChatEndpoint, ChatRole
from voice.studies.comparison.contenders import Matchup, current_matchup
from voice.studies.comparison.figures import Line, table_for
from voice.studies.comparison.models import Source
from voice.studies.comparison.questions import QUESTIONS
from voice.studies.comparison.wins import Tally, tallies_for
from voice.studies.results.statistics import share_of

FEWEST_VOTERS = 20


@dataclass(frozen=True)
class Evidence:
    source: Source
    table: list[Line]
    tallies: dict[Matchup, Tally | None]


def gather_evidence() -> list[Evidence]:
    return [Evidence(source, table_for(source), tallies_for(source)) for source in Source]


def objections(matchup: Matchup, evidence: Iterable[Evidence]) -> list[str]:
    """Empty if it may be promoted."""
    if matchup.primary == matchup.shadow:
        return [_("The primary and the shadow are the same model.")]
    tallies = [tally for each in evidence if (tally := each.tallies.get(matchup))]
    enough, found = [tally for tally in tallies if tally.voters >= FEWEST_VOTERS], []
    if not enough:
        found.append(_("Pairs from at least %d conversations, or patients, must be judged first.") % FEWEST_VOTERS)
    elif not any(tally.overall.better for tally in enough):
        found.append(_("Its replies have not been judged clearly better."))
    if any(tally.overall.worse for tally in tallies):
        found.append(_("Its replies were judged clearly worse overall."))
    for question in QUESTIONS:
        if any(tally.by_question[question.key].worse for tally in tallies):
            found.append(_("It was judged clearly worse on “%s”") % question.text)
    if any(_less_reliable(matchup, each.table) for each in evidence):
        found.append(_("It fails, or would be too slow for a call, clearly more often than the primary."))
    return found


@transaction.atomic
def promote_shadow(*, seen: str) -> Matchup:
    """The two change places. `seen` is the `fingerprint` of the matchup that the admin was looking at."""
    chats = {chat.role: chat for chat in ChatEndpoint.objects.select_for_update()}
    matchup = current_matchup()
    if matchup is None or fingerprint(matchup) != seen:
        raise ValidationError(_("The chat endpoints have changed since that page was opened."))
    if reasons := objections(matchup, gather_evidence()):
        raise ValidationError([_("The shadow was not promoted."), *reasons])
    primary, shadow = chats[ChatRole.PRIMARY], chats[ChatRole.SHADOW]
    # Roles are unique, so each row keeps its own and takes the other's settings.
    primary.pk, primary.role, shadow.pk, shadow.role = shadow.pk, shadow.role, primary.pk, primary.role
    primary.save()
    shadow.save()
    tell_calls()
    return matchup


def fingerprint(matchup: Matchup) -> str:
    return " ".join([*matchup.primary, *matchup.shadow])


def _less_reliable(matchup: Matchup, table: list[Line]) -> bool:
    """Only finished replies are paired, so the judges never see how often a model gave none."""
    figures = {(line.contender, line.role): line.figures for line in table}
    primary, shadow = figures.get((matchup.primary, ChatRole.PRIMARY)), figures.get((matchup.shadow, ChatRole.SHADOW))
    if not (primary and shadow and shadow.let_down):
        return False
    return share_of(shadow.let_down, shadow.attempts).low > primary.let_down / primary.attempts
