"""What a patient's words say about whose turn it is."""

import re
from importlib.resources import files

import yaml
from rapidfuzz import fuzz

_CUES = {
    name: frozenset(phrases)
    for name, phrases in yaml.safe_load(files(__package__).joinpath("cues.yaml").read_text(encoding="utf-8")).items()
}
_LONGEST_CUE = 4
_CLOCK_TIME = re.compile(r"\d ?a\.? ?m\W*$", re.IGNORECASE)
_DOSE_WITHOUT_MEDICINE = re.compile(r"\b(took|taken|had)( about| another)? \d[\d.]*( ?(mg|milligrams?|micrograms?))?$")
_MOST_BACKCHANNEL_WORDS = 3
_LEAST_ECHO_WORDS = 3
_MOST_OPENING_WORDS = 7
_LEAST_REPORT_WORDS = 3
_ALIKE = 88
_REQUEST = re.compile(
    r"\W*(please )?(how (many|much|often)|what was|when (did|was)|(can|could) you"
    r"|compare|list|make|remind|share|delete|cancel|never ?mind)\b",
    re.IGNORECASE,
)


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:['.]\w+)*", text.lower().replace("’", "'"))


def is_finished(text: str) -> bool:
    """Whisper puts a full stop after almost anything, so the last words count for more than the punctuation."""
    words = words_of(text)
    endings = {" ".join(words[-length:]) for length in range(1, _LONGEST_CUE + 1)}
    if text.rstrip().endswith(("...", "…", ",", "-")) or endings & _CUES["fillers"]:
        return False
    if endings & _CUES["whole_endings"] or _CLOCK_TIME.search(text[-12:]) or text.rstrip().endswith("?"):
        return not endings & _CUES["dangling_endings"]
    dangles = endings & (_CUES["dangling"] | _CUES["dangling_endings"])
    return not dangles and not _DOSE_WITHOUT_MEDICINE.search(" ".join(words[-5:]))


def leads_to_more(text: str) -> bool:
    return is_only_an_opening(text) or _is_a_bare_report(text)


def _is_a_bare_report(text: str) -> bool:
    """Such as "I have a migraine" or "I took my tablet". A breath often comes between that and its number."""
    words = words_of(text[:200])
    if len(words) < _LEAST_REPORT_WORDS or re.search(r"[\d,?]", text) or is_command(text):
        return False
    return _CUES["numbers"].isdisjoint(words) and not sounds_like_a_request(text)


def is_only_an_opening(text: str) -> bool:
    """Such as "When I stood up", "This morning" or "My back pain"."""
    words = words_of(text[:200])
    if not words or len(words) > _MOST_OPENING_WORDS or "," in text or "?" in text:
        return False
    if any(" ".join(words[:length]) in _CUES["clause_openers"] for length in range(1, _LONGEST_CUE + 1)):
        return True
    return words[0] in _CUES["phrase_openers"] and (
        len(words) <= 2 or (len(words) == 3 and words[-1] in _CUES["subject_endings"])
    )


def is_only_filler(text: str) -> bool:
    return set(words_of(text)) <= _CUES["fillers"]


def is_backchannel(text: str) -> bool:
    words = words_of(text)
    return len(words) <= _MOST_BACKCHANNEL_WORDS and set(words) <= _CUES["backchannels"]


def is_command(text: str) -> bool:
    words = [word for word in words_of(text) if word not in _CUES["backchannels"] | {"no", "actually"}]
    return any(" ".join(words[:length]) in _CUES["commands"] for length in range(1, _LONGEST_CUE + 1))


def is_pardon(text: str) -> bool:
    words = [word for word in words_of(text[:200]) if word not in _CUES["fillers"] | {"can", "could", "please"}]
    return re.sub(r"^(sorry )?(you )?(?=.)", "", " ".join(words)) in _CUES["pardons"]


def repeats(text: str, juno_said: str, *, loosely: bool) -> bool:
    """Echo that wasn't known by its sound. `loosely` is for an engine that can't try: it allows for mishearing."""
    words, junos = words_of(text), " ".join(words_of(juno_said))
    heard = " ".join(words)
    if loosely and len(words) >= 2 * _LEAST_ECHO_WORDS and len(heard) <= len(junos):
        return fuzz.partial_ratio(heard, junos) >= _ALIKE
    return len(words) >= _LEAST_ECHO_WORDS and f" {heard} " in f" {junos} "


def sounds_like_a_request(text: str) -> bool:
    """A guess, for the moment before the turn is decided."""
    return text.rstrip().endswith("?") or bool(_REQUEST.match(text))
