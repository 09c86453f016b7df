"""What a letter, a label or a clinician says to take is a note. It is a dose only if the patient says they took it."""

import re
from dataclasses import dataclass
from datetime import datetime

from symptoms.language.notes import note
from symptoms.language.phrases import word_set
from symptoms.language.reports import Kind
from symptoms.language.terms import Clause, Draft, Stance, Tag, Term, nearby

_OBEYED = re.compile(
    r"(?:^|\bso )i (?:just )?(?:did|have|have done)(?: that| so| it)?"
    r"(?: at .*| today| this \w+| yesterday| last night)?$"
    r"|\b(?:took|taken) (?:it|them|that)\b(?! (?:\w+ )?(?:dose|instead))"
)


@dataclass
class _Passage:
    """The words from a cue, such as "letter" or "said", to where the patient tells of something they did."""

    cue: Term
    clauses: list[Clause]
    terms: list[Term]

    @property
    def medicines(self) -> list[Draft]:
        drafts = (draft for clause in self.clauses for draft in clause.drafts if draft.kind is Kind.MEDICATION)
        return [draft for draft in drafts if self.terms[0].start <= draft.term.start < self.terms[-1].end]

    @property
    def prescribes(self) -> bool:
        """False of "the box says 5 mg", which may well answer "How much?"."""
        dosed = any(term.get(Tag.UNIT) in word_set("doses") for term in self.terms)
        return bool(self.medicines) or (dosed and any(_says(term, "directions") for term in self.terms))


def set_instructions_aside(clauses: list[Clause], text: str, now: datetime, *, asked_habits: bool) -> None:
    """`asked_habits` says that Juno asked what they take, which "my prescription is…" answers."""
    index = 0
    while index < len(clauses):
        if passage := _passage(clauses, index, asked_habits):
            index = clauses.index(passage.clauses[-1], index)
            if passage.prescribes and _was_obeyed(clauses, index):
                _keep_as_taken(passage)
            elif passage.prescribes:
                _keep_as_note(passage, text, now)
        index += 1


def _says(term: Term, listed: str) -> bool:
    """By any of its words, since "told me to" and "prescription for" are single terms."""
    return not word_set(listed).isdisjoint(term.words.split())


def _passage(clauses: list[Clause], index: int, asked_habits: bool) -> _Passage | None:
    clause = clauses[index]
    terms = _before_own_use(clause)
    cues = (t for at, t in enumerate(terms) if _relays(clauses, index, at) or (not asked_habits and _shows(clause, at)))
    if clause.question or not (cue := next(cues, None)):
        return None
    passage = _Passage(cue, [clause], terms)
    for following in nearby(clauses, index, 1) if terms == clause.terms else []:
        is_caption = clause.bare and not _says(cue, "sayings")
        goes_on = following.link != "stop" or is_caption or _says(following.at(0), "directions")
        if not goes_on or _before_own_use(following) != following.terms or _OBEYED.match(following.words):
            break
        passage.clauses.append(following)
        passage.terms = passage.terms + following.terms
    before = clauses[index - 1]
    trails = index and clause.link == "comma" and not passage.prescribes and not clause.has(Tag.SELF)
    if trails and _before_own_use(before) == before.terms:  # "take 10 mg of midodrine, the letter says"
        return _Passage(cue, [before, clause], before.terms + terms)
    return passage


def _relays(clauses: list[Clause], index: int, position: int) -> bool:
    """True of "the label says", "I was told to" and "cardiologist: increase…", but not of "as the doctor said"."""
    clause = clauses[index]
    term, lead = clause.at(position), clause.terms[: position + 1]
    ahead = [*clause.terms[position + 1 :], *(t for c in nearby(clauses, index, 1, reach=1) for t in c)][:3]
    directs = any(_says(other, "directions") for other in ahead)
    if any(other.words in ("as", "like") for other in lead[-4:]):
        return False
    if not _says(term, "sayings"):
        return _says(term, "prescribers") and directs and not term.has(Tag.TAKE)
    if (clause.at(position - 1).words == "i" and not term.words.startswith("was ")) or term.words.startswith("i "):
        return False  # the patient said it
    return directs or any(_says(t, "prescribers") or _says(t, "papers") or _says(t, "packaging") for t in lead)


