"""The crash and soak harnesses pass only if these judges find nothing, so the judges must be able to."""

import pytest

from benchmarks.crashes import faults_in
from benchmarks.soak import growth


@pytest.mark.parametrize(
    ("kept", "faults"),
    [
        ([1, 2, 3], {}),
        ([1, 3], {"lost": 1}),
        ([], {"lost": 3}),
        ([1, 2, 3, 2], {"doubled": 1}),
        ([1, 3, 2], {"out of order": 1}),
        ([1, 2, None], {"lost": 1, "never sent": 1}),
    ],
)
def test_each_way_to_mistreat_a_turn_is_named(kept, faults):
    assert faults_in(kept, acknowledged=[1, 2, 3]) == faults


def test_a_leak_is_growth_and_warming_up_is_not():
    assert growth([10, 20, 30, 40, 50, 60, 70, 80, 90, 100]) == pytest.approx(60)
    assert growth([10, 20, 30, 40, 40, 40, 40, 40, 40, 40]) == 0
