from accounts.holdings import Holding, register
from symptoms.medicines.models import Course

register(Holding(Course, restored=True))
