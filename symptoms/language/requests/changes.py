"""Starting, stopping and changing a medicine."""

import re
from dataclasses import replace
from datetime import date

from symptoms.language.requests.details import read_details
from symptoms.language.requests.patterns import pattern
from symptoms.language.requests.phrases import MEDICINE, Phrase
from symptoms.language.requests.shapes import ChangeRequest, Details, Verb
from symptoms.language.terms import Tag

MOST_STRAY_WORDS = 2
LONGEST_NAME = 4  # words
MOST_FOLLOWING = 8  # phrases of details, or of further medicines


def read_change(phrases: list[Phrase], today: date) -> tuple[list[ChangeRequest], int]:
    """The changes that the first phrase opens, and how many phrases they take up."""
    first = phrases[0]
    if switch := pattern("<switch>").match(first.text):
        started, used = _with_details(Verb.START, phrases, switch.end(), today)
        day = Details(days_back=started[0].details.days_back) if started else Details()
        return ([ChangeRequest(Verb.STOP, first.names[0], day), *started], used) if started else ([], 0)
    for verb in (Verb.STOP, Verb.ADD, Verb.START, Verb.CHANGE):
        opening = pattern(rf"<{verb}>(?:(?<![^ ])|\b)").match(first.text)
        if opening and not pattern("<one_off>").search(first.text):
            found = _with_details(verb, phrases, opening.end(), today)
            if found[0]:
                return found
    return [], 0


def read_fragment(phrases: list[Phrase], request: ChangeRequest, today: date) -> ChangeRequest | None:
    """A turn that only completes or corrects the last request: "the midodrine", "no, twice a day"."""
    text = " ".join(phrase.text for phrase in phrases[:MOST_FOLLOWING])
    names = [name for phrase in phrases for name in phrase.names]
    details, stray = read_details(pattern("^<amendment>").sub("", _keeping_days(text)), today)
    if stray or len(names) > 1 or len(phrases) > MOST_FOLLOWING or not (names or details != Details()):
        return None
    return ChangeRequest(request.verb, names[0] if names else request.name, request.details.amended(details))


def read_habit(phrases: list[Phrase], name: str, today: date) -> ChangeRequest | None:
    """What "I take cetirizine every morning" would put on the list."""
    for index, phrase in enumerate(phrases):
        if phrase.names == [name] and any(pattern("<habit>").search(each.text) for each in phrases[: index + 1]):
            following = [each.text for each in phrases[index + 1 : index + 2] if _is_only_details(each, today)]
            details, stray = read_details(" ".join([phrase.text, *following]), today)
            unclear = len(stray) > MOST_STRAY_WORDS or any(word[0].isdigit() for word in stray)  # a second dose
            return ChangeRequest(Verb.ADD, name, Details() if unclear else details)
    return None


def _keeping_days(text: str) -> str:
    """A day can lead a phrase, and would be dropped with the rest of its lead."""
    day = pattern(r"\b<day>\b").search(text)
    return f"{text[: day.start()]}{text[day.end() :].lstrip()} {day[0]}".strip() if day else text


def _with_details(verb: Verb, phrases: list[Phrase], start: int, today: date) -> tuple[list[ChangeRequest], int]:
    first = phrases[0]
    opening, body = first.text[:start], pattern(r" <reason>\b.*").sub(_only_details, first.text[start:])
    kept = pattern(r"\b(?:<day>|doubled|halved)\b").findall(opening)
    groups = [(first.names[opening.count(MEDICINE) :][: body.count(MEDICINE)], " ".join([body, *kept]))]
    used = 1
    for phrase in phrases[1 : MOST_FOLLOWING + 1]:
        if not _is_only_details(phrase, today, named=bool(phrase.joint)):
            break
        names, text = groups[-1]
        if names and phrase.names:
            groups.append((phrase.names, phrase.text))
        else:
            groups[-1] = (names or phrase.names, f"{text} {phrase.text}")
        used += 1
    downwards = bool(pattern(r"\b(?:<lowered>|down|reduce|lower)\b").search(first.text))
    requests = [_request(verb, names, text, first, today, downwards) for names, text in groups]
    found = [request for request in requests if request]
    return (_on_one_day(found), used) if len(found) == len(requests) else ([], 0)


def _only_details(reason: re.Match[str]) -> str:
    """Of "for my migraines last week", what says when, or how much."""
    timing = pattern(r"\b(?:<day>|<as_needed>|<times>|<number> <unit>|years?|months?|tomorrow|next)\b")
    return " ".join(["", *(found[0] for found in timing.finditer(reason[0]))])


def _request(
    verb: Verb, names: list[str], text: str, first: Phrase, today: date, downwards: bool
) -> ChangeRequest | None:
    details, stray = read_details(text, today, downwards=downwards)
    if len(names) > 1 or pattern("<not_a_change>").search(" ".join(stray)):
        return None
    if names:
        return ChangeRequest(verb, names[0], details) if len(stray) <= MOST_STRAY_WORDS else None
    if stray:
        unlisted = verb is Verb.ADD or (verb is Verb.START and details.unit in ("mg", "mcg", "iu"))
        food = any(term.has(Tag.FOOD, Tag.SYMPTOM, Tag.ACTIVITY) for term in first.terms) and "med" not in text
        fits = unlisted and not food and len(stray) <= LONGEST_NAME
        return ChangeRequest(verb, " ".join(stray), details) if fits else None
    of_a_medicine = (
        details.unit in ("mg", "mcg") or details.factor or pattern(r"\bdos|new (?:med|tablet|pill)").search(first.text)
    )
    of_a_medicine = of_a_medicine or (verb is Verb.STOP and pattern(r"taking (?:it|them)\b").search(text))
    return ChangeRequest(verb, "", details) if of_a_medicine else None


def _is_only_details(phrase: Phrase, today: date, *, named: bool = False) -> bool:
    details, stray = read_details(phrase.text, today)
    says_something = (named and len(phrase.names) == 1) if phrase.names else details != Details()
    own_request = phrase.names and pattern(r"\b(?:i|is|has|was|<altered>|stopped)\b").search(phrase.text)
    return bool(says_something) and not stray and not own_request and not phrase.question


def _on_one_day(requests: list[ChangeRequest]) -> list[ChangeRequest]:
    """In "I stopped X and Y yesterday", the day is said once for both."""
    day = next((each.details.days_back for each in requests if each.details.days_back is not None), None)
    return [replace(each, details=Details(days_back=day).amended(each.details)) for each in requests]
