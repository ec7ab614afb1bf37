import json
from pathlib import Path

import numpy as np
import pytest

import samples
from phaseface import Design, InputError, demodulate
from phaseface.amfm.designer import make_design


def test_the_shipped_design_is_what_the_designer_makes():
    assert make_design().to_dict() == Design.default().to_dict()
    assert make_design(column_taps=0).spec == Design.load("thesis").spec


def test_the_default_word_is_laid_out_as_documented():
    placed = [(at, f.name, f.width, f.scale) for at, f in Design.default().dominant.placed]
    assert placed == [
        (0, "fm", 8, 127),
        (8, "phase", 8, 256),
        (16, "amplitude", 12, 4),
        (28, "channel", 4, 1),
    ]


@pytest.mark.parametrize("name", samples.DESIGNS)
def test_a_saved_design_loads_unchanged(name, tmp_path):
    samples.design(name).save(tmp_path / "design.json")
    assert Design.load(tmp_path / "design.json").to_dict() == samples.design(name).to_dict()


def test_a_version_1_file_still_gives_the_same_words():
    design = Design.load(Path(__file__).with_name("design-v1.json"))
    result = demodulate(samples.noise(2, 3), design)
    assert (result.amplitude * 4).tolist() == [[161, 173, 193], [65, 98, 123]]
    assert result.channel.tolist() == [[0, 0, 0], [1, 1, 1]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_encodings_load(encoding, tmp_path):
    (tmp_path / "d.json").write_text(json.dumps(Design.default().to_dict()), encoding=encoding)
    assert Design.load(tmp_path / "d.json").to_dict() == Design.default().to_dict()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not a phaseface design"),
        ({"version": 99}, "version 99"),
        ({"hilbert": [1, 0]}, "odd number"),
        ({"hilbert": [0.5, 0, -0.5]}, "integers"),
        ({"hilbert": [True, 0, -1]}, "integers"),
        ({"hilbert": "taps"}, "integers"),
        ({"hilbert": [0, 0, 0]}, "zero"),
        ({"hilbert": [10**30, 0, 1]}, "16 bits"),
        ({"hilbert": [1] * 999}, "the largest"),
        ({"hilbert_scale": 100}, "power of two"),
        ({"gabor_real": [[[1, 2, 3], [1]]]}, "integers"),
        ({"gabor_real": [[[1]]]}, "differ in shape"),
        ({"column_real": None}, "column_real must be"),
        ({"column_imag": [1, 0, -1]}, "differ in length"),
        ({"column_smoothing": [1, 1, 1]}, "sum to a power of two"),
        ({"smooth_fraction_bits": 9}, "smooth_fraction_bits"),
        ({"gabor_scale": 0}, "gabor_scale"),
        ({"response_shift": 20}, "response_shift"),
        ({"dc_block": [1, 2, 1]}, "dc_block"),
        ({"hilbert": [32767] * 255, "hilbert_scale": 1}, "the limit is 32"),
    ],
)
def test_damage_is_named(change, cause):
    with pytest.raises(InputError, match=cause):
        Design.from_dict(Design.default().to_dict() | change)


def test_a_missing_field_is_named():
    stored = Design.default().to_dict()
    del stored["gabor_imag"]
    with pytest.raises(InputError, match="lacks gabor_imag"):
        Design.from_dict(stored)


def test_whole_numbers_may_have_a_point_or_come_from_numpy(tmp_path):
    stored = Design.default().to_dict() | {"hilbert": [-64.0, 0.0, 64.0], "hilbert_scale": 128.0}
    (tmp_path / "d.json").write_text(json.dumps(stored))
    assert Design.load(tmp_path / "d.json").hilbert.tolist() == [-64, 0, 64]
    make_design(taps=np.int64(7), bits=np.int64(6), dc_length=np.int64(4)).save(tmp_path / "d.json")
    assert (
        Design.load(tmp_path / "d.json").to_dict()
        == make_design(taps=7, bits=6, dc_length=4).to_dict()
    )
