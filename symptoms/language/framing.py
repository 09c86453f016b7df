"""What a clause is, taken whole: a question, a memory, or talk of something other than the patient."""

from symptoms.language.phrases import word_map, word_set
from symptoms.language.spelling import is_word, similar_medicine
from symptoms.language.terms import EDGE, FINDINGS, TIMES, Clause, Tag
from symptoms.language.vocabulary import is_event

_LINKING_VERBS = ("is", "are", "was", "were", "has", "have", "had", "keeps")


def has_unrelated_subject(clause: Clause) -> bool:
    """As in "the landlord has a fever" and "my car is coughing", but not "work was all headaches for me"."""
    if _opens_with_a_name(clause):
        return True
    verb = next((index for index, term in enumerate(clause) if term.has(Tag.VERB)), 0)
    subject = clause.terms[:verb]
    if clause.at(verb).words not in _LINKING_VERBS or clause.has(Tag.SELF, Tag.LOG):
        return False
    if subject and subject[-1].has(Tag.THING):
        subject = [term for term in subject if not term.has(Tag.MINE, Tag.IT)]
    own = any(term.has(Tag.MINE, Tag.IT, Tag.PREPOSITION, Tag.NUMBER, *FINDINGS, *TIMES) for term in subject)
    own |= any(term.has(Tag.MINE) for term in clause.terms[verb:])
    own |= clause.has(Tag.SITE) and not clause.has(Tag.THING)
    own |= any(term.words in word_map("faculties", "faculties") for term in subject)
    return any(term.unknown for term in subject) and not own and clause.at(verb - 1).words != "there"


def _opens_with_a_name(clause: Clause) -> bool:
    """As in "Siobhan fainted". Speech has no capitals to go by, so a name is a word that is not English."""
    name, verb = clause.at(0), clause.at(1 + (clause.at(1).words in ("just", "also", "still")))
    if name.tags or is_word(name.words) or clause.has(Tag.SELF, Tag.MINE) or similar_medicine(name.words)[1]:
        return False
    happened = is_event(verb.get(Tag.SYMPTOM)) or verb.words in ("crashed", "slept", "got", "gets", "woke", "woke up")
    return happened or verb.has(Tag.TAKE, Tag.FEEL, Tag.CONSUME, Tag.MISSED, Tag.UNABLE, Tag.DID)


def modifies(clause: Clause, position: int) -> bool:
    """As in "the migraine clinic" and "a painful conversation"."""
    term, noun = clause.at(position), clause.at(position + 1)
    if noun.words in word_set("sorted_nouns") and term.has(Tag.SYMPTOM, Tag.SENSATION, Tag.MOOD):
        return noun.words != "doctor" or clause.at(position - 1).words in ("my", "the")
    is_noun = noun.unknown and not noun.words.endswith(("ed", "ing", "ly", "s")) and clause.at(position + 2) is EDGE
    return is_noun and clause.at(position - 1).words in ("a", "an") and term.has(Tag.SENSATION)


def is_taken_for_granted(clause: Clause, position: int) -> bool:
    """A wish or a question may still tell of a symptom: "I wish this nausea would stop", "why am I so tired?"."""
    if not clause.at(position).has(Tag.SYMPTOM, Tag.SENSATION, Tag.SITE):
        return False
    if clause.at(0).get(Tag.ASKS) == "open":
        own = clause.at(2).words in ("i", "my") and clause.at(1).words in ("am", "is", "are", "do", "does")
        return clause.at(0).words == "why" and own
    for term in reversed(clause.terms[max(0, position - 3) : position]):
        if term.words in ("this", "these"):
            return not (clause.question and clause.at(1) is term)  # "is this flu?"
        if term.words in ("a", "an") or not term.has(Tag.RATING, Tag.SENSATION, Tag.SITE, Tag.PLAIN):
            break
    return False


def asks(clause: Clause) -> bool:
    first = next((term for term in clause if term.has(Tag.ASKS) or not term.has(Tag.PLAIN, Tag.INTENT)), None)
    if not first or not first.has(Tag.ASKS):
        return (
            clause.question_mark and clause.link == "stop" and len(clause.terms) < 3 and clause.has(*FINDINGS)
        )  # an echo
    if first.get(Tag.ASKS) == "open":
        return clause.link != "" or clause.question_mark
    if clause.has(Tag.LOG, Tag.NOTE, Tag.RETRACT) and first.get(Tag.ASKS) == "verb":
        return False  # "can you log…" is a request
    after = clause.at(clause.terms.index(first) + 1)
    if clause.at(clause.terms.index(first) - 1).words in ("there", "here", "thing", "stuff", "all"):
        return False
    if after.words in ("i", "you", "there", "it", "we"):
        return after.words != "it" or first.words not in ("did", "have")
    names_subject = after.has(Tag.MINE, Tag.KNOWN, Tag.NUMBER, *FINDINGS) or after.unknown
    return clause.link == "stop" and (clause.question_mark or (first.get(Tag.ASKS) == "verb" and names_subject))


def is_long_ago(clause: Clause) -> bool:
    for index, term in enumerate(clause):
        years_ago = term.get(Tag.UNIT) in ("decades", "years", "months") and clause.at(index + 1).has(Tag.AGO)
        in_year = term.words == "in" and 1900 < (clause.at(index + 1).number or 0) < 2100
        if term.has(Tag.LONG_AGO) or years_ago or in_year:
            return not clause.has(Tag.ONSET) and clause.link != "since"
    return False


def is_present(clause: Clause) -> bool:
    return any(term.get(Tag.VERB) == "present" or term.has(Tag.UNABLE) for term in clause)
