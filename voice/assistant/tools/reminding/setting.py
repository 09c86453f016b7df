"""Sets a reminder. The answer says exactly what now stands, so that a mishearing is noticed."""

from datetime import datetime, timedelta

from django.utils.translation import gettext as _
from rapidfuzz import fuzz, process

from accounts.models import User
from symptoms.appointments.selectors import upcoming
from symptoms.language.reports import Kind
from symptoms.language.vocabulary import known_names
from symptoms.reminders import cards, selectors, sending, services, wording
from symptoms.reminders.doses import part_of_day
from symptoms.reminders.forms import medicine_name
from symptoms.reminders.models import About, Reminder
from symptoms.reminders.raising import is_reordered
from symptoms.reminders.schedule import Schedule
from symptoms.reminders.supply import supply_of
from voice.assistant.results import Ambiguous, Result, Scope, ToolFailed
from voice.assistant.steps import Remind
from voice.assistant.tools.reminding.replies import answer, ask, day_of

NEAR_NAME = 80
STILL_IN_MIND = timedelta(minutes=10)  # that reminders only show in the app


def remind(step: Remind, scope: Scope) -> Result:
    owner = scope.owner
    if step.about in (About.DOSE, About.REFILL):
        step = step.model_copy(update={"medicine": _medicine(step, owner)})
    if question := _unknown_medicine(step, owner) or _missing(step, scope):
        return question
    wishes = _round_of_doses(step, scope) if step.about == About.DOSE and not step.medicine else [_wish(step, scope)]
    if not wishes:
        return _which_medicine(step, owner)
    just_told = owner.reminders.filter(since__gt=scope.now - STILL_IN_MIND).exists()
    saved = [services.set_reminder(owner=owner, wish=wish) for wish in wishes]
    preferences = selectors.preferences_of(owner)
    sentences = [_promise(saved, scope), cards.caveat(saved[0], preferences, scope.now)]
    if until := selectors.paused_until(preferences, scope.now):
        sentences.append(_("Reminders are paused until %s.") % day_of(until, scope))
    if not (just_told or owner.devices.exists() or sending.gets_email(preferences)):
        sentences.append(_("It only shows while Juno is open, until you turn on notifications under Reminders."))
    return answer(*sentences, changed=True)


def _medicine(step: Remind, owner: User) -> str:
    if step.medicine.strip():
        return medicine_name(owner, step.medicine)
    listed = _listed(owner)
    return listed[0] if len(listed) == 1 else ""


def _listed(owner: User) -> list[str]:
    return sorted(set(owner.courses.filter(stopped_on=None).values_list("name", flat=True)))


def _unknown_medicine(step: Remind, owner: User) -> Ambiguous | None:
    """A real medicine is never taken for another that is spelt like it."""
    listed = _listed(owner)
    if not step.medicine or step.medicine in listed or step.medicine in known_names(Kind.MEDICATION):
        return None
    near = process.extractOne(step.medicine, listed, scorer=fuzz.ratio, score_cutoff=NEAR_NAME)
    return ask(_("Do you mean %s?") % near[0], step, "medicine", near[0]) if near else None


def _missing(step: Remind, scope: Scope) -> Ambiguous | None:
    if step.about == About.REFILL and not step.medicine and not step.on:
        return _which_medicine(step, scope.owner)
    if step.about == About.REFILL and not step.on and step.doses_left is None:
        earlier = _earlier(step, scope)
        counted = earlier and not is_reordered(earlier)
        return None if counted else ask(_("How many doses of %s are left?") % step.medicine, step, "doses_left")
    if step.about == About.OTHER and not step.text.strip():
        return ask(_("What should I remind you of?"), step, "text")
    if step.times or _is_for_listed_visit(step, scope):
        return None
    too_late = step.on == scope.now.date() and step.about != About.DOSE and _usual_time_has_passed(step, scope)
    unscheduled = step.about == About.OTHER and not step.on and not step.weekdays
    if step.about in (About.DOSE, About.APPOINTMENT) or too_late or unscheduled:
        if step.medicine:  # it may have come from the list, and not from their words
            return ask(_("At what time should I remind you about %s?") % step.medicine, step, "times")
        return ask(_("At what time should I remind you?"), step, "times")
    return None


