import numpy as np
import pytest

import samples
from phaseface.boxtree import box_tree, touching
from phaseface.faces import intersections
from phaseface.haar import model
from phaseface.haar.agreement import misgrouped
from phaseface.haar.cascade import Cascade
from phaseface.haar.grouping import group_windows
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise


def huddles(random, count, side):
    """Clusters of many shapes, which touch, chain and nest."""
    centres = np.c_[random.integers(-20, side, (count, 2)), random.integers(8, 70, (count, 2))]
    windows = centres.repeat(random.integers(1, 12, count), 0)
    return windows + random.integers(-2, 3, windows.shape)


@pytest.mark.parametrize("min_neighbors", [1, 2, 3, 6])
def test_grouping_equals_opencv_in_any_order(min_neighbors):
    random, faces = np.random.default_rng(min_neighbors), 0
    for _ in range(60):
        windows = huddles(random, random.integers(1, 150), random.integers(5, 300))
        assert misgrouped(windows, min_neighbors) == 0
        boxes, counts = group_windows(windows, min_neighbors)
        again = group_windows(random.permutation(windows), min_neighbors)
        assert np.array_equal(boxes, again[0]) and np.array_equal(counts, again[1])
        faces += len(boxes)
    assert faces > 200


def test_a_flood_of_real_windows_groups_as_in_opencv():
    windows = model.windows(samples.photos()[1], quantise(Cascade.load().cut(5)), Scan())
    assert len(windows) > 3000 and misgrouped(windows, 3) == 0


def test_means_that_fall_on_a_half_round_as_opencvs_do():
    for count in range(2, 100, 2):
        windows = np.array([[37 * count, 1001, 50, 51], [37 * count + 1, 1002, 51, 52]])
        assert misgrouped(windows.repeat(count // 2, 0), 1) == 0


def test_a_third_of_a_million_windows():
    """Comparing every pair would take minutes."""
    corners = np.indices((100, 100)).reshape(2, -1).T * 50
    faces = np.c_[corners[:, ::-1], np.full_like(corners, 30)]
    boxes, counts = group_windows(
        np.vstack([np.add(faces, (k, 0, 0, 0)) for k in (-1, 0, 1) * 11]), 3
    )
    assert np.array_equal(boxes, faces) and (counts == 33).all()
    boxes, counts = group_windows(np.tile([8, 16, 32, 32], (330_000, 1)), 3)
    assert (boxes.tolist(), counts.tolist()) == ([[8, 16, 32, 32]], [330_000])


def test_no_windows_or_no_strong_cluster_give_no_faces():
    for windows in (np.empty((0, 4), int), np.array([[0, 0, 24, 24]] * 3)):
        assert group_windows(windows, 3)[0].shape == (0, 4)


def test_the_tree_finds_just_the_boxes_that_meet_one():
    random = np.random.default_rng(0)
    boxes = np.c_[random.uniform(-500, 500, (2000, 2)), random.exponential(30, (2000, 2))]
    tree = box_tree(boxes)
    for box, shared in zip(boxes[:200], intersections(boxes[:200], boxes), strict=True):
        assert sorted(touching(tree, box)) == np.flatnonzero(shared).tolist()
