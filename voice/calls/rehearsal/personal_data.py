from django.utils.translation import gettext_lazy as _

from accounts.holdings import Holding, register
from voice.calls.rehearsal.models import DoctorAttempt, Line, Rehearsal
from voice.calls.rehearsal.scene import Scene

register(
    Holding(
        Rehearsal,
        owner="call__owner",
        restored=True,
        label=_("Rehearsals"),
        shapes={"scene_json": Scene, "covered_json": dict[str, str]},
    ),
    Holding(Line, owner="rehearsal__call__owner", restored=True, named_in_json=("key",)),
    Holding(DoctorAttempt, owner="rehearsal__call__owner"),
)
