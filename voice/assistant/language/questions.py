"""Questions about the journal, whole or following on from the last: "and the month before?"."""

from dataclasses import dataclass

from symptoms.language.reports import Kind
from voice.assistant.language.claims import is_another_subject, is_for_the_assistant
from voice.assistant.language.days import DAY, LATELY
from voice.assistant.language.forms import Form, spell_out, take_form
from voice.assistant.language.fragments import is_a_fragment
from voice.assistant.language.measures import COMPARE, LAST, LIST, Measure, implied_measure, take_measures
from voice.assistant.language.patterns import Unclear
from voice.assistant.language.periods import (
    MARK,
    check_are_listed,
    take_part_of_a_day,
    take_periods,
    take_shift,
    up_to_now,
)
from voice.assistant.language.phrase import Phrase
from voice.assistant.language.setting import Setting, Steps
from voice.assistant.language.subjects import GRADES, Names, are_listed, mark_unknown_name, narrowed, take_limits
from voice.assistant.steps import (
    STEP,
    AroundMedicine,
    Average,
    Compare,
    Count,
    Days,
    Last,
    List,
    Period,
    Subject,
    Worst,
)

HARMLESS = "<small_word>|<question_word>|<subject>|◷"
Reading = Count | List | Worst | Average | Last | Compare


def read_question(phrase: Phrase, setting: Setting) -> Steps | None:
    earlier = [step for step in setting.previous if isinstance(step, Reading)]
    phrase.question_mark |= bool(earlier) and is_another_subject(phrase, setting)
    if not (form := take_form(phrase, after_a_question=bool(earlier), terse=is_a_fragment(phrase, setting))):
        return None
    question = Question(phrase, setting, form, setting.names(), earlier)
    whole = phrase.copy()
    try:
        return question.steps()
    except (Unclear, ValueError, OverflowError):
        if is_for_the_assistant(whole, setting, form):
            raise Unclear from None
        return None


