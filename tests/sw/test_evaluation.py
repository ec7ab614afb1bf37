import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from phaseface.datasets.scenes import Scene
from phaseface.detectors.blocks.inputs import shares
from phaseface.evaluation.labels import score
from phaseface.evaluation.matching import Evaluation, match
from phaseface.evaluation.roc import auc
from phaseface.evaluation.tables import write_table
from phaseface.faces import Cover, suppress


@given(st.lists(st.tuples(st.booleans(), st.integers(-3, 3)), max_size=30))
def test_scores_agree_with_scikit_learn(pairs):
    labels, margins = map(np.array, zip((True, 1), (False, 0), *pairs, strict=True))
    assert auc(labels, margins) == pytest.approx(metrics.roc_auc_score(labels, margins))
    expected = metrics.balanced_accuracy_score(labels, margins > 0)
    assert score(labels, margins).balanced_accuracy == pytest.approx(expected)


def test_matching_by_hand():
    faces, ignored = np.array([[0, 0, 10, 10], [20, 0, 10, 10], [40, 0, 10, 10]]), [[0, 50, 9, 9]]
    scene = Scene(None, 0, faces, np.array(ignored), None, "", "", "", "")
    found = {
        5: [1, 0, 10, 10],
        4: [0, 0, 10, 10],  # the same face again
        3: [0, 50, 9, 9],  # neither right nor wrong
        2: [20, 0, 10, 20],  # an overlap of just a half
        1: [44, 0, 10, 10],  # of 6/14
    }
    evaluation = Evaluation([match(scene, np.array([*found.values()]), np.array([*found], float))])
    assert evaluation.matches[0].faces.tolist() == [0, -1, 1, -1]
    assert evaluation.operating_point(0) == (1 / 3, 0, 5)
    assert evaluation.operating_point(1) == (2 / 3, 1, 2)
    assert evaluation.average_precision == pytest.approx(1 / 3 + 1 / 3 * 2 / 3)


def test_block_shares_count_an_overlap_once():
    boxes = np.array([[25, 0, 50, 50], [25, 0, 25, 25], [100, 50, 99, 99]], float)
    np.testing.assert_allclose(shares(boxes, (60, 110)), [[0.5, 0.5, 0], [0, 0, 0.04]])
    fine = Cover(shares(boxes, (60, 110), 5), (5, 5))
    np.testing.assert_allclose(fine.blocks((60, 110)), shares(boxes, (60, 110)))


def test_suppression_keeps_a_box_for_each_cluster():
    boxes = np.array([[0, 0, 20, 20], [4, 0, 20, 20], [50, 0, 20, 20]], float)
    merged, clusters = suppress(boxes, np.array([1, 3, 2]))
    assert merged.tolist() == [[3, 0, 20, 20], [50, 0, 20, 20]]
    assert [each.tolist() for each in clusters] == [[1, 0], [2]]


def test_a_label_in_a_table_stays_text(tmp_path):
    _, markdown = write_table(tmp_path / "t", [{"group": "=1|<b>", "error": -0.5}])
    assert (tmp_path / "t.csv").read_text() == "group,error\n'=1|<b>,-0.5\n"
    assert r"=1\|\<b\>" in markdown
