"""Python gives exactly what detect, classify, saliency and amfm do."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import made_up
import phaseface as library
from phaseface import InputError, jobs
from phaseface.detectors import METHODS, DetectorSettings, load
from phaseface.files import SHIPPED
from phaseface.media.images import read_colour, resize, sample_path

PHOTO = resize(read_colour(sample_path()), (128, 150))


@pytest.fixture
def photo(phaseface):
    Image.fromarray(PHOTO).save("photo.jpg", quality=95)
    return "photo.jpg"


@pytest.fixture
def video(phaseface):
    grey = np.asarray(Image.fromarray(PHOTO).convert("L"))
    return made_up.video("lesson.mp4", [np.roll(grey, 3 * k, 1) for k in range(4)])


def printed(record, faces):
    """The command's faces, cut down to the fields of Python's."""
    assert faces
    return [tuple(face[key] for key in faces[0]._fields) for face in record["faces"]]


@pytest.mark.parametrize("method", METHODS)
def test_every_method_on_every_kind_of_picture(phaseface, photo, method):
    [record] = phaseface("classify", photo, "--method", method)
    [frame] = library.read_frames(photo)
    greys = [library.read_gray(photo)] * (method != "skin")
    for picture in [photo, Path(photo), library.read_color(photo), frame, *greys]:
        faces = library.detect(picture, method=method)
        assert faces == printed(record, faces)
    labelled = library.classify(photo, method=method)
    assert labelled == printed(record, labelled)
    assert jobs.classify(photo, jobs.ClassifySettings(method=method)) == [record]


def test_options_mean_the_same(phaseface, photo):
    options = "--method neighbors --size 100x120 --min-size 30 --sigma 9 --min-neighbors 0"
    [record] = phaseface("saliency", photo, *options.split())
    faces = library.rank_faces(
        photo, method="neighbors", size=(100, 120), min_size=30, sigma=9, min_neighbors=0
    )
    assert faces == printed(record, faces)
    assert library.rank_faces(photo, [face[:5] for face in faces], sigma=9) == faces
    [record] = phaseface("classify", photo, "--cropped")
    faces = library.classify(photo, cropped=True)
    assert faces == printed(record, faces)


@pytest.mark.parametrize(
    ("name", "backend"), [("model", library.GoldenModel()), ("float", library.FloatReference())]
)
def test_demodulation(phaseface, photo, name, backend):
    phaseface("amfm", photo, "--backend", name, "--out", "command.npz")
    jobs.demodulate(photo, jobs.AmfmSettings(out="python.npz"), backend=backend)
    result = library.demodulate(read_colour(photo), backend=backend)
    for key, array in np.load("command.npz").items():
        # The last bit of OpenCV's float magnitude depends on where in memory the arrays lie.
        slack = 3e-7 if (name, key) == ("float", "amplitude") else 0
        np.testing.assert_allclose(getattr(result, key), array, rtol=slack)
        np.testing.assert_allclose(np.load("python.npz")[key], array, rtol=slack)


def test_a_video_and_its_table(phaseface, video):
    records = phaseface("detect", video, "--stride", 2, "--out", "command.csv")
    assert jobs.detect(video, None, jobs.SearchSettings(stride=2, out="python.csv")) == records
    assert Path("python.csv").read_text() == Path("command.csv").read_text()
    for record, frame in zip(records, library.read_frames(video, stride=2), strict=True):
        faces = library.detect(frame)
        assert (frame.time, faces) == (record["time"], printed(record, faces))


def test_a_job_raises_or_goes_on_and_guards_its_inputs(photo):
    errors = []
    assert len(jobs.detect(["missing.png", photo], on_error=errors.append)) == len(errors) == 1
    with pytest.raises(InputError, match="No such file"):
        jobs.detect(["missing.png", photo])
    model = Path("svm.json")
    model.write_bytes((SHIPPED / model).read_bytes())
    for out in (photo, model):
        with pytest.raises(InputError, match="replace the input"):
            settings = DetectorSettings(method="svm", model=model)
            jobs.detect(photo, settings, jobs.SearchSettings(out=out))


def test_a_model_is_loaded_again_only_if_its_file_changes(tmp_path):
    (file := tmp_path / "svm.json").write_bytes((SHIPPED / "svm.json").read_bytes())
    settings = DetectorSettings(method="svm", model=file)
    assert load(settings) is load(settings)
    file.write_text("{")
    with pytest.raises(InputError, match="damaged"):
        load(settings)


@pytest.mark.parametrize(
    ("picture", "keywords", "cause"),
    [
        (PHOTO / 255, {}, "8-bit RGB"),
        (np.zeros((9, 9, 4), np.uint8), {}, "8-bit RGB"),
        (Image.new("P", (9, 9)), {}, "mode L or RGB"),
        ("lesson.mp4", {}, "read_frames"),
        (PHOTO[..., 0], {"method": "skin"}, "no colour"),
        (PHOTO, {"method": "skin", "stages": 2}, "does not apply"),
        (PHOTO, {"backend": "rtl"}, "an object"),
        (PHOTO, {"backend": library.FloatReference()}, "for amfm"),
    ],
)
def test_refusals(picture, keywords, cause):
    with pytest.raises(InputError, match=cause):
        library.detect(picture, **keywords)


def test_the_manuals_examples_run(photo, video):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    assert np.array_equal(names["corner"].fm, library.demodulate(names["grey"][:16, :32]).fm)
    assert (len(names["records"]), names["written"].frames) == (2, 4)
    assert Path("marked.mp4").exists()
