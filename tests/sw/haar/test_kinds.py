"""Every kind of cascade that OpenCV runs, with OpenCV as the judge."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
import skimage.data

import samples
from phaseface import InputError, detect
from phaseface.haar.agreement import shared_windows
from phaseface.haar.cascade import Cascade, CascadeStage, Node, Tree
from phaseface.haar.features import Feature, Pattern
from phaseface.haar.spec import THRESHOLD_BITS, quantise
from phaseface.media.images import resize, sample_photo

LBP = Path(skimage.data.__file__).with_name("lbpcascade_frontalface_opencv.xml")
PHOTOS = [resize(each, (233, 190)) for each in samples.photos()]
CHILDREN = {1: [(0, -1)], 3: [(1, 2), (0, -1), (-2, -3)]}


def agreement(text, folder, photos=PHOTOS):
    (path := folder / "made.xml").write_text(text)
    both, either = shared_windows(path, 99, photos)
    assert either > 100
    return both / either


def random_cascade(window, test, size=1, trees=5):
    random = np.random.default_rng(0)

    def tree():
        nodes = tuple(Node(*test(random), *children) for children in CHILDREN[size])
        return Tree(nodes, tuple(random.uniform(-1, 1, size + 1).tolist()))

    stages = [[tree() for _ in range(trees)] for _ in range(3)]
    middles = [float(sum(np.mean(each.leaves) for each in stage)) for stage in stages]
    return Cascade("made", window, tuple(map(CascadeStage, map(tuple, stages), middles)))


def cell(random, window, across):
    w, h = (random.integers(1, np.array(window) // across + 1)).tolist()
    x, y = random.integers(0, np.subtract(window, (across * w, across * h)) + 1).tolist()
    return x, y, w, h


def edge(random, window):
    x, y, w, h = cell(random, window, 2)
    return Feature.checked([(x, y, 2 * w, h, -1), (x, y, w, h, 2)], window)


@pytest.fixture
def lbp(tmp_path):
    """A misspelt tag keeps OpenCV from loading scikit-image's copy."""
    (path := tmp_path / "lbp.xml").write_text(LBP.read_text().replace("featuhre", "feature"))
    return path


@pytest.mark.parametrize("stages", [1, 3, 20])
def test_a_published_lbp_cascade_equals_opencv(stages, lbp):
    both, either = shared_windows(lbp, stages, [*PHOTOS, np.full((40, 40), 9, np.uint8)])
    assert both == either > 0


def test_lbp_faces_equal_opencv(lbp):
    boxes = cv2.CascadeClassifier(str(lbp)).detectMultiScale(sample_photo(), 1.2, 3)
    faces = detect(sample_photo(), cascade=lbp)
    assert sorted(list(face[:4]) for face in faces) == sorted(boxes.tolist()) != []


@pytest.mark.parametrize(("window", "size"), [((24, 24), 3), ((80, 40), 1), ((300, 250), 3)])
def test_lbp_trees_and_large_windows_equal_opencv(window, size, tmp_path):
    def test(random):
        pattern = Pattern.from_cell(cell(random, window, 3), window)
        return replace(pattern, subset=int.from_bytes(random.bytes(32))), 0

    photos = [resize(each, (400, 330)) for each in PHOTOS]
    assert agreement(random_cascade(window, test, size).to_xml(), tmp_path, photos) == 1


def test_the_largest_haar_window_agrees_where_its_squares_need_all_32_bits(tmp_path):
    window = 256, 256
    made = random_cascade(window, lambda r: (edge(r, window), r.normal(0, 0.01)), 3)
    bright = [resize(each, (400, 330)) // 3 + 170 for each in PHOTOS]
    assert agreement(made.to_xml(), tmp_path, bright) >= 0.99
    with pytest.raises(InputError, match="made: a Haar window of 300x300 is too large"):
        quantise(replace(made, window=(300, 300)))


def test_tiny_thresholds_beside_a_large_one_agree_and_still_fit_the_multiplier(tmp_path):
    def test(random):
        x, y, _, _ = cell(random, (22, 30), 1)
        small = Feature.checked([(x, y, 2, 1, -1), (x, y, 1, 1, 2)], (24, 32))
        return small, 1.5 if random.random() < 0.1 else random.normal(0, 5e-5)

    made = random_cascade((24, 32), test, trees=20)
    assert agreement(made.to_xml(), tmp_path) >= 0.998
    assert max(abs(node.threshold) for node in quantise(made).nodes) < 2 ** (THRESHOLD_BITS - 1)


@pytest.mark.parametrize(
    ("old", "new"),
    [(" 2.</_>", " 2.25</_>"), (" 3.</_>", " 3.33333325</_>"), ("Nodes>0 -1 ", "Nodes>-1 0 ")],
    ids=["quarters", "thirds", "stumps whose children OpenCV never reads"],
)
def test_oddities_agree(old, new, tmp_path):
    assert old in (text := Cascade.load().cut(2).to_xml())
    assert agreement(text.replace(old, new, 4), tmp_path) >= 0.998


def in_old_format(cascade):
    def node(tree, each):
        rects = "".join("<_>{} {} {} {} {}.</_>".format(*r) for r in each.feature.rectangles)
        text = f"<feature><rects>{rects}</rects><tilted>{each.feature.tilted:d}</tilted></feature>"
        for side, child in [("left", each.left), ("right", each.right)]:
            kind, value = ("node", child) if child > 0 else ("val", tree.leaves[-child])
            text += f"<{side}_{kind}>{value}</{side}_{kind}>"
        return f"<_>{text}<threshold>{each.threshold}</threshold></_>\n"

    stages = "".join(
        "<_><trees>"
        + "".join(f"<_>{''.join(node(tree, each) for each in tree.nodes)}</_>" for tree in trees)
        + f"</trees><stage_threshold>{threshold}</stage_threshold>"
        + f"<parent>{number - 1}</parent><next>-1</next></_>"
        for number, (trees, threshold) in enumerate(cascade.stages)
    )
    return (
        '<?xml version="1.0"?>\n<opencv_storage><old type_id="opencv-haar-classifier">'
        f"<size>{cascade.window[0]} {cascade.window[1]}</size><stages>{stages}</stages>"
        "</old></opencv_storage>\n"
    )


@pytest.mark.parametrize("name", ["frontalface_alt2", "smile", "eye_tree_eyeglasses"])
def test_the_old_format_gives_the_same_spec_and_agrees(name, tmp_path):
    cascade = Cascade.load(name).cut(4)
    assert agreement(in_old_format(cascade), tmp_path) >= 0.995
    assert quantise(Cascade.load(tmp_path / "made.xml")).stages == quantise(cascade).stages


def test_an_lbp_cascade_is_written_as_it_was_read(tmp_path):
    (path := tmp_path / "again.xml").write_text(Cascade.load(LBP).to_xml())
    assert Cascade.load(path).stages == Cascade.load(LBP).stages