def _shows(clause: Clause, position: int) -> bool:
    """True of "photo of my midodrine" and "my midodrine box", but not of "photo of my rash" or "a packet of salts"."""
    term, before = clause.at(position), clause.at(position - 1)
    if position == 0 and clause.words.startswith(("this is my ", "here is my ", "these are my ")):
        return clause.has(Tag.MEDICATION) and not clause.has(Tag.AGAIN, Tag.PART, Tag.DAY) and not clause.has_unknown
    if _says(term, "pictures"):
        return not clause.has(Tag.SYMPTOM, Tag.SENSATION, Tag.SITE, Tag.FOOD)
    if _says(term, "packaging"):
        serving = (before.words == "a" or before.has(Tag.NUMBER)) and term.words not in ("box", "boxes")
        return clause.has(Tag.MEDICATION) and not serving and not term.has(Tag.HEALTH, Tag.MEDICATION)
    return _says(term, "papers")


def _before_own_use(clause: Clause) -> list[Term]:
    return clause.terms[: next((at for at in range(len(clause.terms)) if _is_own_use(clause, at)), None)]


def _is_own_use(clause: Clause, position: int) -> bool:
    """True of "took" and "I take", but not of "to be taken", "I can take" or "took a photo"."""
    term, lead = clause.at(position), clause.terms[max(0, position - 3) : position]
    if any(other.words in ("be", "to", "can") or other.get(Tag.UNREAL) == "plan" for other in lead[-2:]):
        return False
    if any(_says(other, "pictures") for other in clause.terms[position + 1 : position + 3]):
        return False
    if term.words == "got my":
        return not any(_says(other, "papers") or _says(other, "packaging") for other in clause)
    if term.get(Tag.TAKE) == "dose" or term.has(Tag.MISSED) or "surely" in (term.get(Tag.LOG), term.get(Tag.CONSUME)):
        return not term.words.startswith(("skip", "miss")) or term.words.endswith("ed")
    if term.words == "had":
        return clause.has(Tag.MEDICATION, Tag.UNIT) and not any(_says(other, "papers") for other in clause)
    told = any(_says(other, "sayings") for other in lead[-1:])  # "I was told to take"
    return term.has(Tag.TAKE, Tag.ENDED) and any(other.words == "i" for other in lead) and not told


def _was_obeyed(clauses: list[Clause], last: int) -> bool:
    """As in "…so I did" and "…and I took it"."""
    for clause in [clauses[last], *nearby(clauses, last, 1, reach=1)]:
        if found := _OBEYED.search(clause.words):
            names_another = clause is not clauses[last] and clause.has(Tag.MEDICATION)
            denied = found[0].startswith(("took", "taken")) and clause.has(Tag.NOT)
            return not (names_another or denied or clause.question)
    return False


def _keep_as_taken(passage: _Passage) -> None:
    if passage.cue.stance is Stance.ASIDE:
        return
    stopped = any("stop" in term.words.split() or term.has(Tag.MISSED) for term in passage.terms)
    as_a_rule = stopped or any(term.has(Tag.HABIT) for term in passage.terms)
    for draft in passage.medicines:
        draft.set(present=not stopped)
    for term in [*passage.terms, *(draft.term for draft in passage.medicines)]:
        if term.has(Tag.MEDICATION, Tag.NUMBER, Tag.TAKE):
            term.stance = Stance.AFFIRMED
        term.personal = True
        if term.has(Tag.TAKE) and not as_a_rule:
            term.tags[Tag.TAKE] = "dose"
        elif _says(term, "directions") and not term.has(Tag.TAKE):
            term.tags[Tag.HABIT] = ""  # to increase a medicine is to change a habit


def _keep_as_note(passage: _Passage, text: str, now: datetime) -> None:
    if passage.cue.stance is not Stance.ASIDE:  # or else it is an errand, or someone else's
        last = next((c for c in reversed(passage.clauses) if c.has(Tag.MEDICATION, Tag.UNIT)), passage.clauses[-1])
        start, end = passage.terms[0].start, max(last.terms[-1].end, passage.cue.end)
        passage.clauses[0].drafts.insert(0, Draft(note(text[start:end], now)))
    for term in [*passage.terms, *(draft.term for draft in passage.medicines)]:
        if term.has(Tag.MEDICATION, Tag.NUMBER, Tag.TAKE, Tag.MISSED, Tag.ENDED):
            term.stance = Stance.ASIDE