@dataclass
class Question:
    phrase: Phrase
    setting: Setting
    form: Form
    names: Names
    earlier: list[Reading]

    def steps(self) -> Steps:
        phrase, form = self.phrase, self.form
        self.names.mark_medicines(phrase)
        spell_out(phrase)
        part_of_day = take_part_of_a_day(phrase)
        both_sides = phrase.find("before (?:and|vs|or) (?:after|since)")
        periods = self._take_trial() or self._take_periods()
        named, subjects, is_narrowed = self._take_subjects(periods)
        if phrase.take("(?:more|fewer|less)(?= <subject> (?:or|than) <subject>)"):
            phrase.take("than")
            return self._finished([{"tool": "count"}], subjects, periods or [Days()])
        builds_on = bool(self.earlier) and (form.follows or not (named or self.setting.mentioned))
        if builds_on and not (named or periods) and self._asks_about_that_entry():
            return self._finished(self._measures_as_before(), subjects, [self.earlier[0].period])

        measures = take_measures(phrase, subjects[0])
        is_enough = (periods or measures or named or is_narrowed) if form.follows else (named and (periods or measures))
        if not (form.whole or is_enough):
            raise Unclear
        if both_sides or measures == [COMPARE]:
            return self._compared(subjects, periods, builds_on=builds_on)
        if builds_on and isinstance(self.earlier[0], Compare) and not (form.whole or measures or periods):
            self._finish()
            return tuple(self.earlier[0].model_copy(update={"subject": subject}) for subject in subjects)
        if builds_on:
            measures, periods = self._carried_on(measures, periods)
        phrase.take("<of_those>|<same_days>")
        periods = periods or ([] if measures else self._days_implied(subjects[0]))
        if part_of_day:
            measures, periods = self._within_a_day(part_of_day, measures, subjects[0], periods)
        return self._finished(measures or [self._implied(subjects[0], periods)], subjects, periods or [Days()])

    def _take_subjects(self, periods: list[Period]) -> tuple[bool, list[Subject], bool]:
        """Whether any was named, what they are, and whether they were narrowed."""
        phrase = self.phrase
        as_asked = phrase.copy()
        self.names.mark_the_rest(phrase)
        phrase.take_all("<epithet>")
        limits = take_limits(phrase)
        if phrase.find("how many bad days") and not self.names.named_in(phrase):
            limits["at_least"] = GRADES["severe"][0]
        if phrase.take("<the_last_few>") and phrase.find("<wants_a_figure>"):
            raise Unclear  # a list begins with the latest, but no figure covers only those
        if self.form.impersonal and not (periods or self.earlier):
            raise Unclear  # "what is the average heart rate?"
        if self.form.whole or self.form.follows:
            mark_unknown_name(phrase, self.names, harmless=f"{HARMLESS}|<measure_word>")
        if not are_listed(phrase):
            raise Unclear
        named = self.names.named_in(phrase)
        if meant := self.setting.left_unsaid(as_asked, named):
            return not self.form.whole, [narrowed(subject, limits) for subject in meant], bool(limits)
        return bool(named), [narrowed(subject, limits) for subject in named or self._unnamed(periods)], bool(limits)

    def _asks_about_that_entry(self) -> bool:
        """After the last or the worst, "how bad was it?" wants that same entry."""
        return self.earlier[0].tool in ("last", "worst") and bool(self.phrase.take("^<about_that_entry>$"))

    def _carried_on(self, measures: list[Measure], periods: list[Period]) -> tuple[list[Measure], list[Period]]:
        if not (measures or self.form.whole):
            measures = self._measures_as_before()
        if not periods and (self.phrase.find("<of_those>") or not self._starts_afresh(measures)):
            periods = list(dict.fromkeys(query.period for query in self.earlier))
        return measures, periods

    def _finished(self, measures: list[Measure], subjects: list[Subject], periods: list[Period]) -> Steps:
        check_are_listed(self.phrase)
        self._finish()
        return tuple(
            STEP.validate_python(measure | {"subject": subject, "period": period})
            for subject in subjects
            for period in periods
            for measure in measures
        )

    def _finish(self) -> None:
        self.phrase.take_all("<how_much_so>")
        if self.phrase.find("<beyond_the_tools>"):
            raise Unclear
        self.phrase.finish(HARMLESS)

    def _take_periods(self) -> list[Period]:
        shift = self.phrase.find("<shift>") and not self.phrase.find("<shift> (?:last|i|my|the|starting|<medicine>)")
        if shift and self.earlier and not self.phrase.find("<compares>"):
            return [take_shift(self.phrase, self.earlier[0].period)]
        return take_periods(self.phrase, self.setting.today, self.names)

    def _take_trial(self) -> list[Period]:
        """ "Has the propranolol helped my headaches?" compares them before and after it."""
        if self.phrase.opens("<change_as_a_cause>"):  # "did stopping it make…" asks about since then
            self.phrase.swap(slice(1), "since")
            self.phrase.take("help(?:ed)?(?: with)?|affect(?:ed)?", "improved")
        if not (found := self.phrase.take("<trial>", "improved")):
            return []
        mark = found["tried"] or found["working"]
        name = self.names.of(mark).name if mark else ""
        if take_periods(self.phrase, self.setting.today, self.names):
            raise Unclear
        return [AroundMedicine(medicine=name, change="dose" if "dose" in found[0] else "start")]

    def _unnamed(self, periods: list[Period]) -> list[Subject]:
        overall = periods or self.phrase.find("<compares>|<worst>|<best>|bad days")
        if (overall and self.phrase.take("<how_i_am>")) or self.phrase.is_just("improved"):
            return [Subject(kind=Kind.SYMPTOM)]
        if self.phrase.find("<it_happened>"):
            return self._in_mind()
        if self.phrase.find("<everything>") or (self.form.whole and periods and self.phrase.is_just("(?:my )?◷")):
            return [Subject()]
        if self.form.follows or self.phrase.find("<wants_a_figure>|<compares>|<how_bad>|<of_those>"):
            return self._in_mind()
        raise Unclear

    def _in_mind(self) -> list[Subject]:
        if not self.setting.in_mind:
            raise Unclear
        return self.setting.in_mind

    def _measures_as_before(self) -> list[Measure]:
        fields = [query.model_dump(exclude={"subject", "period", "other"}) for query in self.earlier]
        return [each for index, each in enumerate(fields) if each not in fields[:index]]

    def _starts_afresh(self, measures: list[Measure]) -> bool:
        """After a question about March, "and the last one?" means the last of all."""
        is_new_last = self.earlier[0].tool != "last" and any(measure["tool"] == "last" for measure in measures)
        return is_new_last or self.earlier[0].tool == "last" != (measures or [LIST])[0]["tool"]

    def _days_implied(self, subject: Subject) -> list[Period]:
        today = self.setting.today
        if subject.kind in (Kind.MEDICATION, Kind.FOOD) and self.phrase.opens("<already_today>"):
            return [Days(since=today, until=today)]
        if self.phrase.opens("how (?:is|are|has|have|am)"):
            return [Days(since=today - (LATELY - 1) * DAY, until=today)]
        return []

    def _within_a_day(
        self, part: str, measures: list[Measure], subject: Subject, periods: list[Period]
    ) -> tuple[list[Measure], list[Period]]:
        """Periods are whole days, so only a list, which gives each entry's time, can answer for part of one."""
        if part == "this morning" and self.setting.context.now.hour < 12:
            return measures, periods
        if any(measure["tool"] not in ("count", "average", "list") for measure in measures):
            raise Unclear
        if part == "last night" and subject.kind is Kind.SLEEP:  # it is dated by going to bed, or by waking
            return [LAST], [Days(since=self.setting.today - DAY, until=self.setting.today)]
        return [LIST], periods

    def _implied(self, subject: Subject, periods: list[Period]) -> Measure:
        one_day = all(isinstance(each, Days) and each.since and each.since == each.until for each in periods)
        return implied_measure(self.phrase, subject, dated=bool(periods), one_day=bool(periods) and one_day)

    def _compared(self, subjects: list[Subject], periods: list[Period], *, builds_on: bool) -> Steps:
        phrase, today = self.phrase, self.setting.today
        asked_before = self.earlier[0].period if builds_on else None
        is_baseline = len(periods) == 1 and phrase.find(f"<against> (?:(?:<small_word>|they) )*{MARK}")
        recent = periods[0] if periods and not is_baseline else asked_before
        other: Period | None = None
        if len(periods) > 2:
            raise Unclear
        if len(periods) == 2:
            recent, other = sorted(periods, key=_lateness, reverse=True)
            other = None if other == recent else other  # "the last 7 days, and the previous 7 days"
        elif is_baseline:
            other = periods[0]
            recent = asked_before if asked_before not in (None, other, Days()) else up_to_now(other, today)
        elif recent and isinstance(recent, Days) and phrase.find("<shift>") and phrase.find("<unit>"):
            other = take_shift(phrase, recent)
        if recent in (None, Days()):
            recent = Days(since=today - (LATELY - 1) * DAY, until=today)
        if isinstance(recent, AroundMedicine) and recent.side == "before" and not other:
            recent, other = up_to_now(recent, today), recent
        phrase.take_all("<against>|before|after|usual|normal|used to(?: be)?|previously")
        self._finish()
        return tuple(Compare.model_validate({"subject": each, "period": recent, "other": other}) for each in subjects)


def _lateness(period: Period) -> int:
    if isinstance(period, AroundMedicine):
        return 10**7 if period.side == "after" else 0
    return period.since.toordinal() if period.since else 0
