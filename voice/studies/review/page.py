"""What the admin's page shows of each proposal."""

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


def card_for(proposal: Proposal) -> Card:
    return Card(proposal, described(proposal.settings), limits_of(proposal.settings), evidence_for(proposal))
