"""What Juno's last utterance puts on the table: the things it named, and what it asked."""

from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise

from symptoms.language.amounts import attach_amounts
from symptoms.language.body import sites
from symptoms.language.clauses import split_clauses
from symptoms.language.faculties import faculty_in
from symptoms.language.mentions import find_mentions
from symptoms.language.numerals import join_numbers
from symptoms.language.phrases import data, phrases, word_map, word_set
from symptoms.language.reports import Context, Kind, Report
from symptoms.language.tagging import tag_terms
from symptoms.language.terms import EDGE, FELT, UNNAMED_MEDICINE, Clause, Draft, Tag, new_draft
from symptoms.language.tokens import tokenize
from symptoms.language.unlisted import find_unlisted_medicines
from symptoms.language.vocabulary import plain_words

LONGEST = 600  # characters; what is asked comes last


@dataclass
class Prompt:
    wants: set[str] = field(default_factory=set)  # keys of `questions` in data/words.yaml
    earlier: list[Draft] = field(default_factory=list)  # what a short answer may be about, likeliest first
    offered: list[Draft] = field(default_factory=list)  # asked about with yes or no: "Any nausea?"
    assumed: list[Draft] = field(default_factory=list)  # taken for granted: "When did the nausea start?"
    guessed: list[Draft] = field(default_factory=list)  # saved under a name that Juno is checking
    site: str = ""
    faculty: str = ""  # "How is your appetite?"
    unit: str = ""  # "How many milligrams?"
    asks: bool = False


def read_prompt(context: Context) -> Prompt:
    text = context.question[-LONGEST:]
    terms = tag_terms(join_numbers(tokenize(text)), context.own_terms)
    clauses = split_clauses(terms)
    asking = _asking_clauses(clauses, text)
    words = f" {plain_words(text[asking[0].terms[0].start :])} " if asking else ""
    prompt = Prompt({want for want, ways in _ways_to_ask().items() if any(f" {way} " in words for way in ways)})
    if any(map(_checks_a_name, asking)):
        prompt.wants |= {"medicine_name", "confirmation"}
    told = f" {plain_words(text)} "
    prompt.wants |= {want for want in ("repair", "removal") if any(f" {way} " in told for way in word_set(want))}
    prompt.asks = bool(asking)
    prompt.site = next((site.get(Tag.SITE) for clause in asking for site in sites(clause)), "")
    faculties = (term.words for clause in asking if clause.at(0).words == "how" and (term := faculty_in(clause)))
    prompt.faculty = word_map("faculties", "faculties").get(next(faculties, ""), "")
    pairs = (pair for clause in asking for pair in pairwise(clause))
    prompt.unit = next((unit.get(Tag.UNIT) for many, unit in pairs if many.words == "many"), "")
    find_mentions(clauses, context.now, asked_site=prompt.site, wants={"symptoms", "medicines"}, in_prompt=True)
    find_unlisted_medicines(clauses, context.now, asked=False)
    attach_amounts([clause for clause in clauses if clause not in asking], [], context.now)
    focus = [Draft(report) for entry_id in context.focus for report in context.recent if report.entry_id == entry_id]
    if "medicine_name" in prompt.wants:
        prompt.guessed = [d for d in focus[:1] if d.kind in FELT and f" {plain_words(d.name)} " in words]
    asked = [] if prompt.wants & {"confirmation", "others"} else [(c, draft) for c in asking for draft in c.drafts]
    stated = [draft for clause in reversed(clauses) if clause not in asking for draft in reversed(clause.drafts)]
    if context.recent or "removal" in prompt.wants:
        stated = []  # Juno's words stand in for the journal only in a dry run, or "Removed coffee" would bring it back
    if not focus:  # "You said that you have a cough. Is it worse at night?"
        prompt.assumed = [
            d
            for c in clauses
            if c not in asking and {"you", "your"} & set(c.words.split())
            for d in c.drafts
            if d.kind in FELT
        ]
        stated = [draft for draft in stated if draft not in prompt.assumed]
    for clause, draft in asked:
        if not any(
            _is_same(draft.report, known.report) for known in [*focus, *stated, *prompt.assumed, *prompt.offered]
        ):
            (prompt.assumed if _is_assumed(clause, draft, prompt) else prompt.offered).append(draft)
    unsaved = [*prompt.offered, *prompt.assumed]
    prompt.earlier = [*unsaved, *(focus or stated)]
    if not focus:
        prompt.earlier.sort(key=lambda known: not any(_is_same(known.report, draft.report) for _, draft in asked))
    if "medicine_name" in prompt.wants and not any(draft.kind is Kind.MEDICATION for draft in prompt.earlier):
        prompt.earlier.insert(0, new_draft(Kind.MEDICATION, UNNAMED_MEDICINE, EDGE, context.now))
    for draft in prompt.earlier:
        draft.earlier, draft.changed, draft.doubt, draft.term = True, False, None, replace(EDGE)
    return prompt


@cache
def _ways_to_ask() -> dict[str, list[str]]:
    return {want: list(phrases(ways)) for want, ways in data("words")["questions"].items()}


def _asking_clauses(clauses: list[Clause], text: str) -> list[Clause]:
    last_terms = {clause.sentence: clause.terms[-1] for clause in clauses}
    asks = {n for n, term in last_terms.items() if text[term.end :].lstrip(", ").startswith("?")}
    asks |= {clause.sentence for clause in clauses if clause.link == "stop" and clause.at(0).has(Tag.ASKS)}
    return [clause for clause in clauses if clause.sentence in asks]


def _checks_a_name(clause: Clause) -> bool:
    """As in "Was that prednisone?"."""
    return clause.words.startswith(("was that ", "was it ")) and len(clause.terms) == 3 and clause.has(Tag.MEDICATION)


def _is_same(one: Report, other: Report) -> bool:
    return one.kind is other.kind and (one.name == other.name or (one.name == "pain" and bool(other.site)))


def _is_assumed(clause: Clause, draft: Draft, prompt: Prompt) -> bool:
    """True in "Is the pain worse?" and "When did your knee swell?", but not in "Any pain in your knee?"."""
    before = [term for term in clause if term.start < draft.term.start]
    if draft.kind not in FELT or any(term.words in ("any", "a") for term in before[-3:]):
        return False
    if "number" in prompt.wants:
        return True
    if draft.report.site and not any(term.get(Tag.ASKS) == "open" for term in before):
        felt = next((index for index, term in enumerate(clause) if term.has(Tag.SENSATION)), 0)
        before = [term for term in clause.terms[:felt] if term.words != "your"]
    return any(term.has(Tag.KNOWN) for term in before[-3:]) and not any(term.words == "any" for term in before)
