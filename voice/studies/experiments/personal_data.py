from accounts.holdings import Holding, register
from voice.studies.experiments.models import Assignment, Enrolment, Participation

register(Holding(Participation), Holding(Enrolment), Holding(Assignment, owner="call__owner"))
