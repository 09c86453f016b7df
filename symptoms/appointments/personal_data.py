from django.utils.translation import gettext_lazy as _

from accounts.holdings import Holding, register
from symptoms.appointments.models import Appointment, Question

register(
    Holding(Appointment, restored=True, label=_("Appointments")),
    Holding(Question, restored=True, label=_("Questions for appointments")),
)
