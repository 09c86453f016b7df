"""Prepares an invitation, once the patient has agreed to exactly who, what and how long.

Its secret is made later, on a page of its own, so the thread and the models never have one to leak.
"""

import re
from datetime import date, timedelta
from typing import Any

from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from accounts.sharing.models import Relation
from accounts.sharing.services import prepare_invitation
from symptoms.language.reports import Kind
from voice.assistant.results import Ambiguous, Answer, Link, NeedsApproval, Result, Scope, ToolFailed
from voice.assistant.steps import Gap, Shape, Share
from voice.assistant.tools.chore_wording import days_said, name_said
from voice.assistant.tools.journal.wording import day_name
from voice.engines.dialogue.describe import listed

SHARE_THE_JOURNAL = "share_journal"
USUAL_DAYS = 91
LONGEST_LABEL = 60
KINDS = {
    Kind.SYMPTOM: "symptoms",
    Kind.MEDICATION: "medicines",
    Kind.VITAL: "readings",
    Kind.SLEEP: "sleep",
    Kind.ACTIVITY: "activity",
    Kind.FOOD: "food",
    Kind.MOOD: "mood",
}
USUAL_KINDS = tuple(kind for kind in KINDS if kind is not Kind.MOOD)
_LASTS = {1: "a day", 7: "a week", 14: "2 weeks", 30: "a month", 91: "3 months", 365: "a year"}
_TITLES = {
    Relation.CLINICIAN: re.compile(
        r"\b(dr|doc|doctor|gp|pcp|nurse|physio|physician|consultant|specialist|surgeon|clinic|clinician|pharmacist"
        r"|dieti[tc]ian|\w*(ologist|iatrist|therapist|ology))\b"
    ),
    Relation.CARER: re.compile(
        r"\b(carer|caregiver|mum|mom|mother|dad|father|parent|partner|wife|husband|spouse|(boy|girl)?friend"
        r"|sister|brother|son|daughter)\b"
    ),
}


class Grant(Shape):
    """What an approval covers."""

    label: str
    relation: Relation
    kinds: tuple[Kind, ...]
    since: date | None
    until: date | None
    for_days: int


def share(step: Share, scope: Scope) -> Result:
    who = re.sub(r"^my ", "your ", name_said(step.with_whom), flags=re.IGNORECASE)
    relation = Relation(step.relation) if step.relation else _relation_of(who)
    if relation is None and not who:
        return Ambiguous(question="Who would you like to share it with?", gap=Gap(step=step, field="with_whom"))
    if relation is None:
        gap = Gap(step=step, field="relation", choices=tuple(Relation.values))
        return Ambiguous(question=f"Is {who} a clinician, or a carer?", gap=gap)
    kinds = tuple(kind for kind in KINDS if kind in step.kinds) if step.kinds else USUAL_KINDS
    if not kinds:
        raise ToolFailed("Notes are your own words, which you can share only from the Sharing page, under Care.")
    since, until = step.period.since, step.period.until
    if since and until and until < since:
        raise ToolFailed("The last day is before the first, so I haven't shared anything.")
    who = who or f"your {relation.value}"
    label = capfirst(who.removeprefix("your "))[:LONGEST_LABEL]
    grant = Grant(
        label=label, relation=relation, kinds=kinds, since=since, until=until, for_days=step.for_days or USUAL_DAYS
    )
    return NeedsApproval(
        statement=_statement(grant, who, scope.now.date()),
        action=SHARE_THE_JOURNAL,
        arguments=grant.model_dump(mode="json"),
    )


def prepare_share(arguments: Any, scope: Scope) -> Answer:
    grant = Grant.model_validate(arguments)
    prepared = prepare_invitation(
        patient=scope.owner,
        expires_at=scope.now + timedelta(days=grant.for_days),
        **grant.model_dump(exclude={"for_days"}),
    )
    return Answer(
        text="The invitation is ready. Open it in the chat to get the link, and send that to them yourself.",
        links=(Link(_("Get the link to send"), reverse("share_link", args=[prepared.pk])),),
        changed=True,
    )


def _relation_of(who: str) -> Relation | None:
    """Not for "my sister's doctor", or "my friend the nurse"."""
    fitting = [relation for relation, titles in _TITLES.items() if titles.search(who.lower())]
    return fitting[0] if len(fitting) == 1 else None


def _statement(grant: Grant, who: str, today: date) -> str:
    things = [KINDS[kind] for kind in grant.kinds] + ["safety alerts"] * (Kind.SYMPTOM in grant.kinds)
    lasts = _LASTS.get(grant.for_days, f"{grant.for_days} days")
    adding = " As a carer, they can also add entries." if grant.relation == Relation.CARER else ""
    withheld = "your own words" if Kind.MOOD in grant.kinds else "your mood or your own words"
    return (
        f"I'll make an invitation for {who}, lasting {lasts}. "
        f"Whoever accepts it can read your {listed(things)}, {_days(grant, today)}, "
        f"but not {withheld}.{adding}"
    )


def _days(grant: Grant, today: date) -> str:
    if grant.since and grant.until:
        return f"for {days_said(grant.since, grant.until, today)}"
    if grant.since:
        return f"from {day_name(grant.since, today)} on"
    return f"up to {day_name(grant.until, today)}" if grant.until else "past and future"
