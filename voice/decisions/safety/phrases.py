"""The small pattern language of the data files.

    (a|b c)  either        [a|b]  optional, before another word     <name>  a list from lists.yaml
    hurt*    any ending    pills? optional letter                   #       a number
    ..       up to three words that neither deny nor change the subject
    ...      up to eight words that deny nothing
    !(a|b)   the next word is none of these                         $       the end of the text

Every repeat is bounded, so matching takes time linear in the length of the text.
"""

import re
from collections.abc import Iterable

from .files import load

_LISTS: dict[str, str] = load("lists.yaml")
_SYNTAX = [
    (re.compile(written), meant)
    for written, meant in [
        (r"\s*\|\s*", "|"),
        (r"\.\.\. ", r"((?!<contrary> )\\S+ ){0,8}?"),
        (r"\.\. ", r"((?!(<contrary>|<other_part>) )\\S+ ){0,3}?"),
    ]
]


def expand(phrase: str) -> str:
    """The regular expression for a phrase."""
    for written, meant in _SYNTAX:
        phrase = written.sub(meant, phrase)
    phrase = phrase.replace("[", "((").replace("] ", ") )?").replace("*", r"\w{0,9}").replace("#", r"\d\S{0,10}")
    phrase = re.sub(r" !\(([^()]*)\)", r"(?! (\1) )", phrase).replace(" $", "(?= $)")
    phrase = re.sub(r"\((?!\?)", "(?:", phrase)
    return re.sub(r"<(\w+)>", lambda name: f"(?:{expand(_LISTS[name[1]])})", phrase)


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Match any of the phrases as whole words, from the space before the first to the end of the last."""
    return re.compile(f" (?:{'|'.join(map(expand, phrases))})(?= )")


def occurrences(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """Every match, overlapping ones too: a denied mention must not swallow a real one."""
    found: list[re.Match[str]] = []
    while match := pattern.search(text, found[-1].start() + 1 if found else 0):
        found.append(match)
    return found
