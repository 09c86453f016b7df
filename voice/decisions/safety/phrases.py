"""The small pattern language of the data files: regular expressions over whole words.

    (a|b c)  either          [a|b]   optional, before another word    <name>  a list from lists.yaml
    hurt*    any ending      pills?  optional letter                  #       a number
    ..       up to three words that neither deny nor name another part of the body
    ...      up to eight words that deny nothing
    a && b   both, in either order, up to eight words apart
    !(a|b)   the next word is none of these                           $       the end of a clause
    ~(a|b)5  up to five words, none of them these                     +(a|b)5 up to five of these

Every repeat is bounded, so matching takes time linear in the length of the text.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache

from .files import load

_LISTS: dict[str, str] = load("lists.yaml")
_SYNTAX = [
    (re.compile(written), meant)
    for written, meant in {
        r"\s*\|\s*": "|",
        r"^(.+) && (.+)": r"\1 ~(<denying>)8 \2|\2 ~(<denying>)8 \1",
        r"\.\.\. ": "~(<contrary>)8 ",
        r"\.\. ": "~(<contrary>|<other_part>)3 ",
        r"\[": "((",
        r"\] ": ") )?",
        r"\+\(([^()]*)\)(\d+) ": r"((\1) ){0,\2}",
        r"~\(([^()]*)\)(\d+) ": r"((?!(\1) )\\S+ ){0,\2}?",
        r" !\(((?:[^()]|\([^()]*\))*)\)": r"(?! (\1) )",
        r"\$": r"(?=\\Z|<next_clause> )",
        r"\*": r"\\w{0,9}",
        "#": r"\\d\\S{0,10}",
        r"\((?!\?)": "(?:",
    }.items()
]


@cache
def expand(phrase: str) -> str:
    """The regular expression for a phrase."""
    for written, meant in _SYNTAX:
        phrase = written.sub(meant, phrase)
    return re.sub(r"<(\w+)>", lambda name: f"(?:{expand(_LISTS[name[1]])})", phrase)


class Phrases:
    """Any of several phrases. A match runs from the space before its first word to the end of its last."""

    def __init__(self, phrases: Iterable[str | list[str]]) -> None:
        # An inner list is one that the YAML shares between signs.
        flat = [phrase for item in phrases for phrase in ([item] if isinstance(item, str) else item)]
        self.pattern = re.compile(f" (?:{'|'.join(map(expand, flat))})(?:(?= )|(?<= ))")

    def occur_in(self, text: str) -> bool:
        return bool(self.pattern.search(text))

    def begin(self, text: str) -> bool:
        return bool(self.pattern.match(text))

    def matches(self, text: str, start: int = 0, end: int = sys.maxsize) -> Iterator[re.Match[str]]:
        """Overlapping ones too: a denied mention must not swallow a real one."""
        while match := self.pattern.search(text, start, end):
            yield match
            start = match.start() + 1
