import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import samples
from phaseface import InputError, detect
from phaseface.haar import kernels
from phaseface.haar.agreement import shared_windows
from phaseface.haar.cascade import Cascade, stock_cascades
from phaseface.haar.pyramid import positions
from phaseface.media.images import resize, sample_face

STOCK = stock_cascades()
PHOTOS = [
    resize(each, size)
    for each, size in zip(samples.photos(), [(161, 190), (320, 240), (200, 133)], strict=True)
]


def opencv(grey, name="frontalface_default", **options):
    boxes, counts = cv2.CascadeClassifier(str(STOCK[name])).detectMultiScale2(grey, **options)
    return sorted(map(tuple, np.asarray(boxes).tolist())), sorted(counts)


def test_there_are_seventeen_stock_cascades():
    assert len(STOCK) == 17


@pytest.mark.parametrize("stages", [1, 3, 7])
@pytest.mark.parametrize("name", STOCK)
def test_cut_cascades_share_their_windows_with_opencv(name, stages):
    both, either = shared_windows(STOCK[name], stages, PHOTOS)
    assert both >= 0.995 * either > 0


@pytest.mark.parametrize("name", ["frontalface_default", "frontalface_alt", "frontalface_alt2"])
@pytest.mark.parametrize("number", range(2))
def test_faces_and_scores_equal_opencv(name, number):
    faces = detect(samples.photos()[number], cascade=name)
    boxes, counts = opencv(samples.photos()[number], name, scaleFactor=1.2, minNeighbors=3)
    assert sorted(face[:4] for face in faces) == boxes != []
    assert [face.score for face in faces] == counts[::-1]


@pytest.mark.parametrize(
    ("factor", "smallest", "largest"),
    [
        (1.1, None, None),
        (1.5, None, None),
        (2, None, None),
        (1.2, (70, 70), None),
        (1.05, (60, 40), (75, 90)),
        (1.2, (68, 68), (68, 68)),
    ],
)
def test_the_scan_options_mean_what_opencvs_do(factor, smallest, largest):
    faces = detect(PHOTOS[0], factor, 0, min_size=smallest, max_size=largest)
    boxes, _ = opencv(
        PHOTOS[0], scaleFactor=factor, minNeighbors=0, minSize=smallest, maxSize=largest
    )
    assert sorted(face[:4] for face in faces) == boxes != []


@given(st.integers(2, 200), st.integers(2, 60), st.floats(1, 2))
def test_resampling_equals_opencv(width, height, scale):
    grey, size = samples.noise(height, width), (round(width / scale), round(height / scale))
    level = np.empty(size[::-1], np.uint8)
    kernels.resample(grey, positions(width, size[0]), positions(height, size[1]), level)
    assert np.array_equal(level, cv2.resize(grey, size, interpolation=cv2.INTER_LINEAR_EXACT))


def test_a_picture_the_size_of_the_window_has_one_window_and_a_smaller_one_none():
    first = Cascade.load().cut(1)
    assert detect(resize(sample_face(), (24, 24)), 1.2, 0, cascade=first) == [(0, 0, 24, 24, 1)]
    for size in [(23, 24), (200, 23), (1, 1)]:
        assert detect(resize(sample_face(), size), 1.2, 0, cascade=first) == []


def test_threads_change_nothing():
    assert detect(samples.photos()[1], 1.2, 0, threads=1) == detect(
        samples.photos()[1], 1.2, 0, threads=3
    )


@pytest.mark.parametrize(
    "options",
    [
        {"scale_factor": 1},
        {"scale_factor": float("nan")},
        {"min_neighbors": -1},
        {"min_size": 90, "max_size": 30},
    ],
)
def test_impossible_options_are_refused(options):
    with pytest.raises(InputError):
        detect(PHOTOS[0], **options)
