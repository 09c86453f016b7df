from django.utils.translation import gettext_lazy as _

from accounts.holdings import Holding, register
from symptoms.medicines.models import Course

register(Holding(Course, restored=True, label=_("Medicines and changes of dose"), shapes={"parts": list[str]}))
