"""When things happened, in the patient's zone."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from itertools import pairwise

from symptoms.language.clocks import claim_clock
from symptoms.language.lasting import is_over, what_lasted
from symptoms.language.reports import Kind, Precision
from symptoms.language.revisions import redates
from symptoms.language.rough_hours import leads_with_rough_hour
from symptoms.language.terms import FELT, TIMES, Clause, Draft, Tag, nearby

# The hour at which each part begins, and the hour that stands for it.
PARTS = {"morning": (5, 8), "afternoon": (12, 14), "evening": (17, 19), "night": (21, 22)}
MINUTES = {"min": 1, "h": 60, "days": 1440, "weeks": 10_080}
FURTHEST = timedelta(days=62)  # an older onset would hide today's report far back in the journal
DAWN = 5


@dataclass(frozen=True)
class When:
    """What was said about a time."""

    days_back: int | None = None
    part: str = ""
    clock: tuple[int, int] | None = None
    half: str = ""  # am or pm
    ago: timedelta | None = None


def find_times(clauses: list[Clause], now: datetime, *, due: bool = False, rating_due: bool = False) -> list[When]:
    """One for each clause. It claims the numbers that are times, so it comes before any amount is read.

    `due` says that a number with nothing to measure is an hour, as after "When was that?". `rating_due` says that
    Juno asked for a number, so that "about eight, I nearly fainted" opens with it.
    """
    for clause, following in pairwise(clauses):
        if following.until and clause.at(len(clause.terms) - 2).words == "from" and clause.terms[-1].has(Tag.NUMBER):
            clause.terms[-1].used = True  # "from nine until now" is no rating
    leading = {first for first, second in pairwise(clauses) if not rating_due and leads_with_rough_hour(first, second)}
    return [_when(clause, now, (due or clause in leading) and _may_be_an_hour(clause)) for clause in clauses]


def _may_be_an_hour(clause: Clause) -> bool:
    """People say "a seven" of a severity, and never of an hour."""
    is_a_rating = any(a.words == "a" and number.has(Tag.NUMBER) for a, number in pairwise(clause))
    return not (clause.drafts or clause.has_unknown or is_a_rating)


def attach_times(
    clauses: list[Clause], said: list[When], earlier: list[Draft], now: datetime, *, due: bool = False
) -> None:
    """`due` says that Juno asked when, so that any time is the answer."""
    carried = When()
    for index, (clause, when) in enumerate(zip(clauses, said, strict=True)):
        if clause.link == "stop" or clause.has(Tag.NOW) or _is_in_the_present(clause):
            carried = When()
        if when == When():
            _apply([draft for draft in clause.drafts if not draft.earlier], carried, now, ending=False)
            continue
        if when.days_back is None and not when.ago:
            when = replace(when, days_back=carried.days_back)
        if clause.until and (not clause.drafts or clause.at(0).has(Tag.NUMBER, *TIMES)):
            if not clause.has(Tag.UNREAL) and "tomorrow" not in clause.words:
                _apply_until(clauses, max(0, index - 1), when, now)
            continue
        open_to = [d for d in earlier[:1] if due or not d.report.entry_id or redates(clauses, index, d.report, now)]
        hosts = _hosts(clauses, index, open_to)
        _apply(hosts, when, now, ending=clause.ends)
        shares_all = not hosts or any(other.bare for other in nearby(clauses, index, 1, reach=1))
        carried = when if shares_all else When(days_back=when.days_back or None)


def _is_in_the_present(clause: Clause) -> bool:
    """True of "got a headache", which is short for "I have got", but not of "I got a headache"."""
    return any(term.get(Tag.VERB) == "present" for term in clause) and not clause.words.startswith("i got ")


def _apply_until(clauses: list[Clause], index: int, when: When, now: datetime) -> None:
    """What lasted until noon did not begin then. Only what was not done until noon did."""
    clause = clauses[index]
    past = any(term.get(Tag.VERB) == "past" for term in clause)
    for draft in clause.drafts or what_lasted(clauses, index):
        if draft.kind in (Kind.MEDICATION, Kind.FOOD) and not draft.report.present:
            if past or any(term.words.startswith("forgot") for term in clause):
                draft.set(present=True, habitual=False)
                _apply([draft], when, now, ending=False)
        elif (
            (past or is_over(clause, draft, now)) and draft.kind in FELT and draft.report.present and not draft.earlier
        ):
            day = (now.date() - draft.report.at.date()).days if when.days_back is None else when.days_back
            end, _ = resolve(replace(when, days_back=day or when.days_back), now)
            if draft.report.at < end:
                draft.set(ended_at=end)
            elif not draft.timed or draft.report.at.date() == end.date():  # or else that day is yet to come
                draft.set(at=end, precision=Precision.DAY, ended_at=end)


def _hosts(clauses: list[Clause], index: int, earlier: list[Draft]) -> list[Draft]:
    clause, before = clauses[index], nearby(clauses, index, -1)
    if clause.drafts:
        hosts = list(clause.drafts)
        for other in before:  # "a headache and nausea yesterday"
            if not (clause.bare and clause.link in ("and", "or", "comma")) or {d.kind for d in other.drafts} - {
                d.kind for d in hosts
            }:
                break
            hosts += [draft for draft in other.drafts if not draft.timed]
            clause = other
        return hosts
    leads = any(other.drafts and other.sentence == clause.sentence for other in nearby(clauses, index, 1, reach=2))
    if (clause.has_unknown and clause.link != "when") or (
        leads and clause.link in ("stop", "and", "but", "so") and not clause.has(Tag.IT)
    ):
        return []
    previous = next((other.drafts for other in before if other.drafts), earlier[:1])
    return [draft for draft in previous if clause.corrects or clause.ends or not draft.timed]


def _apply(drafts: list[Draft], when: When, now: datetime, *, ending: bool) -> None:
    for draft in drafts if when != When() else []:
        keeps_day = draft.earlier and not ending and when.days_back is None and not when.ago
        days_back = (now.date() - draft.report.at.date()).days if keeps_day else 0
        at, precision = resolve(replace(when, days_back=days_back) if days_back else when, now)
        draft.timed = True
        if ending and draft.report.ended_at:
            draft.set(ended_at=max(at, draft.report.at) if draft.report.at < now else now)
        elif not draft.report.habitual:
            draft.set(at=at, precision=precision)


def _when(clause: Clause, now: datetime, due: bool) -> When:
    when = When()
    for index, term in enumerate(clause):
        if clause.at(index - 1).words in ("than", "as", "not", "until", "every", "like") and term.number is None:
            continue
        if term.get(Tag.DAY).isdigit():
            when = replace(when, days_back=int(term.get(Tag.DAY)))
        if term.has(Tag.WEEKDAY):
            back = (now.weekday() - int(term.get(Tag.WEEKDAY))) % 7
            when = replace(when, days_back=back or (7 if clause.at(index - 1).words in ("last", "since") else 0))
        if term.has(Tag.PART) and not _is_any_day(clause, index):
            when = replace(when, part=term.get(Tag.PART))
        if term.get(Tag.CLOCK).isdigit():
            when = replace(
                when, clock=(int(term.get(Tag.CLOCK)), 0), half="pm" if term.get(Tag.CLOCK) == "12" else "am"
            )
        if term.get(Tag.UNIT) in MINUTES:
            # "The time is wrong, it was thirty minutes" is about how long it took.
            when = replace(when, ago=_ago(clause, index, due and clause.corrects != "time") or when.ago)
        if term.number is not None and not term.used and (clock := claim_clock(clause, index, due)):
            half = clause.at(index + 1)
            when = replace(when, clock=clock, half={"a.m.": "am", "pm": "pm"}.get(half.words, ""))
    return when


def _ago(clause: Clause, index: int, due: bool) -> timedelta | None:
    """For "three days ago", and "for three days" when said of something felt."""
    lead = clause.terms[max(0, index - 5) : index]
    count = next((term for term in reversed(lead[-3:]) if term.number is not None), None)
    lasting = any(term.words in ("for", "since", "past", "last") for term in lead) and all(
        d.kind in FELT for d in clause.drafts
    )
    lasting &= not any(term.get(Tag.VERB) == "past" and term.words != "had" for term in clause) and not clause.has(
        Tag.DAY, Tag.PART, Tag.WEEKDAY, Tag.HABIT
    )
    lasting &= bool(clause.drafts) or clause.bare or clause.has(Tag.IT, Tag.ONSET)
    if not (clause.at(index + 1).has(Tag.AGO) or lasting or due):
        return None
    amount = count.number if count else {"a": 1, "an": 1, "couple of": 2, "couple": 2}.get(clause.at(index - 1).words)
    if count:
        count.used = True
    minutes = (amount or 0) * MINUTES[clause.at(index).get(Tag.UNIT)]
    return timedelta(minutes=minutes) if 0 < minutes <= FURTHEST.total_seconds() / 60 else None


def _is_any_day(clause: Clause, index: int) -> bool:
    """True of "in the mornings" and "my legs cramp at night"."""
    dated = clause.has(Tag.NUMBER, Tag.DAY, Tag.WEEKDAY, Tag.TAKE) or any(t.get(Tag.VERB) == "past" for t in clause)
    return clause.at(index).words.endswith("s") or (clause.at(index - 1).words == "at" and not dated)


def resolve(when: When, now: datetime) -> tuple[datetime, Precision]:
    """The latest moment that fits what was said, and is not in the future."""
    if when.ago and when.ago < timedelta(days=1):
        return (now.astimezone(UTC) - when.ago).astimezone(now.tzinfo), Precision.MINUTE
    days_back = when.ago.days if when.ago else when.days_back
    midnight = datetime.combine(now.date() - timedelta(days=days_back or 0), time(), now.tzinfo)
    if when.clock:
        return _at_clock(when, midnight, now, day_said=bool(days_back)), Precision.MINUTE
    if not when.part:
        return (midnight + timedelta(hours=12) if days_back else now), Precision.DAY
    begins, middle = PARTS[when.part]
    if midnight + timedelta(hours=begins) > now:
        if days_back == 0 and now.hour >= (PARTS["evening"][0] if when.part == "night" else DAWN):
            return now, Precision.MINUTE  # "tonight", said at eight
        midnight -= timedelta(days=1)
    return min(midnight + timedelta(hours=middle), now), Precision.PART_OF_DAY


def _at_clock(when: When, midnight: datetime, now: datetime, *, day_said: bool) -> datetime:
    hour, minute = when.clock or (0, 0)
    hours = (
        [hour]
        if hour > 12 or hour == 0
        else {"am": [hour % 12], "pm": [hour % 12 + 12]}.get(when.half, [hour % 12, hour % 12 + 12])
    )
    if when.part:
        middle = PARTS[when.part][1]
        hours = [min([*hours, *(h + 24 for h in hours)], key=lambda h: abs(h - middle))]
    elif day_said:
        hours = [min(hours, key=lambda h: abs(h - 13))]  # the waking hour
    moments = [midnight + timedelta(days=-back, hours=h, minutes=minute) for h in hours for back in (0, 1, 2)]
    return max(moment for moment in moments if moment <= now)
