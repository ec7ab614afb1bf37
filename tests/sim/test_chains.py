"""Cores of a user's own, and cores joined into one."""

import numpy as np
import pytest
from scipy import ndimage

import benches
import samples
from checks import run_tool
from phaseface import InputError
from phaseface.words import GREY
from phaseface_hw.arith.pipeline import Datapath
from phaseface_hw.chain import chain
from phaseface_hw.core import streaming_core
from phaseface_hw.cores import amfm_cores, integral_core
from phaseface_hw.export.verilog import export
from phaseface_hw.stream.flow import Chain, Flow
from phaseface_hw.stream.video import shapes
from phaseface_hw.stream.window import Window
from phaseface_sim.bundle import write_bundle
from phaseface_sim.checking import verify_core


class MeanOfEnds(Datapath):
    def compute(self, pipeline, inputs):
        return [pipeline.register("mean", lambda a, b: (a + b) >> 1, inputs[0], inputs[-1])]


def blur():
    def stages(width):
        window = Window(Flow(shapes(GREY)), used=np.eye(3, dtype=bool)[None], width=width)
        return Chain(window=window, mean=MeanOfEnds(window.gives, Flow(shapes(GREY))))

    def model(planes):
        return ndimage.correlate(planes.astype(int), np.diag([1, 0, 1])[None], mode="nearest") >> 1

    return streaming_core("blur", stages=stages, model=model, gives=GREY)


def assert_verified(core, size, **options):
    report = verify_core(core, exported=export(core, size, **options))
    assert (report.mismatches, report.shown.message) == (0, "") and report.compared > 500


def test_windows_in_a_chain_keep_their_borders_and_follow_each_frames_size():
    hilbert = amfm_cores(samples.design("coarse"))["hilbert"]
    core = chain("twice", chain("blurs", blur(), blur()), hilbert)
    assert_verified(core, (40, 24), size_ports=True)


def test_three_cores_joined_equal_amfm(tmp_path):
    cores = amfm_cores(samples.design("one tap"))
    core = chain("joined", cores["hilbert"], cores["gabor"], cores["dca"])
    planes = samples.noise(9, 30)[None]
    assert np.array_equal(core.model(planes), cores["amfm"].model(planes))
    write_bundle(core, export(core, (30, 9), registers=True), tmp_path)
    files = "phaseface_joined_tb.v", "phaseface_joined.v"
    run_tool("icarus", "iverilog", "-o", "bench", *files, cwd=tmp_path)
    assert "PASS" in run_tool("icarus", "vvp", "bench", cwd=tmp_path)


def test_a_filter_before_the_cascade_with_its_threshold_in_a_register():
    cascade = benches.cascade("frontalface_alt", 1, 1, scale_factor=2)
    assert_verified(chain("faces", blur(), cascade), (26, 24), registers=True)


def test_cores_whose_words_differ_are_refused():
    with pytest.raises(InputError, match="blur does not take the words that integral gives"):
        chain("wrong", integral_core(), blur())
