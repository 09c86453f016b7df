"""Makes a clause stand alone: "she" and "it" get their nouns, and a short answer gets its question."""

from dataclasses import replace

from voice.memory.language.clauses import Clause
from voice.memory.language.patterns import find, names, opens, pattern
from voice.memory.language.threads import matter_in

REACH = 2  # clauses to look back
LONGEST_ANSWER = 8  # words
# Juno's question, what a bare answer to it looks like, and the words that go before and after that answer.
_ANSWERS = (
    (r"what (?:should|shall|can|do) i call you|what would you like me to call you", r"<sort>$", "Call me", ""),
    (r"(?:who is|what is the name of) your (?P<x><describing><who>)$", "<doctor>|<sort>$", "My {} is called", ""),
    (r"what is your (?P<x><describing><who>) (?:called|s name)$", "<doctor>|<sort>$", "My {} is called", ""),
    (r"when is (?:your|the) (?P<x>.*<event>)$", "<date>", "My {} is", ""),
    (r"how did (?:the|your|\w+ s) (?P<x>.+) go$", "<verdict>$", "My {} went", ""),
    (r"(?:what|anything that|does anything) (?:\w+ )?helps?(?: with)?(?: it| that)?$", "<remedy>", "", "helps"),
    (r"allergies|allergic to", r"(?!.*\b(?:<ailment>|\d))<remedy>", "I'm allergic to", ""),
    (r"(?:any|what|which) (?:\w+ ){0,2}(?:conditions|diagnoses)", r"<conditions>", "I have", ""),
)


def standing_alone(clauses: list[Clause], question: Clause | None) -> list[Clause]:
    resolved = [question] if question else []
    for index, clause in enumerate(clauses):
        if question and index == 0:
            clause = _as_answer(clause, question)
        before = resolved[-REACH:]
        resolved.append(_with_thing(_with_person(clause, before), before))
    return resolved[bool(question) :]


def _as_answer(clause: Clause, question: Clause) -> Clause:
    if len(clause.words) > LONGEST_ANSWER or clause.question_mark:
        return clause
    opening = pattern("(?:(?:it|that) (?:is|was) |just )?").match(clause.plain)
    start = opening.end() if opening else 0
    for asks, answers, before, after in _ANSWERS:
        if (asked := find(asks, question.plain)) and opens(answers, clause.plain[start:]):
            topic = question.said(*asked.span("x")) if asked.groupdict() else ""
            whole = clause.reworded(0, start, before.format(topic))
            return whole.reworded(len(whole.plain), len(whole.plain), after)
    return clause


def _with_person(clause: Clause, before: list[Clause]) -> Clause:
    """Only when one person alone has been named, and could be a "she" or a "he"."""
    pronoun = opens("(?:she|he|her|his)(?= \\w)", clause.plain) or find(
        "(?<=seeing )(?:her|him)|(?<=see )(?:her|him)", clause.plain
    )
    if not pronoun:
        return clause
    for earlier in reversed(before):
        people = list(
            pattern(r"\b(?:my|our|your|the|an?) (?P<who><describing><who>)\b(?<!clinic)(?<!hospital)").finditer(
                earlier.plain
            )
        )
        people = people or list(pattern(r"\b(?P<who><doctor>)").finditer(earlier.plain))
        if len(people) == 1 and _could_be(people[0]["who"], pronoun[0]):
            who = earlier.said(*people[0].span("who"))
            who = names("roles").get(who, who) if who.endswith(("ology", "therapy", "iatry")) else who
            who = who if opens("<doctor>", people[0]["who"]) else f"my {who}"
            is_possessive = pronoun.start() == 0 and pronoun[0] in ("her", "his")
            return clause.reworded(*pronoun.span(), f"{who}'s" if is_possessive else who)
        if people:
            break
    return clause


def _could_be(who: str, pronoun: str) -> bool:
    relation = names("relations").get(who.rpartition(" ")[2], "")
    return relation not in names("men" if pronoun in ("she", "her") else "women")


def _with_thing(clause: Clause, before: list[Clause]) -> Clause:
    it = find("<it_happens>", clause.plain)
    if it and before and (matter := matter_in(before[-1])):
        label = matter.label.replace("your", "my")
        return clause.reworded(*it.span(), f"my {label}")
    they = opens("they(?= (?:can|will|want to) see me)", clause.plain)
    if they and before and (caller := find("(?:(?:my|the) )?<clinician>", before[-1].plain)):
        return clause.reworded(*they.span(), before[-1].said(*caller.span()))
    the = opens("the(?= <premises> is)", clause.plain)
    if the and before and (holder := opens("my <describing><clinician>", before[-1].plain)):
        return clause.reworded(*the.span(), f"{before[-1].said(*holder.span())}'s")
    it = opens("it(?= is (?:now )?(?:<doctor>|called|at))", clause.plain)
    if it and before and (role := find("(?:<sort> )?<clinician>$", before[-1].plain)):
        return clause.reworded(*it.span(), f"my {before[-1].said(*role.span())}")
    it = opens("(?:it|that|they)(?= (?:<adverb> |<auxiliary> )*<acts>\\b)", clause.plain)
    if it and before and (tried := opens(r"<tries> (?P<thing>(?:\w+ ?){1,5})$", before[-1].plain)):
        thing = clause.reworded(*it.span(), before[-1].said(*tried.span("thing")))
        return replace(thing, words=(replace(thing.words[0], start=before[-1].start), *thing.words[1:]))
    return clause
