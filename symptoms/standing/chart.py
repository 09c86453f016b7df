from django.utils.translation import gettext as _

from symptoms.charts import Chart, Line, Mark, Point, over_numbers
from symptoms.standing.models import StandTest


def pulse_chart(test: StandTest) -> Chart:
    """Lying minutes count down to the moment of standing. A minute with no reading breaks the line."""
    readings = list(test.readings.all())
    stood_after = max((reading.minute for reading in readings if not reading.standing), default=0)
    pulses = {reading.minute - (0 if reading.standing else stood_after): reading.pulse for reading in readings}
    points = [Point(minute, pulses.get(minute)) for minute in range(min(pulses), max(pulses) + 1)]
    marks = [Mark(0.5, tag=_("Stood up"))] if max(pulses) > 0 else []
    return over_numbers(_("Pulse"), [Line(_("Pulse"), points)], x_label=_("Minutes standing"), unit="bpm", marks=marks)
