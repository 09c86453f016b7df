"""What helps, and what makes things worse."""

from symptoms.language.reports import Kind
from symptoms.language.vocabulary import canonical_name
from voice.memory.language.clauses import Clause
from voice.memory.language.patterns import find, gist, opens, pattern
from voice.memory.language.shapes import FactKind, Statement
from voice.memory.language.statements import stated

LONGEST_CAUSE = 10  # words
_WORDINGS = (
    r"(?:the (?:only |one |best |main )?thing that|what) (?:<adverb> )*"
    r"(?:<relieves>|works|<worsens>)(?P<effect>.*?) is (?P<cause>.+)",
    r"(?:it|that) (?:<adverb> )*(?:helps|is (?:\w+ )?(?:better|worse)) (?P<effect>)(?:to|when|if) (?P<cause>.+)",
    r"(?:my |the )?(?P<effect>(?:\w+ ){1,3}?)(?:<adverb> )*<varies> (?:<depending>) (?P<cause>.+)",
    r"i (?=(?:\w+ )?(?:always|usually|tend to|often)|.* (?:whenever|every time|if)\b"
    r"|(?:feel|do) (?:\w+ ){0,2}(?:better|worse)|crash|flare)(?:<adverb> )*"
    r"(?P<effect>(?:get|feel|crash|flare|faint|sleep|do)\b.*?) ?\b<depending> (?P<cause>.+)",
    r"(?:whenever|every time|if|when) (?P<cause>i .+?)(?: ,)? i (?:<adverb> )*"
    r"(?P<effect>(?:crash|flare|(?:get|feel|sleep)(?= \w)).*)",
    r"(?P<cause>.+?) <be> (?:<adverb> )*(?:an?|my|one of my|the) (?:\w+ )?triggers?(?P<effect>.*)",
    r"my (?:\w+ )?triggers? <be> (?P<effect>)(?P<cause>.+)",
    r"i (?:can not|do not) (?:tolerate|handle|cope with|do well (?:in|with|on)) (?P<effect>)(?P<cause>.+)",
    r"(?:i think (?:that )?)?(?P<cause>.+?) (?:<auxiliary> |<adverb> )*<acts>\b(?P<effect>.*)",
)


def helps_in(clause: Clause) -> list[Statement]:
    found = next(filter(None, (pattern(f"{wording}$").match(clause.plain) for wording in _WORDINGS)), None)
    if not found or find("<passing>", clause.plain) or not _is_a_cause(found["cause"]):
        return []
    if find("<not_an_effect>", found["effect"]):
        return []
    is_ailment = _symptom(found["effect"]) or find("<ailment>|everything|things|sleep|it|i", found["effect"])
    if find("<varies>", clause.plain[found.end("effect") : found.start("cause")]) and not is_ailment:
        return []  # "traffic is worse in the mornings"
    effect = " ".join(word for word in found["effect"].split() if not opens("<degree>$", word))
    return [stated(FactKind.HELPS, f"{gist(found['cause'])}: {_symptom(effect) or gist(effect)}", clause.said())]


def _is_a_cause(cause: str) -> bool:
    return bool(gist(cause)) and len(cause.split()) <= LONGEST_CAUSE and not opens("<not_a_cause>", cause)


def _symptom(words: str) -> str | None:
    return canonical_name(Kind.SYMPTOM, gist(words))
