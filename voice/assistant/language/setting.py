from dataclasses import dataclass
from datetime import date

from symptoms.language.lexicon import Lexicon
from symptoms.language.reports import Context, Kind, Report
from voice.assistant.language.patterns import Unclear
from voice.assistant.language.phrase import Phrase
from voice.assistant.language.subjects import Names
from voice.assistant.steps import Query, Step, Subject

Steps = tuple[Step, ...]


@dataclass(frozen=True, kw_only=True)
class Setting:
    """What one phrase of a turn may refer to."""

    context: Context
    own: Lexicon
    previous: Steps = ()
    before: Phrase | None = None  # the report that came just before it
    alone: bool = True  # nothing else is said in this turn
    mentioned: tuple[Subject, ...] = ()  # in a report, earlier in this turn

    @property
    def today(self) -> date:
        return self.context.now.date()

    @property
    def queries(self) -> list[Query]:
        return [step for step in self.previous if isinstance(step, Query)]

    @property
    def just_said(self) -> list[Report]:
        return [report for report in self.context.recent if report.entry_id in self.context.focus]

    @property
    def in_mind(self) -> list[Subject]:
        """What "it", or no subject at all, stands for."""
        asked_about = [query.subject for query in self.queries]
        named = [name for step in self.previous if (name := _medicine_of(step))]
        logged = [Subject(kind=each.kind, name=each.name) for each in self.just_said if each.kind is not Kind.NOTE]
        medicines = [Subject(kind=Kind.MEDICATION, name=name) for name in named]
        return list(dict.fromkeys(self.mentioned or asked_about or medicines or logged))

    def left_unsaid(self, phrase: Phrase, named: list[Subject]) -> list[Subject]:
        """ "How many did I take?" is about the medicine in mind, and not all of them."""
        if named not in ([Subject(kind=Kind.MEDICATION)], [Subject(kind=Kind.FOOD)]) or phrase.find("<of_every_sort>"):
            return []
        in_mind = [each for each in self.in_mind if each.kind is named[0].kind]
        if not in_mind and phrase.find("how many (?:did|have) i"):
            raise Unclear
        return [Subject(kind=each.kind, name=each.name) for each in in_mind if each.name]

    def names(self) -> Names:
        medicines = [subject.name for subject in self.in_mind if subject.kind is Kind.MEDICATION]
        anchors = [getattr(query.period, "medicine", "") for query in self.queries]
        return Names(self.own, medicine_in_mind=next(filter(None, medicines + anchors), ""))


def _medicine_of(step: Step) -> str:
    return step.name if step.tool == "medicines" else getattr(step, "medicine", "")
