"""Requests to recall, to remember and to forget."""

from dataclasses import dataclass

from voice.memory.language.clauses import Clause
from voice.memory.language.patterns import find, opens, pattern
from voice.memory.language.people import is_name
from voice.memory.language.shapes import Ask


@dataclass(frozen=True)
class Request:
    ask: Ask
    about: str = ""
    begins: int = 0  # where, in the clause's plain words, the thing to remember begins


def request_in(clause: Clause, *, question: str, alone: bool) -> Request | None:
    """`question` is Juno's, in plain words. `alone` says that the turn has no other clause."""
    return _forgetting(clause, question, alone) or _recalling(clause) or _remembering(clause)


def _forgetting(clause: Clause, question: str, alone: bool) -> Request | None:
    """It can't be undone, so anything that could be the patient's own forgetting is left out."""
    plain = clause.plain
    if not opens("<kindly>(?:<erase>|<do_not_keep>)", plain):
        return None
    addressed = bool(find("please|juno|you", f"{clause.lead} {plain}"))
    if not (addressed or clause.starts_sentence or find("actually|no|wait|sorry|oh|scratch", clause.lead)):
        return None  # "I get foggy and forget everything"
    if not addressed and opens("do not remember", plain) and find("<tests_memory>", question):
        return None
    if opens("<forget_all>$", plain) and (addressed or alone or not opens("forget everything$", plain)):
        return Request(Ask.FORGET_ALL)
    if opens("<forget_that>$", plain):
        return Request(Ask.FORGET_THAT)
    if told := opens("<forget_told>", plain):
        about = plain[told.end() :].strip()
        return (
            Request(Ask.FORGET_THAT)
            if about in ("that", "it", "this")
            else _about(Ask.FORGET_ABOUT, clause, told.end())
        )
    bare = opens("<kindly>(?:forget(?: all)?(?: about| that)?|stop remembering|do not remember that)", plain)
    if not bare or find("<own_forgetting>", rest := plain[bare.end() :].strip()):
        return None
    # "Forget the gym, I can hardly stand" is a figure of speech.
    is_meant = (
        addressed
        or (alone and opens(r"my|i|the (?:\w+ )?<event>", rest))
        or (alone and rest.isalpha() and is_name(clause, bare.end()))
        or opens(r"<someone>|<conditions>|i (?:have|am)", rest)
    )
    return _about(Ask.FORGET_ABOUT, clause, bare.end()) if is_meant else None


def _about(ask: Ask, clause: Clause, start: int) -> Request | None:
    return Request(ask, about) if (about := clause.said(start)) else None


def _recalling(clause: Clause) -> Request | None:
    plain = clause.plain
    if opens("<recall_all>$", plain):
        return Request(Ask.RECALL_ALL)
    if opens("<last_call>$", plain):
        return Request(Ask.LAST_CALL)
    if told := opens("<recall_told>", plain):
        if find("(?<!about )<journal_figure>", plain):
            return None
        return Request(Ask.RECALL, _topic(clause, told.end()))
    asked = opens("<prompting>?(?P<question><wh>|<inverted>)", plain)
    if not asked or find("<journal_figure>|<advice>|<about_juno>", plain[asked.start("question") :]):
        return None
    prompted = asked.start("question") > 0
    if not (prompted or clause.question_mark or opens("<plainly_asks>", plain)):
        return None  # "when I see my GP I get nervous"
    who = pattern(r"who is (?=\w+$)").match(plain)
    if (
        (who and is_name(clause, who.end()))
        or find("<own_matter>", plain)
        or (prompted and find("my|i", plain[asked.end() :]))
    ):
        opening = opens(r"<prompting>?(?:<wh> )?(?:(?:is|are|was|were|am|do|does|did|have|has) )?", plain)
        return Request(Ask.RECALL, _topic(clause, opening.end() if opening else 0))
    return None


def _topic(clause: Clause, start: int) -> str:
    again = pattern(r"(?: ,)? (?:again|before|already|earlier)$").search(clause.plain, start)
    return clause.said(start, again.start() if again else None)


def _remembering(clause: Clause) -> Request | None:
    """With no `about`, it points back: "My sister is Anna. Remember that"."""
    if opens("<kindly>(?:remember|do not forget) (?:that|this)<ending>$", clause.plain):
        return Request(Ask.REMEMBER)
    asked = pattern("<remember>").match(clause.plain)
    if not asked or (not find("that", asked[0]) and opens("<not_to_keep>", clause.plain[asked.end() :])):
        return None
    if clause.question_mark and not opens("(?:can|could|will|would) you", clause.plain):
        return None
    carried_on = clause.lead in ("and", "then", "and then") and not clause.starts_sentence
    if carried_on and not opens("remember that|<kindly>(?<=you )remember|please", clause.plain):
        return None  # "I try to stop and remember my limits"
    return Request(Ask.REMEMBER, clause.said(asked.end()), asked.end())