def _earlier(step: Remind, scope: Scope) -> Reminder | None:
    """The refill, check-in or appointment reminder that this one would replace."""
    if step.on or step.about in (About.DOSE, About.OTHER):
        return None
    return scope.owner.reminders.filter(about=step.about, medicine=step.medicine, on=None).first()


def _usual_time_has_passed(step: Remind, scope: Scope) -> bool:
    return services.USUAL_TIMES[About(step.about)] <= scope.now.time()


def _is_for_listed_visit(step: Remind, scope: Scope) -> bool:
    """A reminder of Thursday's appointment goes by that appointment, even if it then moves."""
    if step.about != About.APPOINTMENT or not step.on:
        return step.about == About.APPOINTMENT
    return not step.times and step.on > scope.now.date() and scope.owner.appointments.filter(on=step.on).exists()


def _which_medicine(step: Remind, owner: User) -> Ambiguous:
    return ask(_("For which medicine?"), step, "medicine", *_listed(owner))


def _wish(step: Remind, scope: Scope) -> services.Wish:
    about, text = About(step.about), step.text
    on = None if _is_for_listed_visit(step, scope) else step.on
    if about == About.REFILL and not step.medicine:
        about, text = About.OTHER, _("reorder your medicines")
    elif about != About.OTHER and not (about == About.APPOINTMENT and on):
        text = ""
    earlier = _earlier(step.model_copy(update={"on": on}), scope)
    times = step.times or (earlier.schedule.times if earlier else (services.USUAL_TIMES[about],))
    schedule = Schedule(times=times, weekdays=step.weekdays, on=on)
    if about == About.DOSE and not on and not step.weekdays:
        _refuse_if_not_daily(step.medicine, scope.owner)
    medicine = step.medicine if about in (About.DOSE, About.REFILL) else ""
    return services.Wish(about=about, schedule=schedule, medicine=medicine, text=text, doses_left=step.doses_left)


def _refuse_if_not_daily(name: str, owner: User) -> None:
    """A weekly medicine taken daily can be an overdose."""
    gaps = list(owner.courses.filter(name=name, stopped_on=None).values_list("every_days", flat=True))
    if gaps and min(gaps) > 1:
        raise ToolFailed(
            _("Your list doesn’t have %s as a daily medicine. Tell me which days, or set it under Reminders.") % name
        )


def _round_of_doses(step: Remind, scope: Scope) -> list[services.Wish]:
    """For "my meds at eight": those that the list has at that part of the day. Nothing, if it can't tell."""
    daily = [course.regimen for course in scope.owner.courses.filter(stopped_on=None) if course.regimen.daily]
    zone, today = scope.owner.zone, scope.now.date()
    parts = {at: part_of_day(datetime.combine(today, at, zone), zone) for at in step.times}
    times = {
        name: tuple(at for at in step.times if any(parts[at] in each.due for each in daily if each.name == name))
        for name in sorted({each.name for each in daily})
    }
    if any(not each.due for each in daily) or set(step.times) != {at for each in times.values() for at in each}:
        return []
    return [_wish(step.model_copy(update={"medicine": name, "times": at}), scope) for name, at in times.items() if at]


def _promise(saved: list[Reminder], scope: Scope) -> str:
    first, today = saved[0], scope.now.date()
    words = {"subject": wording.subject(first), "timing": wording.timing(first, today)}
    if first.about == About.DOSE:
        names: dict[str, list[str]] = {}
        for each in saved:
            names.setdefault(wording.timing(each, today), []).append(each.medicine)
        rounds = "; ".join(f"{wording.listed(medicines)} {timing}" for timing, medicines in names.items())
        return _("I’ll remind you about %s.") % rounds
    if first.follows_supply:
        supply = supply_of(first, first.check_at)
        words["left"] = wording.remaining(supply)
        if supply.low:
            return _("It’s already time to %(subject)s: you have %(left)s. I’ll remind you until it’s ordered.") % words
        return _("I’ll remind you to %(subject)s %(timing)s. You have %(left)s.") % words
    if first.about == About.CHECK_IN:
        return _("I’ll check in %(timing)s, unless you’ve already told me how you are.") % words
    if first.follows_appointments:
        none = "" if upcoming(scope.owner, today).exists() else _(" There are none on your list yet.")
        return _("I’ll remind you of each appointment %(timing)s.") % words + none
    return _("I’ll remind you %(timing)s: %(subject)s.") % words
