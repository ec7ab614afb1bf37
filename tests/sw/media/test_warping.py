import numpy as np
import pytest

import samples
from phaseface.media.warping import transform, warp


@pytest.mark.parametrize("x", [3, 150, 298])
def test_a_very_long_picture_gives_the_patch_that_its_end_does(x):
    end = samples.photos()[0][:40, :300]
    long = np.pad(end, [(0, 0), (39_700, 0)], mode="edge")
    patch = warp(long, transform((39_700 + x, 20), 0.7, 10, (24, 24)), (24, 24))
    expected = warp(end, transform((x, 20), 0.7, 10, (24, 24)), (24, 24))
    np.testing.assert_allclose(patch, expected, atol=1)


def test_a_patch_may_span_all_of_a_very_long_picture():
    ramp = np.tile(np.arange(200, dtype=np.uint8).repeat(200), (4, 1))
    patch = warp(ramp, transform((20_000, 2), 1 / 2000, 0, (20, 1)), (20, 1))
    np.testing.assert_allclose(patch[0], np.arange(20) * 10 + 4.5, atol=1)
