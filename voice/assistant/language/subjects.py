"""What a request is about. Each name is left as a numbered mark: ℞0 for a medicine, §1 for anything else."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from symptoms.language.lexicon import Lexicon, Match
from symptoms.language.reports import Kind, OwnTerm
from symptoms.language.terms import KINDS, UNNAMED_MEDICINE, Tag
from symptoms.language.vocabulary import compose, lexicon, plain_words
from voice.assistant.language.patterns import Unclear, pattern
from voice.assistant.language.phrase import Phrase, number
from voice.assistant.steps import Subject

LONGEST_NAME = 7  # words
GRADES = {"severe": (7, None), "moderate": (4, 6), "mild": (None, 3)}
_BOUNDS = (
    ("<at_least>", "at_least", 0),
    ("<at_most>", "at_most", 0),
    ("<above>", "at_least", 1),
    ("<below>", "at_most", -1),
)
_BODY = (Tag.SITE, Tag.SENSATION)


def own_lexicon(own_terms: tuple[OwnTerm, ...], medicines: tuple[str, ...]) -> Lexicon:
    own = Lexicon()
    for name in medicines:
        own.add(plain_words(name), Tag.MEDICATION, name)
    for term in own_terms:
        if term.kind is not Kind.NOTE:
            own.add(plain_words(term.words), Tag(term.kind), term.name)
            own.add(plain_words(term.name), Tag(term.kind), term.name)
    return own


@dataclass
class Names:
    """What each mark in one phrase stands for."""

    own: Lexicon
    medicine_in_mind: str = ""  # for "since I started it"
    marked: list[Subject] = field(default_factory=list)

    def of(self, mark: str) -> Subject:
        return self.marked[int(mark[1:])]

    def named_in(self, phrase: Phrase) -> list[Subject]:
        return [self.of(mark) for mark in pattern("<subject>").findall(phrase.text)]

    def mark(self, phrase: Phrase, place: slice, subject: Subject) -> None:
        phrase.swap(place, f"{'℞' if subject.kind is Kind.MEDICATION else '§'}{len(self.marked)}")
        self.marked.append(subject)

    def mark_medicines(self, phrase: Phrase) -> None:
        """Before periods are read, since one may name a medicine."""
        for place, tags in reversed(list(self._matches(phrase))):
            if tags.get(Tag.MEDICATION, UNNAMED_MEDICINE) != UNNAMED_MEDICINE:
                self.mark(phrase, place, Subject(kind=Kind.MEDICATION, name=tags[Tag.MEDICATION]))

    def mark_the_rest(self, phrase: Phrase) -> None:
        matches = [each for each in self._matches(phrase) if Tag.MEDICATION not in each[1]]
        found = [*_of_the_body(phrase, matches)]
        taken = {index for place, _ in found for index in range(place.start, place.stop)}
        for place, tags in matches:
            if place.start not in taken:
                found.append((_with_its_bad(phrase, place, tags), _subject(tags)))
        for place, subject in sorted(found, key=lambda each: -each[0].start):
            side = phrase.words[place.start - 1].plain if place.start else ""
            if side in ("left", "right") and subject.kind is Kind.SYMPTOM:
                place = slice(place.start - 1, place.stop)
                subject = subject.model_copy(update={"name": f"{side} {subject.name}"})
            self.mark(phrase, place, subject)
        self._mark_kinds(phrase)

    def _mark_kinds(self, phrase: Phrase) -> None:
        """ "Symptoms" is a subject of its own, but not in "migraine symptoms" or "doses of midodrine"."""
        for kind in (kind for kind in Kind if kind is not Kind.SLEEP):
            source = f"<every_{kind}>"
            if any(subject.kind is kind for subject in self.named_in(phrase)):
                phrase.take_all(source)
            elif found := phrase.find(source):
                self.mark(phrase, phrase.place(found), Subject(kind=kind))
                phrase.take_all(source)
        for kind in () if self.named_in(phrase) else (Kind.MEDICATION, Kind.FOOD, Kind.ACTIVITY):
            if found := phrase.find(f"<implies_{kind}>"):
                self.mark(phrase, phrase.place(found), Subject(kind=kind))
                break

    def _matches(self, phrase: Phrase) -> Iterator[tuple[slice, dict[Tag, str]]]:
        words, index = phrase.text.split(), 0
        while index < len(words):
            match = self._longest(words[index : index + LONGEST_NAME])
            if match:
                yield slice(index, index + match.length), match.tags
            index += match.length if match else 1

    def _longest(self, words: list[str]) -> Match | None:
        own = self.own.longest(words, 0)
        while words and (match := lexicon().longest(words, 0)) and (not own or match.length > own.length):
            said = " ".join(words[: match.length])
            is_name = match.tags.keys() & {*KINDS, *_BODY} and "not" not in match.skipped
            if is_name and not pattern("<no_name>").fullmatch(said):
                return match
            words = words[: match.length - 1]
        return own


def _with_its_bad(phrase: Phrase, place: slice, tags: dict[Tag, str]) -> slice:
    """In "a bad head" or "my bad knee", "bad" names the trouble and is no rating."""
    before = [word.plain for word in phrase.words[: place.start]]
    is_a_site = Tag.SITE in tags and place.stop - place.start == 1
    if is_a_site and before[-1:] == ["bad"] and not {"really", "very", "how"} & set(before[-2:]):
        return slice(place.start - 1, place.stop)
    return place


def _subject(tags: dict[Tag, str]) -> Subject:
    for tag, kind in KINDS.items():
        if tag in tags:
            return Subject(crash=True) if tags[tag] == "crash" else Subject(kind=kind, name=tags[tag])
    site = tags.get(Tag.SITE, "")
    return Subject(kind=Kind.SYMPTOM, name="headache" if site == "head" else tags.get(Tag.SENSATION, site))


def _of_the_body(phrase: Phrase, matches: list[tuple[slice, dict[Tag, str]]]) -> Iterator[tuple[slice, Subject]]:
    """A sensation with its sites: "knee and hip pain", "pain in my knee", "my knee has been hurting"."""
    words, used = phrase.text.split(), -1
    for index, (place, tags) in enumerate(matches):
        if Tag.SENSATION not in tags:
            continue
        for step in (-1, 1):
            sites, edge, joins = [], place, "<site_joins_sensation>"
            for other, other_tags in matches[index + 1 :] if step > 0 else matches[:index][::-1]:
                between = " ".join(words[min(edge.stop, other.stop) : max(edge.start, other.start)])
                is_joined = pattern(joins).fullmatch(between) if between else True
                if Tag.SITE not in other_tags or other.start < used or not is_joined:
                    break
                sites.append((other, compose(other_tags[Tag.SITE], tags[Tag.SENSATION])))
                edge, joins = other, "(?:and|or)(?: my)?"
            if sites:
                nearest = sites[0][0]
                sites[0] = (slice(min(place.start, nearest.start), max(place.stop, nearest.stop)), sites[0][1])
                used = max(each.stop for each, _ in sites)
                yield from ((each, Subject(kind=Kind.SYMPTOM, name=name)) for each, name in sites)
                break


def mark_unknown_name(phrase: Phrase, names: Names, *, harmless: str) -> None:
    """A name that no list holds may still be in the journal, if it stands just where a name would."""
    left = phrase.left_over(harmless)
    if not 0 < len(left) <= 2 or any(subject.name or subject.crash for subject in names.named_in(phrase)):
        return
    first = phrase.words.index(left[0])
    place, trial = slice(first, first + len(left)), phrase.copy()
    if phrase.words[place] != left or not all(pattern("<may_be_a_name>").fullmatch(word.plain) for word in left):
        return
    trial.swap(place, "¤")
    is_taken = trial.find("<implies_medication>|<every_medication>|<medicine>")
    if trial.find("<unknown_name>") and (is_taken or not names.named_in(phrase)):
        name = " ".join(word.plain for word in left)
        names.mark(phrase, place, Subject(kind=Kind.MEDICATION if is_taken else None, name=name))
        for mark in pattern("<medicine>").findall(phrase.text):
            if not names.of(mark).name:
                phrase.take(mark)


def are_listed(phrase: Phrase) -> bool:
    """True of "headaches and nausea", but not of "headaches with nausea" or "coffee headaches"."""
    places = [index for index, word in enumerate(phrase.words) if pattern("<subject>").fullmatch(word.plain)]
    for first, second in pairwise(places):
        between = " ".join(word.plain for word in phrase.words[first + 1 : second])
        if not (pattern("<joins_subjects>").search(between) or "," in phrase.before(first + 1)):
            return False
    return True


def take_limits(phrase: Phrase) -> dict[str, float | bool | None]:
    """The fields of a subject that narrow it: its severity, or that it was missed."""
    limits: dict[str, float | bool | None] = {}
    if phrase.take("<missed>"):
        limits["present"] = False
    if found := phrase.take("<rated_between>"):
        return limits | {"at_least": number(found["least"]), "at_most": number(found["most"])}
    for source, bound, nudge in _BOUNDS:
        if found := phrase.take(source):
            limits[bound] = _rating(found[0]) + nudge
    if limits.keys() & {"at_least", "at_most"}:
        return limits
    if found := phrase.take("<rated_exactly>"):
        return limits | dict.fromkeys(("at_least", "at_most"), _rating(found[0]))
    for grade, (least, most) in GRADES.items():
        if phrase.take(f"<{grade}_ones>"):
            return limits | {"at_least": least, "at_most": most}
    return limits


def _rating(words: str) -> float:
    return number(pattern("<number>").findall(words)[0])


def narrowed(subject: Subject, limits: dict[str, float | bool | None]) -> Subject:
    is_rated = subject.kind in (Kind.SYMPTOM, Kind.MOOD, None)
    if limits.keys() & {"at_least", "at_most"} and not is_rated:
        raise Unclear  # a pulse over 120 is no severity
    if "present" in limits and subject.kind is not Kind.MEDICATION:
        raise Unclear
    return Subject.model_validate(subject.model_dump() | limits)
