from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from made_up import COCO, CSV, FDDB, WIDER
from phaseface import InputError
from phaseface.datasets import splits
from phaseface.datasets.scenes import pictures, read_scenes

SAVED_BY_PEOPLE = [
    "\ufeffPath;X;Y;Width;Height\r\na.jpg;10,0;20;30;40\r\n;;;;\r\nb.jpg;;;;\r\n",
    'My faces\n\nh\tw\ty\tx\tfilename\n40\t30\t20\t10\t"a.jpg"\n\n\t\t\t\tb.jpg',
]


def read(tmp_path, text):
    (file := tmp_path / "labels").write_text(text, encoding="utf-8", newline="")
    return read_scenes(file)


@pytest.mark.parametrize("text", [CSV, FDDB, WIDER, COCO, *SAVED_BY_PEOPLE])
def test_every_format_gives_the_same_boxes(tmp_path, text):
    first, second = read(tmp_path, text)
    assert (first.path, second.path) == (tmp_path / "a.jpg", tmp_path / "b.jpg")
    np.testing.assert_allclose(first.faces, [[10, 20, 30, 40]])
    assert len(second.faces) == len(first.ignored) == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CSV.replace("30", "wide"), "line 2: w must be a number"),
        (CSV.replace("30", "nan"), "line 2: w must be a number"),
        (CSV.replace("30", "-30"), "line 2: a box of -30x40 is empty"),
        (CSV.replace("30", '"1,300"'), "line 2: w is 1,300, which is ambiguous"),
        (CSV.replace(",", ";").replace("30", "1.300"), "line 2: 1.300 is ambiguous"),
        (CSV.replace(",h", ""), "line 1: expected a CSV header, with h"),
        (FDDB.replace(" 25 40 1", ""), "line 3: expected an ellipse"),
        (FDDB.replace("b\n0", "b\n2"), "line 5: the file ends inside"),
        (WIDER.replace("30 40", "30"), "line 3: expected a box"),
        (COCO[:200], "line 19: damaged JSON"),
        (COCO.replace('"image_id": 1', '"image_id": 9'), r"line 13, annotations\[0\]"),
    ],
)
def test_damage_names_its_file_and_line(tmp_path, text, cause):
    with pytest.raises(InputError, match=f"labels: {cause}"):
        read(tmp_path, text)


def test_a_box_outside_its_picture_is_named(tmp_path):
    Image.new("L", (12, 12)).save(tmp_path / "a.jpg")
    with pytest.raises(InputError, match=r"line 2: the box 10, 20, 30, 40 is outside a\.jpg"):
        list(pictures(read(tmp_path, CSV)))


def test_a_video_is_never_divided_between_splits(tmp_path):
    rows = "".join(f"{k}.png,1,1,9,9,lesson{k // 10}\n" for k in range(200))
    scenes = read(tmp_path, "path,x,y,w,h,video\n" + rows)
    training, testing = splits.for_training(scenes), splits.for_testing(scenes)
    assert len(training) > len(testing) > 0
    assert len(training) + len(testing) == 200
    assert not {each.group for each in training} & {each.group for each in testing}


def test_splits_are_chosen_by_name_pattern_or_folder(tmp_path):
    rows = "one/a.png,1,1,9,9,Fold1\ntwo/b.png,1,1,9,9,fold2\ntwo/c.png,1,1,9,9,fold3"
    scenes = read(tmp_path, "path,x,y,w,h,split\n" + rows)
    for name, wanted in {"fold1": "a", "fold[12]": "ab", "two": "bc"}.items():
        assert "".join(Path(each.name).stem for each in splits.select(scenes, [name])) == wanted
    with pytest.raises(InputError, match="the splits are fold1, fold2, fold3"):
        splits.select(scenes, ["fold9"])
