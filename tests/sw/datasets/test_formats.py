import contextlib
import json
import logging
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps

import made_up
from made_up import voc, write_files
from phaseface import InputError
from phaseface.datasets.crops import holds_crops
from phaseface.datasets.scenes import pictures, read_backgrounds, read_scenes

EXPORTS = made_up.exports()
HEADS = {"a": [[30, 20, 40, 50]], "b": [[10, 20, 30, 40], [150, 25, 40, 60]], "c": []}
SQUARE = {"a.jpg": (100, 100)}


@pytest.fixture
def said(caplog, monkeypatch):
    """What the user is told, though the command line may have taken over the logger."""
    monkeypatch.setattr(logging.getLogger("phaseface"), "propagate", True)
    caplog.set_level(logging.INFO, "phaseface")
    return caplog


def read(folder, files, data=".", categories=(), **options):
    return read_scenes(write_files(folder, files) / data, categories=categories, **options)


def boxes(scenes):
    return {scene.path.stem: scene.faces.round(2).tolist() for scene, _ in pictures(scenes)}


@pytest.mark.parametrize("windows", [False, True])
@pytest.mark.parametrize(
    ("kind", "data"),
    [(kind, ".") for kind in EXPORTS]
    + [("voc", "Annotations"), ("cvat", "annotations.xml"), ("corners", "labels.csv")]
    + [("yolo", data) for data in ("data.yaml", "train", "train/labels")]
    + [("coco", data) for data in ("train", "train/_annotations.coco.json")],
)
def test_every_export_gives_the_same_heads(tmp_path, kind, data, windows):
    files = {
        name: "\ufeff" + text.replace("\n", "\r\n") if windows and isinstance(text, str) else text
        for name, text in EXPORTS[kind].items()
    }
    assert boxes(read(tmp_path, files, data, ["Head"])) == HEADS
    assert not holds_crops(tmp_path / data)


@pytest.mark.parametrize("kind", ["voc", "yolo", "coco", "cvat", "corners"])
def test_categories_are_never_guessed(tmp_path, kind):
    with pytest.raises(InputError, match=r"--category from head \(3\), tie \(1\), or all"):
        read(tmp_path, EXPORTS[kind])
    with pytest.raises(InputError, match="no box is in the category hat; there are head"):
        read_scenes(tmp_path, categories=["hat"])
    for asked, count in {"tie": 1, "all": 4, "head,tie": 4}.items():
        assert sum(len(s.faces) for s in read_scenes(tmp_path, categories=[asked])) == count


def test_faces_are_taken_aloud_and_face_masks_are_not(tmp_path, said):
    labels = voc("a.jpg", (100, 100), [("Face", (1, 2, 30, 40)), ("face mask", (5, 6, 7, 8))])
    assert boxes(read(tmp_path, SQUARE | {"a.xml": labels})) == {"a": [[1, 2, 30, 40]]}
    assert "face mask (1)" in said.text


@pytest.mark.parametrize("kind", ["coco", "corners", "voc"])
def test_roboflows_folders_are_splits(tmp_path, kind):
    files = {
        f"{split}/{Path(name).name.replace('labels', '_annotations')}": content
        for split in ("train", "valid", "test")
        for name, content in EXPORTS[kind].items()
    }
    scenes = read(tmp_path, files, categories=["head"])
    assert [s.split for s in scenes] == [s.path.parent.name for s in scenes]
    assert len({scene.group for scene in scenes}) == 9
    next(tmp_path.glob("valid/*.[cjx][sm]*")).write_text("")
    with pytest.raises(InputError, match="valid"):
        read_scenes(tmp_path, categories=["head"])


def test_vocs_origin_difficult_objects_parts_and_image_sets(tmp_path):
    part = "<part><name>hand</name><bndbox><xmin>7</xmin></bndbox></part>"
    source = "<source><database>The VOC2007 Database</database></source>"
    labels = voc("a.jpg", (100, 100), [("cat", (1, 1, 99, 99)), ("cat", (11, 21, 9, 9))], source)
    labels = labels.replace("<bndbox><xmin>11", f"<difficult>1</difficult>{part}<bndbox><xmin>11")
    files = {"JPEGImages/a.jpg": (100, 100), "ImageSets/Main/val.txt": "a\r\n"}
    [scene] = read(tmp_path, files | {"Annotations/a.xml": labels})
    assert (scene.faces.tolist(), scene.ignored.tolist()) == (
        [[0, 0, 100, 100]],
        [[10, 20, 10, 10]],
    )
    assert scene.split == "val"


