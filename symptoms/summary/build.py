from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from symptoms.summary import wording
from symptoms.summary.choices import Choices, Part
from symptoms.summary.page import Figure, Section, Summary
from symptoms.summary.record import Record
from symptoms.summary.sections import events, function, headaches, medicines, opening, questions, symptoms
from symptoms.viewing import Journal

SECTIONS: dict[str, tuple[object, Callable[[Record], Section]]] = {
    "opening": (gettext_lazy("Opening statement"), opening.section),
    "questions": (gettext_lazy("Questions for this visit"), questions.section),
    "events": (gettext_lazy("Faints, injuries and emergencies"), events.section),
    "symptoms": (gettext_lazy("Main symptoms"), symptoms.section),
    "medicines": (gettext_lazy("Medicines"), medicines.section),
    "function": (gettext_lazy("Standing and crashes"), function.section),
    "headaches": (gettext_lazy("Headache and rescue-medicine days"), headaches.section),
}


def build_summary(journal: Journal, choices: Choices) -> Summary:
    record = Record(journal, choices)
    period, logged = record.period, len(record.now.days)
    appointment = questions.appointment(journal, choices.appointment_id)
    sections = [
        replace(build(record), title=str(title))
        for name, (title, build) in SECTIONS.items()
        if not choices.omissions.has(Part.SECTION, name)
    ]
    return Summary(
        title=_("Visit summary"),
        source=_("Patient-reported"),
        patient=journal.share.patient_name if journal.share else journal.patient.email,
        visit=wording.visit(appointment) if appointment else "",
        period=Figure(wording.full_period(period), url=record.link()),
        logged=Figure(_("Logged on %(days)s") % {"days": wording.days_out_of(logged, len(period))}, url=record.link()),
        sections=[section for section in sections if section.numbered or section.table or section.lines],
        notes=[
            _("Reported by the patient or their carer, and not checked by a clinician."),
            _("“None logged” does not mean that none happened, and a day without entries is unknown."),
            # Said whether or not anything is left out, so that it gives nothing away.
            _("This shows what the patient has shared.") if journal.share else _("The patient chose what to include."),
            _("Made with Juno on %(day)s.") % {"day": wording.full_date(journal.today)},
        ],
    )
