"""Whatever happens to a file or a packet, it is read or refused in one line."""

import json
import zlib
from dataclasses import replace
from importlib.resources import files
from xml.etree import ElementTree

import numpy as np
import pytest
import skimage.data

import made_up
import samples
from phaseface import Design, InputError, detect
from phaseface.datasets.crops import read_crops
from phaseface.datasets.scenes import read_scenes
from phaseface.detectors.blocks.model import BlockModel
from phaseface.detectors.eyes import EyeFinder
from phaseface.haar.cascade import Cascade, cascade_path
from phaseface.haar.feature_set import FeatureSet
from phaseface.host import protocol
from phaseface.jobs.boxes import GivenBoxes
from phaseface.media.sources import Clip

LBP = files(skimage.data) / "lbpcascade_frontalface_opencv.xml"
WORDS = [b"", b"\n", b"\0", b'"', b",", b" ", b"-1", b"0", b"1e999", b"nan", b"null", b"[]", b"{}"]
WORDS += [b"9" * 30, b"<_>", b"</_>", b"\xff", "²".encode()]
YAML_CASCADE = b"""%YAML:1.0
old: !!opencv-haar-classifier
   size: [ 20, 20 ]
   stages:
      -
         # stage 0
         trees:
            -
               - feature: { rects: [ [ 6, 12, 8, 8, -1. ], [ 6, 16, 8, 4, 2. ] ], tilted: 0 }
                 threshold: 0.045
                 left_val: -0.7
                 right_val: 0.7
         stage_threshold: 0.1
"""


def damaged(content, count):
    random = np.random.default_rng(0)
    for _ in range(count):
        spoilt = bytearray(content)
        for _ in range(random.integers(1, 4)):
            at = random.integers(len(spoilt) + 1)
            spoilt[at : at + random.choice([0, 1, 1, 2, 9])] = WORDS[random.integers(len(WORDS))]
        yield bytes(spoilt)


def shipped(name):
    return files("phaseface").joinpath("models", name).read_bytes()


def old_cascade():
    storage = ElementTree.parse(cascade_path("license_plate_rus_16stages")).getroot()
    del storage.find("*/stages")[1:]
    return b" ".join(ElementTree.tostring(storage).split())


def run_cascade(path):
    detect(samples.noise(30, 30), cascade=Cascade.load(path), threads=1)


READERS = {
    **{name: (text.encode(), read_scenes, 400) for name, text in made_up.ANNOTATIONS.items()},
    "crops": (b"path,eye1_x,eye1_y,eye2_x,eye2_y,gender\na.png,1,2,3,4,male\n", read_crops, 300),
    "boxes": (
        b"x,y,w,h,frame\n1,2,3,4,0\n",
        lambda p: GivenBoxes(p, ["a"], Clip()).detection(
            {"input": "a", "frame": 0}, np.zeros((9, 9))
        ),
        300,
    ),
    "cascade": (
        replace(Cascade.load("frontalface_alt2").cut(1), notice="").to_xml().encode(),
        run_cascade,
        600,
    ),
    "LBP cascade": (
        replace(Cascade.load(LBP).cut(1), notice="").to_xml().encode(),
        run_cascade,
        400,
    ),
    "YAML cascade": (YAML_CASCADE, run_cascade, 400),
    "old cascade": (old_cascade(), run_cascade, 400),
    "design": (files("phaseface.amfm").joinpath("default.json").read_bytes(), Design.load, 100),
    "features": (json.dumps(samples.LECTURE_FEATURES).encode(), FeatureSet.load, 400),
    "network": (shipped("blocks.npz"), BlockModel.load, 50),
    "eyes": (shipped("eyes.npz"), EyeFinder.load, 50),
}


@pytest.mark.parametrize("name", READERS)
def test_files(name, tmp_path):
    (content, read, count), path, refusals = READERS[name], tmp_path / "file", []
    path.write_bytes(content)
    read(path)
    for spoilt in damaged(content, count):
        path.write_bytes(spoilt)
        try:
            read(path)
        except InputError as error:
            refusals.append(str(error))
    assert len(refusals) > count / 4
    assert all(str(path) in each for each in refusals)


def test_a_damaged_packet_is_never_taken_for_another():
    good = protocol.encode(protocol.Request(1, 2, 3, 4, 0x7E7D), bytes(range(120, 130)))[1:-1]
    assert {protocol.decode(each) for each in damaged(good, 3000)} == {None, protocol.decode(good)}


def test_any_packet_with_a_good_checksum_is_parsed():
    identity, cores = protocol.Identity(1, "amfm", "0" * 20, 640, 480, True), set()
    for body in damaged(bytes(8) + identity.pack(), 1000):
        if decoded := protocol.decode(body + zlib.crc32(body).to_bytes(4, "little")):
            cores.add(protocol.Identity.unpack(decoded[1]).core)
    assert "amfm" in cores and len(cores) > 20
