from accounts.holdings import Holding, register
from voice.memory import indexes
from voice.memory.models import CallSummary, Fact, Memory, Passage, Selection

register(
    Holding(Memory, restored=True),
    Holding(Fact, restored=True),
    Holding(CallSummary, restored=True),
    Holding(CallSummary.entries.through, owner="callsummary__owner", restored=True),
    Holding(Passage, withheld=("vector", "embedder"), restored=True, before_erasure=indexes.drop),
    Holding(Selection, owner="turn__owner", restored=True),
)
