"""Which numbers are times of day."""

from itertools import dropwhile

from symptoms.language.reports import Kind
from symptoms.language.rough_hours import ROUGHLY, is_rough_hour
from symptoms.language.terms import EDGE, FELT, Clause, Tag, Term


def claim_clock(clause: Clause, index: int, due: bool) -> tuple[int, int] | None:
    """Of "eight or nine" it gives the first, and of "not at eight" nothing. Either way, no rating is left over."""
    if not (found := clock_at(clause, index)):
        return None
    clock, numbers = found
    marked = len(numbers) > 1 or clause.at(index + 1).has(Tag.CLOCK) or ":" in numbers[0].words
    if clause.at(index + 1).words == "or" and clause.at(index + 2).has(Tag.NUMBER):
        if not (other := clock_at(clause, index + 2)):
            return None  # "two or three days"
        numbers += other[1]
    for number in numbers:
        number.used = due or marked or _is_introduced(clause, index)
    return clock if numbers[0].used and not _is_denied(clause, index) else None


def _is_denied(clause: Clause, index: int) -> bool:
    """As in "nine, not eight" and "I didn't take it at eight"."""
    before = reversed(clause.terms[:index])
    lead = dropwhile(lambda term: term.has(Tag.TAKE, Tag.IT, Tag.ONSET) or term.words == "at", before)
    return next(lead, EDGE).words == "not"


def clock_at(clause: Clause, index: int) -> tuple[tuple[int, int], list[Term]] | None:
    """The time of day that a number could be, and the numbers that it is made of."""
    term = clause.at(index)
    if term.number is None:
        return None
    if offset := _minutes_from_hour(clause, index):
        minutes, hour = offset
        return divmod((int(hour.number or 0) * 60 + minutes) % 1440, 60), [term, hour]
    written_with_point = len(term.words.partition(".")[2]) == 2
    hour_of_day, minute = divmod(round(term.number * 100 if written_with_point or not term.clock else term.number), 100)
    fits = hour_of_day < 24 and minute < 60 and (not minute or term.clock or written_with_point)
    measures = clause.at(index + 1).has(Tag.UNIT, Tag.OUT_OF, Tag.OVER)
    return ((hour_of_day, minute), [term]) if fits and not measures else None


def _minutes_from_hour(clause: Clause, index: int) -> tuple[int, Term] | None:
    """For "half past eight", "ten past two", "a quarter to six", and the British "half eight"."""
    number, word = clause.at(index).number or 0, clause.at(index + 1).words
    minutes = round(number * 60 if number < 1 else number)
    hour = clause.at(index + (2 if word in ("past", "to") else 1))
    fits = word == "past" or (word == "to" and minutes in (15, 20, 25)) or (number == 0.5 and word != "to")
    return (
        ((-minutes if word == "to" else minutes), hour)
        if fits and hour.number in range(1, 13) and minutes < 60
        else None
    )


def _is_introduced(clause: Clause, index: int) -> bool:
    """The number in "at eight" is a time, except in "the pain is at eight" and "pulse at one twenty"."""
    lead = (
        index
        - 1
        - (clause.at(index - 1).words in ("about", "around", "like") and clause.at(index - 2).words in ("at", "since"))
    )
    word, kinds = clause.at(lead).words, {draft.kind for draft in clause.drafts}
    if clause.until and lead < 0:
        return True
    only_number = len(clause.tagged(Tag.NUMBER)) == 1 + (clause.at(index + 1).words == "or")  # a range is one
    if word in ROUGHLY:
        return is_rough_hour(clause, index)
    if only_number and (
        Kind.VITAL in kinds or (kinds & set(FELT) and clause.at(lead - 1).words in ("is", "still", "now", "sitting"))
    ):
        return False
    return word in ("at", "since")
