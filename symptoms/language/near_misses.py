"""What nearly happened did not happen. "Nearly passing out" is near fainting, and "almost crashed" only a note."""

from symptoms.language.phrases import data, word_set
from symptoms.language.terms import Tag, Term

REACH = 9  # terms between the start of a cue and its event


def join_near_misses(terms: list[Term]) -> list[Term]:
    """The cue and the event become one term, so that later steps judge whose it is and when, as for any other."""
    joined: list[Term] = []
    for term in terms:
        tags = _lesser_tags(term)
        if tags and (length := _cue_length(joined[-REACH:], term)):
            parts = [*joined[-length:], term]
            joined[-length:] = [Term(" ".join(part.words for part in parts), parts[0].start, term.end, tags)]
        else:
            joined.append(term)
    return joined


def _lesser_tags(term: Term) -> dict[Tag, str]:
    if term.has(Tag.MISSED):
        return {Tag.HEALTH: "", Tag.UNREAL: "plan"}  # nor does "I nearly forgot it" say that it was taken
    if term.get(Tag.ENDED) == "alone":
        return {Tag.PLAIN: ""}  # what has nearly gone is still there
    lesser = data("words")["near_misses"].get(term.get(Tag.SYMPTOM) or term.get(Tag.SENSATION) or term.get(Tag.MOOD))
    if lesser:
        return {Tag.SYMPTOM: lesser} | ({Tag.AMBIGUOUS: ""} if term.has(Tag.AMBIGUOUS) else {})
    return {} if lesser is None else {Tag.HEALTH: ""}


def _cue_length(before: list[Term], event: Term) -> int:
    """How many of the terms before an event say that it did not quite happen."""
    words = [term.words for term in before if not term.has(Tag.SITE)]
    places = [index for index, term in enumerate(before) if not term.has(Tag.SITE)]
    if words[-1:] == ["like"] and event.words.split()[0].endswith("ing") and before[places[-1] - 1].has(Tag.FEEL):
        return len(before) - places[-1]  # "felt like passing out"
    for end in range(len(words), 0, -1):
        for start in range(end):
            said = " ".join(word for word in " ".join(words[start:end]).split() if word not in ("my", "left", "right"))
            if said in word_set("nearly") and words[start] != "my":
                return len(before) - places[start]
        if words[end - 1] not in word_set("before_events"):
            break
    return 0
