"""Win rates. A patient, or an invented conversation, has one vote however many of its pairs were judged."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from voice.studies.comparison.contenders import Contender, Matchup
from voice.studies.comparison.models import Source
from voice.studies.comparison.questions import QUESTIONS
from voice.studies.comparison.selectors import readable_pairs
from voice.studies.results.statistics import Estimate, share_of
from voice.studies.small_groups import is_shown


@dataclass(frozen=True)
class Votes:
    """From the shadow's side."""

    won: int
    lost: int
    tied: int

    @classmethod
    def of(cls, leads: Iterable[int]) -> "Votes":
        signs = Counter((lead > 0) - (lead < 0) for lead in leads)
        return cls(signs[1], signs[-1], signs[0])

    @property
    def rate(self) -> Estimate | None:
        """Ties are left out."""
        return share_of(self.won, self.won + self.lost) if self.won or self.lost else None

    @property
    def better(self) -> bool:
        return self.rate is not None and self.rate.low > 0.5

    @property
    def worse(self) -> bool:
        return self.rate is not None and self.rate.high < 0.5


@dataclass(frozen=True)
class Tally:
    voters: int
    overall: Votes
    by_question: Mapping[str, Votes]


def tallies_for(source: Source) -> dict[Matchup, Tally | None]:
    """None for a small group. The sources are never added up, or one could be worked out from the other."""
    kind, voter = ("sample", "conversation") if source == Source.INVENTED else ("attempt", "turn__owner")
    names = [f"{role}_{kind}__{part}" for role in ("primary", "shadow") for part in ("provider", "model")]
    judged = readable_pairs(source).filter(leads__isnull=False).order_by("-closed_at")
    sums: dict[Matchup, dict[object, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for leads, who, *named in judged.values_list("leads", f"primary_{kind}__{voter}", *names):
        sums[Matchup(Contender.named(*named[:2]), Contender.named(*named[2:]))][who].update(leads)
    return {
        matchup: _tally(list(voters.values())) if source == Source.INVENTED or is_shown(len(voters)) else None
        for matchup, voters in sums.items()
    }


def _tally(voters: list[Counter[str]]) -> Tally:
    return Tally(
        voters=len(voters),
        overall=Votes.of(leads.total() for leads in voters),
        by_question={each.key: Votes.of(leads[each.key] for leads in voters) for each in QUESTIONS},
    )
