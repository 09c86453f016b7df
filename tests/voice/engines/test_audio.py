import numpy as np
import pytest

from voice.engines.audio import is_quiet


@pytest.mark.parametrize(
    ("samples", "quiet"),
    [([], True), ([0, 196, -196], True), ([0, 197], False), ([5, -197], False), ([-32768], False)],
)
def test_one_sample_of_either_sign_is_enough_to_be_heard(samples, quiet):
    assert is_quiet(np.array(samples, "<i2").tobytes()) is quiet
