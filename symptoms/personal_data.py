from django.db.models import CharField, Value
from django.db.models.functions import Cast, Concat
from django.utils.translation import gettext_lazy as _

from accounts.holdings import Holding, Mention, register, register_mention
from symptoms.clinic.carers import ERASED_CARERS_KEY
from symptoms.models import Entry, Term

register(
    Holding(Entry, restored=True, label=_("Journal entries")),
    Holding(Term, restored=True, label=_("Your own words for things")),
)
# What a carer wrote must not come to read as the patient's own report.
register_mention(
    Mention(Entry, "entered_by", also_set={"source_key": Concat(Value(ERASED_CARERS_KEY), Cast("id", CharField()))})
)
