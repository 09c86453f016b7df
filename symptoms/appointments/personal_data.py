from accounts.holdings import Holding, register
from symptoms.appointments.models import Appointment, Question

register(
    Holding(Appointment, restored=True),
    Holding(Question, restored=True),
)