def test_roboflows_voc_counts_from_one(tmp_path):
    source = "<source><database>roboflow.com</database></source>"
    labels = voc("a.jpg", (100, 100), [("cat", (1, 1, 100, 100))], source)
    assert boxes(read(tmp_path, SQUARE | {"a.xml": labels})) == {"a": [[0, 0, 100, 100]]}


def test_a_category_is_the_same_however_typed_and_a_near_one_is_named(tmp_path, said):
    rows = "".join(f"a.jpg,1,1,9,9,{name}\n" for name in ["Tête", "te\u0302te.", "tete"])
    [scene] = read(tmp_path, {"t.csv": f"path,x,y,w,h,class\n{rows}"}, categories=["tête"])
    assert len(scene.faces) == 2 and "tete (1)" in said.text


def test_links_lead_to_pictures_but_not_out_of_the_export(tmp_path):
    write_files(tmp_path, SQUARE | {"other.txt": "a.jpg 0"})
    write_files(tmp_path / "set", {f"{stem}.xml": voc("", (0, 0), []) for stem in "bc"})
    for name, target in {"b.jpg": "../a.jpg", "c.jpg": "../a.jpg", "up": ".."}.items():
        (tmp_path / "set" / name).symlink_to(target)
    assert boxes(read_scenes(tmp_path / "set")) == {"b": [], "c": []}


def test_a_renamed_voc_pair_is_matched_by_its_stem(tmp_path):
    files = {"1.xml": voc("a.jpg", (0, 0), [("cat", (1, 2, 3, 4))]), "1.PNG": (9, 9)}
    assert boxes(read(tmp_path, files | SQUARE)) == {"1": [[1, 2, 3, 4]]}


@pytest.mark.parametrize(
    ("row", "settings"),
    [
        ("0 0.25 0.4 0.3 0.4 0.93", ""),
        ("0 0,25 0,4 0,3 0,4", ""),
        ("0 0.1 0.3 0.4 0.2 0.2 0.6", ""),
        ("0 0.1 0.4 0.25 0.2 0.4 0.4 0.25 0.6", ""),
        ("0 0.25 0.4 0.3 0.4 0.2 0.3 2 0.3 0.3 1", "kpt_shape: [2, 3]"),
    ],
)
def test_yolos_scores_polygons_and_keypoints(tmp_path, row, settings):
    files = SQUARE | {"a.txt": row, "data.yaml": f"names: {{0: no}}\n{settings}"}
    assert boxes(read(tmp_path, files, categories=["no"])) == {"a": [[10, 20, 30, 40]]}


@pytest.mark.parametrize(
    ("settings", "split"),
    [
        ({}, "val"),
        ({"d.yaml": "path: /drive/x\ntrain: images/train\nval: images/val\nnames: [a]"}, "val"),
        ({"d.yaml": "train: C:\\x\\images\\train\ntest: C:\\x\\images\\val\nnames: [a]"}, "test"),
        ({"train.txt": "data/images/train/a.jpg", "valid.txt": "images\\val\\b.jpg"}, "valid"),
    ],
)
def test_yolos_splits_and_missing_label_files(tmp_path, said, settings, split):
    files = {"images/train/a.jpg": (100, 100), "images/val/b.jpg": (9, 9)}
    files |= {f"labels/train/{stem}.txt": "0 .5 .5 .2 .2" for stem in ("a", "gone")}
    scenes = read(tmp_path, files | {"labels/val/.keep": ""} | settings)
    assert boxes(scenes) == {"a": [[40, 40, 20, 20]], "b": []}
    assert [scene.split for scene in scenes] == ["train", split]
    assert "1 of 2 pictures have no label file" in said.text and "1 label files" in said.text


