"""Whether a model's sentence is one that the practice doctor may say."""

import re

from voice.calls.rehearsal.script.data import data
from voice.engines.chat.guard import CONDITIONS, MEDICINE


def _compiled(group: str) -> re.Pattern[str]:
    patterns = "|".join(pattern for patterns in data("guard")[group].values() for pattern in patterns)
    patterns = patterns.replace("<condition>", f"({'|'.join(CONDITIONS)})s?").replace("<medicine>", MEDICINE.pattern)
    return re.compile(rf"\b({patterns})\b")


_ALWAYS, _STATED = _compiled("always"), _compiled("stated")
_STAGE_DIRECTION = re.compile(r"[*_#`<>\[\](){}]|://|^\W*(doctor|dr|gp|patient|juno|narrator)[\w .]{0,15}:")
_ONLY_ASKS = re.compile(
    r"((and|so|now|but|right|okay),? )*(how|what|which|when|who|did|do|does|have|has|are|were|is|was|any\w*)\b[^.;:]*\?"
)


def is_in_role(sentence: str) -> bool:
    """In the first person, with no narration, diagnosis, advice on treatment, or outcome."""
    text = " ".join(sentence.lower().replace("’", "'").split())
    if _STAGE_DIRECTION.search(text) or _ALWAYS.search(text):
        return False
    return bool(_ONLY_ASKS.fullmatch(text)) or not _STATED.search(text)
