"""The patient's own words, turned round to be said back to them."""

import re

_SWAPS = {
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "i'm": "you're",
    "im": "you're",
    "i've": "you've",
    "ive": "you've",
    "i'll": "you'll",
    "i'd": "you'd",
    "we": "you",
    "us": "you",
    "our": "your",
    "ours": "yours",
    "ourselves": "yourselves",
    "we're": "you're",
    "we've": "you've",
    "we'll": "you'll",
    "we'd": "you'd",
    # Whoever the patient calls "you" is Juno.
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
    "you're": "I'm",
    "you've": "I've",
    "you'll": "I'll",
    "you'd": "I'd",
}
_AGREEMENT = {"am": "are", "was": "were", "wasn't": "weren't", "wasnt": "weren't"}
_AS_JUNO = {"are": "am", "were": "was", "weren't": "wasn't"}
_WORD = re.compile(r"[^\W_]+(?:['’/-][^\W_]+)*")
_KEEPS_SUBJECT = re.compile(r"\w+ly|also|still|just|never|always|often|now|then|too|once|sometimes|and|but")
_BEFORE_SUBJECT = re.compile(r"|and|but|so|because|if|when|that|what|how|think|wish|hope|do|did|can|could|would|will")
_STARTS_SENTENCE = re.compile(r"(?<=[.!?] )y(?=ou)")
_REQUEST = re.compile(
    r"(?:please )?(?:(?P<not>don['’]?t|do not|never) (?:ever )?(?=call|ask|mention|bring|talk)"
    r"|(?=call you\b|stop \w+ing|keep (?:my|the) (?:answers|replies|questions)))"
)
_NUMBERED = re.compile(r"type|class|stage|grade|phase|chiari")
_NAME_FIRST = re.compile(
    r"(?:Dr|Doctor|Mr|Mrs|Ms|Miss|Prof|Professor|St|\w+day)\b|\w+[A-Z]|[A-Z]\d|\w+ [A-Z][a-z]"
    r"|\w+(?:['’]s| is| was) (?:my|our)\b(?!.*trigger)|\w+ and I\b|\w+,? (?:my|our) \w+,|Ehlers|Raynaud|Crohn|Lyme"
)
_NO_NAME = re.compile(
    r"(?:the|a|an|it|this|that|there|he|she|they|his|her|their|on|in|at|call|see|\w+ing|you\w*)\b", re.IGNORECASE
)


def to_second_person(text: str) -> str:
    """Fit to follow "You told me that": it starts in lower case, unless with a name."""
    text = text.strip()
    said = ["", *(word.lower().replace("’", "'") for word in _WORD.findall(text))]
    places = iter(range(1, len(said)))
    turned = _WORD.sub(lambda word: _turned(word[0], said, next(places)), text)
    turned = _STARTS_SENTENCE.sub("Y", turned)
    if turned.startswith(("I ", "I'")) or (_NAME_FIRST.match(text) and not _NO_NAME.match(turned)):
        return turned
    return turned[:1].lower() + turned[1:]


def as_a_request(turned: str) -> str:
    """Fit to follow "You asked me", if the words tell Juno to do something. Otherwise empty."""
    request = _REQUEST.match(turned)
    return f"{'not ' if request['not'] else ''}to {turned[request.end() :]}" if request else ""


def _turned(word: str, said: list[str], index: int) -> str:
    plain, before = said[index], said[index - 1]
    if word in ("ME", "US") or (plain == "i" and _NUMBERED.fullmatch(before)):
        return word
    if plain == "me" and said[index + 1 : index + 2] == ["cfs"]:
        return word
    if plain == "you":
        return "I" if _BEFORE_SUBJECT.fullmatch(before) else "me"
    if plain in _AS_JUNO and before == "you":
        return _AS_JUNO[plain]
    if plain in _AGREEMENT and _subject_is_i(said, index):
        return _AGREEMENT[plain]
    return _SWAPS.get(plain, word)


def _subject_is_i(said: list[str], verb: int) -> bool:
    """As in "I really was", "was I", and "I have POTS and am housebound"."""
    if said[verb + 1 : verb + 2] == ["i"] and _BEFORE_SUBJECT.fullmatch(said[verb - 1]):
        return True
    if said[verb - 1] in ("and", "but"):
        return said[verb] == "am" or said[1] in ("i", "i'm", "i've")
    nearest = (index for index in range(verb - 1, max(verb - 4, 0), -1) if not _KEEPS_SUBJECT.fullmatch(said[index]))
    subject = next(nearest, 0)
    return said[subject] == "i" and not _NUMBERED.fullmatch(said[subject - 1])
