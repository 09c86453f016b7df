"""Changes to the medicine list, planned and approved exactly as those that the decider hears."""

import random
from typing import Any

from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.language.reports import Kind
from symptoms.language.requests.shapes import ChangeRequest, Details, Schedule, Verb
from symptoms.language.tagging import tag_terms
from symptoms.language.terms import UNNAMED_MEDICINE, Tag
from symptoms.language.tokens import tokenize
from symptoms.language.vocabulary import canonical_name
from symptoms.medicines.services import apply_change
from symptoms.terms import own_terms
from voice.assistant.results import Ambiguous, Answer, Link, NeedsApproval, Result, Scope, ToolFailed
from voice.assistant.steps import ChangeMedicine, Gap
from voice.decisions.errands.planning import Incomplete, Refused, plan
from voice.decisions.errands.runner import CHANGE_THE_LIST, CHANGES
from voice.engines.dialogue import errands
from voice.engines.dialogue.describe import listed
from voice.engines.dialogue.phrasebook import Phrasebook


def change_medicine(step: ChangeMedicine, scope: Scope) -> Result:
    courses = list(scope.owner.courses.all())
    name = _as_listed(step.name, scope.owner, [course.name for course in courses])
    if not name:
        ongoing = tuple(dict.fromkeys(course.name for course in courses if course.stopped_on is None))
        choices = ongoing if step.verb in (Verb.CHANGE, Verb.STOP) else ()
        return Ambiguous(question=_say("ask_change_name"), gap=Gap(step=step, field="name", choices=choices))
    scheduled = step.as_needed or step.times_a_day
    schedule = Schedule(as_needed=step.as_needed, times_a_day=step.times_a_day) if scheduled else None
    details = Details(value=step.value, unit=_unit(step.unit), schedule=schedule)
    try:
        changes = plan(ChangeRequest(Verb(step.verb), name, details), courses, scope.now.date())
    except Incomplete:
        return Ambiguous(question=_say("ask_change_dose", name=name), gap=Gap(step=step, field="value"))
    except Refused as refusal:
        return Answer(text=_say(refusal.notice.key, about=refusal.notice.about), links=(_the_list(),))
    return NeedsApproval(
        statement=errands.statement(changes, scope.now),
        action=CHANGE_THE_LIST,
        arguments=CHANGES.dump_python(changes, mode="json"),
    )


def change_the_list(arguments: Any, scope: Scope) -> Answer:
    changes = CHANGES.validate_python(arguments)
    try:
        for change in changes:
            apply_change(owner=scope.owner, change=change)
    except ValidationError as refusal:
        raise ToolFailed(f"I haven't changed your medicines. {refusal.messages[0]}") from refusal
    what = listed([errands.summary(change, scope.now) for change in changes])
    return Answer(text=_say("list_updated", what=what), links=(_the_list(),), changed=True)


def _as_listed(said: str, owner: User, names: list[str]) -> str:
    """A brand or a nickname finds its medicine. A name that is merely alike never does."""
    said = " ".join(said.split()).casefold()
    listed_as = {name.casefold(): name for name in names}
    if said in listed_as:
        return listed_as[said]
    own = {term.words.casefold(): term.name for term in own_terms(owner) if term.kind is Kind.MEDICATION}
    usual = canonical_name(Kind.MEDICATION, said) or said
    name = own.get(said) or own.get(usual) or listed_as.get(usual, usual)
    return "" if name == UNNAMED_MEDICINE else name


def _unit(said: str) -> str:
    terms = tag_terms(tokenize(said), ())
    return (terms[0].get(Tag.UNIT) if len(terms) == 1 else "") or said.strip()


def _say(key: str, **values: object) -> str:
    return Phrasebook(random.Random(0)).say(key, **values)


def _the_list() -> Link:
    return Link(_("Your medicines"), reverse("medicines"))
