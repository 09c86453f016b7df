from accounts.holdings import Holding, register
from symptoms.models import Entry, Term

register(
    Holding(Entry, restored=True),
    Holding(Term, restored=True),
)