def test_cvats_shapes_and_subsets(tmp_path, said):
    shapes = (
        '<box label="a" xtl="30" ytl="40" xbr="70" ybr="60" rotation="90"/>'
        '<ellipse label="a" cx="50" cy="50" rx="20" ry="10" rotation="270"/>'
        '<polygon label="a" points="40,50;50,30;60,70"/>'
        '<mask label="a" left="40" top="30" width="20" height="40"/><points points="1,1"/>'
    )
    labels = f'<annotations><image name="a.jpg" subset="Test">{shapes}</image></annotations>'
    scenes = read(tmp_path, {"annotations.xml": labels, "images/Test/a.jpg": (100, 100)})
    assert boxes(scenes) == {"a": [[40, 30, 20, 40]] * 4} and scenes[0].split == "test"
    assert "1 points" in said.text


@pytest.mark.parametrize("as_video", [False, True])
def test_cvats_tracks_lie_on_their_frames(tmp_path, as_video):
    track = "".join(
        f'<box frame="{frame}" outside="{outside}" xtl="{frame}" ytl="0" xbr="20" ybr="9"/>'
        for frame, outside in [(2, 0), (6, 0), (8, 1)]
    )
    task = (
        "<start_frame>0</start_frame><stop_frame>9</stop_frame><frame_filter>step=2</frame_filter>"
    )
    meta = f"<meta><task>{task}</task><source>v.mp4</source></meta>"
    frames = [np.full((32, 32), 20 * k, np.uint8) for k in range(10)]
    if as_video:
        made_up.video(tmp_path / "v.mp4", frames)
    else:
        (tmp_path / "images").mkdir()
        for k, frame in enumerate(frames):
            Image.fromarray(frame).save(tmp_path / f"images/frame_{k:06}.PNG")
    labels = f'<annotations>{meta}<track label="a">{track}</track></annotations>'
    scenes = read(tmp_path, {"annotations.xml": labels})
    lefts = {grey[0, 0] // 20: scene.faces[:, 0].tolist() for scene, grey in pictures(scenes)}
    assert lefts == {0: [], 2: [2], 4: [4], 6: [6], 8: []}
    assert {scene.group for scene in scenes} == {"v.mp4"}


def test_crowds_and_empty_boxes_are_neither_and_small_boxes_stay(tmp_path, said):
    entries = [
        {"bbox": [1, 1, 50, 50], "iscrowd": 1},
        {"bbox": [5, 5, 0, 4]},
        {"bbox": [1, 1, 3, 3]},
    ]
    stored = {"images": [{"id": 0, "file_name": "a.jpg"}]}
    stored["annotations"] = [each | {"image_id": 0} for each in entries]
    [scene] = read(tmp_path, {"a.json": json.dumps(stored)}, style="face")
    assert scene.faces.tolist() == [[1, 1, 3, 3]] and len(scene.ignored) == 2
    assert "1 boxes have no area" in said.text
    read(tmp_path, {"list": "a.jpg\n1\n1 1 15 30\n"}, "list")
    assert "1 WIDER boxes are under 16 pixels" in said.text


@pytest.mark.parametrize(
    "table",
    [
        "a.jpg,10,20,40,60,cat\n",
        "image,x1,y1,x2,y2,width,height\na.jpg,10,20,40,60,30,40\n",
        "file;Left;Top;Right;Bottom\nD:\\old\\set\\A.JPG;10;20;40,0;60\n",
        "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name\ncat,10,20,30,40,a.jpg\n",
    ],
)
def test_other_peoples_tables(tmp_path, table):
    assert boxes(read(tmp_path, SQUARE | {"t.csv": table})) == {"a": [[10, 20, 30, 40]]}


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
@pytest.mark.parametrize("labelled", ["stored", "upright", "yolo"])
def test_boxes_stay_on_their_object_in_a_turned_photo(tmp_path, orientation, labelled):
    stored = Image.new("L", (96, 64))
    stored.paste(255, (8, 16, 40, 24))
    (exif := Image.Exif())[0x112] = orientation
    stored.save(tmp_path / "a.jpg", exif=exif, quality=100)
    upright = ImageOps.exif_transpose(Image.open(tmp_path / "a.jpg"))
    x, y, right, bottom = upright.point(lambda level: level > 128).getbbox()
    w, h = right - x, bottom - y
    files = {
        "stored": {"a.xml": voc("a.jpg", (96, 64), [("bar", (8, 16, 32, 8))])},
        "upright": {"a.xml": voc("a.jpg", (64, 96), [("bar", (x, y, w, h))])},
        "yolo": {"a.txt": f"0 {(x + w / 2) / 64} {(y + h / 2) / 96} {w / 64} {h / 96}"},
    }
    assert boxes(read(tmp_path, files[labelled])) == {"a": [[x, y, w, h]]}


def test_boxes_follow_a_picture_that_was_shrunk(tmp_path, said):
    files = SQUARE | {"a.xml": voc("a.jpg", (400, 400), [("cat", (40, 80, 120, 160))])}
    assert boxes(read(tmp_path, files)) == {"a": [[10, 20, 30, 40]]}
    assert "1 pictures were resized" in said.text


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.xml": voc("a.jpg", (90, 60), [("b", (1, 1, 9, 9))])}, "but was labelled as 90x60"),
        ({"a.xml": voc("a.jpg", (0, 0), [("b", (9, 9, -5, 9))])}, "object 1: the corner 4, 18"),
        ({"a.txt": "0 50 50 20 20"}, "line 1: YOLO's values are shares"),
        ({"a.txt": "1 .5 .5 .2 .2", "classes.txt": "cat"}, "class 1 is not among"),
        ({"a.txt": "0 .7 .7 .2 .2 .65 .65 .75 .65"}, "kpt_shape"),
        ({"info.txt": "a.jpg 2 1 1 9 9"}, "line 1: 2 boxes need 8 numbers"),
        ({"t.csv": "path,xmin,ymin,xmax,ymax\na.jpg,.1,.1,.5,.5"}, "give them in pixels"),
        ({"x.txt": "a.jpg 1 1 1 9 9", "y.txt": "a.jpg 0"}, "both label"),
        ({"a.txt": "0 .5 .5 .2 .2", "a.xml": voc("a.jpg", (0, 0), [])}, "YOLO .* and Pascal VOC"),
        ({"a.json": '{"shapes": []}'}, "Pascal VOC, YOLO, COCO"),
        ({"a.txt": "Car 0.0 0 1.5 10 20 30 40"}, "Pascal VOC, YOLO, COCO"),
        ({"via.csv": "filename,region_shape_attributes\na.jpg,{}"}, "Pascal VOC, YOLO, COCO"),
    ],
)
def test_what_cannot_be_right_is_refused(tmp_path, files, cause):
    with pytest.raises(InputError, match=cause):
        boxes(read(tmp_path, SQUARE | files))
    assert not holds_crops(tmp_path)


def test_opencvs_list_of_backgrounds(tmp_path):
    write_files(tmp_path, EXPORTS["opencv"])
    [scene] = read_backgrounds([str(tmp_path / "bg.txt")])
    assert scene.path == tmp_path / "my img/c.jpg"
    with pytest.raises(InputError, match="backgrounds have none"):
        read_backgrounds([str(tmp_path / "info.dat")])


@pytest.mark.parametrize("kind", EXPORTS)
def test_damage_is_read_or_refused_but_never_crashes(tmp_path, kind):
    random, words = np.random.default_rng(0), ["", "\n", "\0", '"', " ", "-1", "1e999", "[", "/"]
    texts = {name: text for name, text in EXPORTS[kind].items() if isinstance(text, str) and text}
    write_files(tmp_path, EXPORTS[kind])
    refused = 0
    for name in random.choice(list(texts), 80):
        at, text = random.integers(len(texts[name])), texts[name]
        spoilt = text[:at] + words[random.integers(9)] + text[at + random.integers(4) :]
        refused += 1
        with contextlib.suppress(InputError):
            read(tmp_path, texts | {name: spoilt}, categories=["all"])
            refused -= 1
    assert refused
