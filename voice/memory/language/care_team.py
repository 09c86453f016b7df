"""Who looks after the patient, where, and what they advised."""

import re

from voice.memory.language.clauses import Clause
from voice.memory.language.patterns import find, gist, names, opens, pattern
from voice.memory.language.people import is_name
from voice.memory.language.shapes import FactKind, Statement
from voice.memory.language.statements import stated

_ROLE = (
    r"(?:my|our|the|an?) (?P<sort><describing>)(?P<role><clinician>)"
    r"(?: s(?= <premises>| name| number| phone)| (?:that )?i (?:see|use|go to))?"
)
_BEFORE_ROLE = (
    "the <premises> (?:where|that) i see ",
    "the name of ",
    "(?:<introduces> )?",
    "<doctor>(?: ,| <be>)(?: now)? ",
)


def care_team_in(clause: Clause) -> list[Statement]:
    plain = clause.plain
    if holder := next(filter(None, (opens(opening + _ROLE, plain) for opening in _BEFORE_ROLE)), None):
        return _about_role(clause, holder) or _attended(clause)
    if doctor := opens("(?:<introduces> )?<title> (?P<surname><surname>)", plain):
        aspect = "place" if _place(clause, doctor.end()) else _other_aspect(plain[doctor.end() :].strip())
        aspect = aspect or ("name" if opens("<introduces>", plain) else "")
        return [stated(FactKind.CARE_TEAM, f"dr {doctor['surname']}: {aspect}", clause.said())] if aspect else []
    return _attended(clause)


def _attended(clause: Clause) -> list[Statement]:
    attends = opens(r"<introduces> (?:the )?(?P<place>(?!the |my |an? )(?:\w+ ){1,3}?<premises>)", clause.plain)
    return [stated(FactKind.CARE_TEAM, gist(attends["place"]), clause.said())] if attends else []


def _about_role(clause: Clause, holder: re.Match[str]) -> list[Statement]:
    role = _role(holder)
    name, place = _name(clause, holder), _place(clause, holder.end())
    aspect = _other_aspect(clause.plain[holder.end() :].strip())
    if not (name or place or aspect) and opens("<introduces> an?", clause.plain):
        aspect = "name" if "new" in holder["sort"] else "on the team"
    found = [key for key, said in (("name", name), ("place", place), (aspect, aspect)) if said]
    if len(found) == 1:
        return [stated(FactKind.CARE_TEAM, f"{role}: {found[0]}", clause.said())]
    # Apart, so that a new clinic doesn't take the doctor's name away with the old one.
    whose = f"My {clause.said(holder.start('sort'), holder.end('role'))}"
    texts = {aspect: clause.said(), "name": f"{whose} is {name}", "place": f"{whose} is {place}"}
    return [stated(FactKind.CARE_TEAM, f"{role}: {key}", texts[key]) for key in found]


def _role(holder: re.Match[str]) -> str:
    role = names("roles").get(holder["role"], holder["role"])
    sorts = [word for word in holder["sort"].split() if word not in names("no_other_one")]
    if role in names("vague_roles") and find("the|an?", holder[0]) and not sorts:
        return f"the {role}"  # it may be any of them
    return " ".join([*sorts, role])


def _name(clause: Clause, holder: re.Match[str]) -> str:
    plain = clause.plain
    if first := opens("<doctor>", plain):
        return clause.said(0, first.end())
    if opens("the <premises> (?:where|that)", plain):
        return ""
    named = pattern(
        r"(?: name)?(?: ,| <be>)?(?: now)?(?P<called> called| named)?(?: a)? (?P<name><doctor>|<proper>)"
    ).match(plain, holder.end())
    if not named:
        return ""
    is_sure = named["called"] or opens("<doctor>", named["name"]) or find("name", plain[: named.start("name")])
    is_premises = holder["role"] in names("premises") and find("<premises>|boots", named["name"])
    return clause.said(*named.span("name")) if is_sure or is_premises or is_name(clause, named.start("name")) else ""


def _place(clause: Clause, start: int) -> str:
    found = pattern(r"<leads_to_place> (?P<place>(?:at|in|on|to|from|(?<=works )out of) (?!<not_a_place>\b).+)").match(
        clause.plain, start
    )
    if found and (
        opens("<introduces>", clause.plain) or find("<be>|works|based|moved", clause.plain[: found.start("place")])
    ):
        return clause.said(*found.span("place"))
    named = pattern(r" <premises> <be> (?:called |named |the (?=\w))(?P<place>.+)").match(clause.plain, start)
    if not named and opens("the <premises> (?:where|that)", clause.plain):
        named = pattern(r" <be> (?:called )?(?P<place>.+)").match(clause.plain, start)
    if not named and (bare := pattern(r" <premises> <be> (?P<place>.+)").match(clause.plain, start)):
        named = bare if is_name(clause, bare.start("place")) or find("<premises>", bare["place"]) else None
    return f"at {clause.said(*named.span('place'))}" if named else ""


def _other_aspect(rest: str) -> str:
    if opens(r"(?:phone )?number <be>", rest):
        return "number"
    if opens("<has_left>", rest):
        return "name"
    if advice := opens(r"(?:, )?(?:<doctor> (?:, )?)?<advises>(?= \w+ \w+)", rest):
        return gist(rest[advice.end() :])
    return "manner" if opens("<manner>", rest) else ""
