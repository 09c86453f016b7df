"""What is still to happen, or to be heard back about, and its ending."""

import re
from dataclasses import dataclass, replace
from datetime import date

from voice.memory.language.clauses import Clause
from voice.memory.language.dates import Day, coming_day
from voice.memory.language.patterns import find, gist, names, opens
from voice.memory.language.shapes import FactKind, Statement
from voice.memory.language.statements import LONGEST_NAME, shortened, stated


@dataclass(frozen=True)
class Matter:
    subject: str
    label: str


def threads_in(clause: Clause, today: date) -> list[Statement]:
    plain = clause.plain
    if find("<not_a_thread>", plain) or opens("<someone_elses>", plain) or not (matter := matter_in(clause)):
        return []
    day = coming_day(clause, today)
    thread = replace(
        stated(FactKind.THREAD, matter.subject, clause.said()), label=shortened(matter.label, LONGEST_NAME)
    )
    is_moved = bool(find("<rearranged>", plain))
    if find("<over>", plain) and not (is_moved or find("<awaited>|<not_yet>", plain)):
        return [replace(thread, closes=True)]
    if day and (is_moved or find("<arranged>|<awaited>", plain) or not find("<past>", plain)):
        return [replace(thread, text=stated(FactKind.THREAD, "", _dated(clause, day)).text, due_on=day.on)]
    return [thread] if is_moved or find("<awaited>|<arranged>|<upcoming>|<not_yet>", plain) else []


def _dated(clause: Clause, day: Day) -> str:
    follows_preposition = clause.plain[: day.start].endswith((" to ", " for ", " until ", " till ", " by "))
    wording = day.wording.partition(" ")[2] if follows_preposition else day.wording
    part = find("morning|afternoon|evening", clause.plain[day.start : day.end])
    return clause.reworded(day.start, day.end, f"{wording} in the {part[0]}" if part else wording).said()


def matter_in(clause: Clause) -> Matter | None:
    """In "seeing my GP about my MRI results", it is the appointment."""
    if topic := find("about|to discuss|to go over|to talk about", clause.plain):
        before = replace(clause, words=clause.between(0, topic.start()))
        if before.words and (appointment := _appointment(before)):
            return appointment
    return _procedure(clause) or _appointment(clause) or _occasion(clause) or _awaited(clause)


def _procedure(clause: Clause) -> Matter | None:
    found = find(r"(?:(?P<sort><sort>) )??(?P<name><procedures>)(?<!gp surgery)(?<!the surgery)s?", clause.plain)
    found = found or find(r"(?P<sort>)(?P<name>blood)(?= results)", clause.plain)
    if not found or (found["name"] == "referral" and find("<clinician>", clause.plain)):
        return None
    name = names("procedures").get(found["name"], "blood test")
    label = f"{clause.said(*found.span('sort'))} {name}" if found["sort"] else name
    subject = label if name in names("vague_procedures") else name
    if find("results?|(?:came|come|are|is) back", clause.plain):
        return Matter(f"{subject} results", f"{label} results")
    return Matter(subject, label)


def _appointment(clause: Clause) -> Matter | None:
    plain = clause.plain
    if not find("<meeting>", plain):
        return None
    noun = "referral" if find("<referred>", plain) else "appointment"
    # In "my GP referred me to a neurologist", it is the neurologist who is waited for.
    rest = referred.end() if (referred := find("(?:referred|referring|sending|booked) me", plain)) else 0
    if role := find(r"(?:(?P<sort><sort>) )??(?!doctor <surname>)(?P<role><clinician>)s?", plain[rest:]):
        name = names("roles").get(role["role"], role["role"])
        if role["sort"] and name in names("vague_roles"):
            name = f"{clause.said(rest + role.start(), rest + role.end('sort'))} {name}"
        return Matter(f"{name} appointment", f"{_field(name)} {noun}")
    if doctor := find("<title> (?P<surname><surname>)", plain):
        return Matter(f"dr {doctor['surname']} appointment", f"appointment with {clause.said(*doctor.span()).title()}")
    if visit := find(r"(?:(?P<sort><sort>) )?<visits>", plain):
        if visit[0].endswith("visit") and not visit["sort"]:
            return None
        label = clause.said(*visit.span())
        return Matter(f"{visit['sort'] or ''} appointment".strip(), label)
    return None


def _field(role: str) -> str:
    return "doctor's" if role == "doctor" else re.sub("(?<=olog)ist$|(?<=iatr)ist$|(?<=^therap)ist$", "y", role)


def _occasion(clause: Clause) -> Matter | None:
    plain = clause.plain
    if found := find(r"(?:(?P<sort><sort>) )?(?P<name><occasions>)(?<!am hearing)(?<!am meeting)", plain):
        return Matter(found["name"], clause.said(*found.span()))
    if guest := find(
        r"(?P<who><relations>)(?: \w+)? <be> (?:coming|visiting|staying|arriving)|visit from (?:your|my) (?P<host>\w+)",
        plain,
    ):
        who = guest["who"] or guest["host"]
        return Matter(f"{names('relations').get(who, who)} visit", f"visit from your {who}")
    change = find("<changes>", plain)
    return Matter(names("changes")[change[0]], names("changes")[change[0]]) if change else None


def _awaited(clause: Clause) -> Matter | None:
    found = find(r"<waiting_for> (?:my|the|an?) (?P<thing><sort>(?: <sort>){0,2})", clause.plain)
    if not found:
        return Matter("results", "results") if find("(?:my|the) results", clause.plain) else None
    return Matter(gist(found["thing"]), clause.said(*found.span("thing")))
