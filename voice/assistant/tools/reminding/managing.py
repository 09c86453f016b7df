"""Lists, stops, pauses and resumes reminders."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from symptoms.reminders import cards, selectors, services, wording
from symptoms.reminders.forms import medicine_name
from symptoms.reminders.models import About, Reminder
from voice.assistant.results import Answer, Result, Scope
from voice.assistant.steps import Reminders
from voice.assistant.tools.reminding.replies import answer, ask, day_of

MOST_SPOKEN = 4


def reminders(step: Reminders, scope: Scope) -> Result:
    if step.do == "quiet_hours":
        return answer(_("You can see and set quiet hours under Reminders. I haven’t changed anything."))
    name = medicine_name(scope.owner, step.medicine) if step.medicine else ""
    found = [
        each
        for each in selectors.standing(scope.owner, scope.now)
        if step.about in (None, each.about) and (not name or each.medicine == name or _mentions(each, step.medicine))
    ]
    narrowed = bool(step.about or name)
    if not found and (narrowed or step.do in ("list", "stop")):
        return answer(_("You have no reminder like that.") if narrowed else _("You have no reminders."))
    match step.do:
        case "list":
            return _list(found, scope)
        case "stop":
            return _stop(step, found)
        case "pause":
            return _pause(step, found if narrowed else [], scope)
        case "resume":
            return _resume(found if narrowed else [], scope)


def _mentions(reminder: Reminder, words: str) -> bool:
    return f" {words.lower()} " in f" {reminder.text.lower()} "


def _list(found: list[Reminder], scope: Scope) -> Answer:
    lines = "; ".join(f"{wording.subject(r)}, {wording.timing(r, scope.now.date())}" for r in found[:MOST_SPOKEN])
    opening = ngettext(
        "You have %(count)d reminder: %(lines)s.", "You have %(count)d reminders: %(lines)s.", len(found)
    )
    preferences = selectors.preferences_of(scope.owner)
    until = selectors.paused_until(preferences, scope.now)
    return answer(
        opening % {"count": len(found), "lines": lines},
        _("The rest are under Reminders.") if len(found) > MOST_SPOKEN else "",
        cards.caveat(found[0], preferences, scope.now) if len(found) == 1 else "",
        _("Reminders are paused until %s.") % day_of(until, scope) if until else "",
    )


def _stop(step: Reminders, found: list[Reminder]) -> Result:
    kinds, medicines = sorted({each.about for each in found}), sorted({each.medicine for each in found})
    if len(kinds) > 1 and not step.medicine:
        labels = ", ".join(str(About(kind).label).lower() for kind in kinds)
        return ask(_("Which kind should I stop: %s?") % labels, step, "about", *kinds)
    if len(medicines) > 1 and all(medicines):
        return ask(_("For which medicine?"), step, "medicine", *medicines)
    if len(found) > 1 and not any(medicines):
        return answer(_("You have %d like that, so I’ve stopped none. Choose one under Reminders.") % len(found))
    for each in found:
        services.stop_reminder(reminder=each)
    return answer(_("I’ve stopped reminders for: %s.") % _subjects(found), changed=True)


def _pause(step: Reminders, only: list[Reminder], scope: Scope) -> Answer:
    until = day_of(services.pause(owner=scope.owner, until=step.until, only=only), scope)
    if only:
        return answer(_("Paused until %(day)s: %(what)s.") % {"day": until, "what": _subjects(only)}, changed=True)
    doses = ""
    if scope.owner.reminders.filter(about=About.DOSE).exists():
        always = selectors.preferences_of(scope.owner).doses_always
        doses = _("Doses will still be sent.") if always else _("That includes doses.")
    return answer(_("Reminders are paused until %s.") % until, doses, changed=True)


def _resume(only: list[Reminder], scope: Scope) -> Answer:
    if not only:
        services.resume(owner=scope.owner)
        return answer(_("Reminders are back on."), changed=True)
    services.resume_only(owner=scope.owner, only=only)
    if until := selectors.paused_until(selectors.preferences_of(scope.owner), scope.now):
        return answer(
            _("All reminders are paused until %s. Say “resume reminders” to end that.") % day_of(until, scope)
        )
    return answer(_("Back on: %s.") % _subjects(only), changed=True)


def _subjects(found: list[Reminder]) -> str:
    return wording.listed(dict.fromkeys(map(wording.subject, found)))
