"""What the admin's page shows of each proposal."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from voice.studies.experiments.pages.wording import Setting, described
from voice.studies.review.evidence import Evidence, evidence_for
from voice.studies.review.models import Proposal
from voice.studies.review.sight import Limit, limits_of

COMPARED = {
    "reward": _("Reward"),
    "entries_saved": _("Entries saved"),
    "entries_corrected": _("Entries corrected"),
    "talked_over": _("Times talked over"),
    "repeats": _("Repeats"),
    "longest_silence": _("Longest wait, in seconds"),
}


class Row(NamedTuple):
    label: str
    own: float
    proposed: float


@dataclass(frozen=True)
class Card:
    proposal: Proposal
    settings: list[Setting]
    limits: list[Limit]
    evidence: Evidence | None

    @property
    def rows(self) -> list[Row]:
        if not (found := self.evidence):
            return []
        return [Row(str(label), found.own[name], found.proposed[name]) for name, label in COMPARED.items()]


def cards_for(proposals: Iterable[Proposal]) -> list[Card]:
    return [Card(each, described(each.settings), limits_of(each.settings), evidence_for(each)) for each in proposals]


def best_first(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.evidence.gain.value if card.evidence else -1, reverse=True)
