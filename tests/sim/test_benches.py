"""The cocotb benches pass on good Verilog and fail on bad, in sim/ and in a bundle."""

import re
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import get_args

import pytest

import samples
from checks import photo_trial, some_long
from phaseface import InputError
from phaseface_hw.catalogue import make_core
from phaseface_hw.export.verilog import export
from phaseface_hw.settings import CoreName, CoreOptions
from phaseface_sim import benches
from phaseface_sim.benches import run_bench
from phaseface_sim.bundle import write_bundle
from phaseface_sim.cocotb_driver import CocotbDriver
from phaseface_sim.verify import verify

CORES = get_args(CoreName)
FOLDER = Path(benches.__file__).parent
INTEGRAL = make_core("integral")
CASCADE = "cascade --cascade frontalface_alt2 --stages 2 --lanes 3 --scale-factor 2"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def with_fault(exported, port, expression, top=None):
    """Verilog where that port passes through the expression, in which ``{}`` is its value."""
    signals = exported.ports["signals"]
    declared = [
        f"{each['direction']}put [{each['width'] - 1}:0] {n}" for n, each in signals.items()
    ]
    wiring = [f".{name}({'inner' if name == port else name})" for name in signals]
    target, source = ("inner", port) if signals[port]["direction"] == "in" else (port, "inner")
    shell = [
        f"module {top or exported.name}({', '.join(declared)});",
        f"wire [{signals[port]['width'] - 1}:0] inner;",
        f"assign {target} = {expression.replace('{}', source)};",
        f"sound core({', '.join(wiring)});",
        "endmodule\n",
    ]
    sound = exported.verilog.replace(f"module {exported.name}(", "module sound(")
    return sound + "\n".join(shell)


def python(*words, status):
    done = subprocess.run([sys.executable, *map(str, words)], capture_output=True, text=True)
    assert done.returncode == status, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout + done.stderr


def failed(printed):
    return set(re.findall(r"\*\* \S*\.(\w+) +FAIL", printed))


@pytest.mark.parametrize(
    ("name", "simulator"),
    some_long(
        product(CORES, ["icarus", "verilator"]),
        lambda name, simulator: (simulator == "verilator") != (name in ("amfm", "cascade")),
    ),
)
def test_each_cores_bench_passes(name, simulator):
    assert run_bench(FOLDER / f"{name}.py", name, simulator=simulator) == (9, 0)


@pytest.mark.parametrize(
    ("name", "options", "size"),
    [
        ("hilbert", {"design": "thesis", "pixels_per_clock": 2}, (24, 24)),
        pytest.param(
            "cascade",
            {"cascade": "frontalface_alt", "stages": 1, "lanes": 1},
            (21, 21),
            marks=pytest.mark.long,
        ),
    ],
)
def test_the_register_bench_passes(name, options, size):
    verilog = export(make_core(name, CoreOptions(**options)), size, registers=True).write(Path())
    assert run_bench(FOLDER / "registers.py", "", [verilog], simulator="icarus") == (6, 0)


@pytest.mark.parametrize("name", some_long(zip(CORES), lambda n: n not in ("integral", "cascade")))
def test_each_cores_own_tests_name_a_wrong_bit(name, capfd):
    small = CoreOptions(cascade="frontalface_alt", stages=1, lanes=1)
    exported = export(make_core(name, small if name == "cascade" else None), (26, 26))
    verilog = exported.write(Path())
    verilog.write_text(with_fault(exported, f"{exported.sink.name}_tdata", "{} ^ 1"))
    tally = run_bench(FOLDER / f"{name}.py", name, [verilog], simulator="icarus", tests=f"^{name}")
    assert tally == (3, 3)
    wrong = r"pixel x=0 y=0: \w+ is -?\d+ in Verilog|window x=\d+ y=\d+ .* only from the Verilog"
    assert len(re.findall(f"AssertionError: .*(?:{wrong})", capfd.readouterr().out)) == 3


@pytest.mark.parametrize(
    ("port", "expression", "catchers"),
    [
        ("m_axis_video_tready", "1", {"gaps_and_stalls"}),
        ("aresetn", "{} || $time > 100", {"reset_in_mid_frame"}),
        ("s_axis_video_tlast", "0", {"bad_framing", "framing_errors_stick_until_cleared"}),
        ("s_axil_rdata", "{} ^ 1", {"identity", "counters"}),
        pytest.param("s_axil_wstrb", "15", {"every_bit_and_byte_strobe"}, marks=pytest.mark.long),
        pytest.param("s_axil_bresp", "0", {"bad_accesses_are_refused"}, marks=pytest.mark.long),
    ],
)
def test_the_shared_tests_catch_their_faults(port, expression, catchers, capfd):
    exported = export(INTEGRAL, (64, 64), registers=True)
    verilog = exported.write(Path())
    verilog.write_text(with_fault(exported, port, expression))
    tests = "|".join(catchers)
    run_bench(FOLDER / "integral.py", "integral", [verilog], simulator="icarus", tests=tests)
    assert failed(capfd.readouterr().out) == catchers


@pytest.mark.parametrize(
    ("port", "expression", "complaint"),
    [
        (
            "m_axis_video_tdata",
            "{} == 7 ? 32'b1x1 : {}",
            "bit 1 of m_axis_video_tdata is unknown (X); photo, pixel x=2 y=0",
        ),
        ("m_axis_video_tvalid", "1'bz", "m_axis_video_tvalid is undriven (Z)"),
        ("m_axis_video_tlast", "1'bx", "m_axis_video_tlast is unknown (X)"),
        ("s_axis_video_tready", "{} ? 1'bx : 1'b0", "s_axis_video_tready is unknown (X)"),
        ("s_axil_awready", "1'bz", "s_axil_awready is undriven (Z)"),
        ("s_axil_bvalid", "{} ? 1'bx : 1'b0", "s_axil_bvalid is unknown (X)"),
        ("s_axil_rdata", "32'bx", "s_axil_rdata is unknown (X)"),
        ("s_axil_rvalid", "0", "the core hung"),
    ],
)
def test_an_unknown_output_is_a_mismatch(port, expression, complaint):
    good = export(INTEGRAL, (64, 64), registers=True)
    driver = CocotbDriver(replace(good, verilog=with_fault(good, port, expression)), "icarus")
    picture = samples.noise(2, 4) * 0 + [1, 2, 4, 8]
    [verdict] = verify(INTEGRAL, driver, [photo_trial(INTEGRAL, picture)])
    assert verdict.mismatches and complaint in verdict.message


def test_a_bundles_bench_runs_from_any_folder_and_on_other_verilog():
    exported = export(INTEGRAL, (1920, 1080), name="sums")
    write_bundle(INTEGRAL, exported, Path("first"))
    before = {path.name for path in Path(shutil.move("first", "my ip")).iterdir()}
    command = "my ip/sums_cocotb.py", "--simulator", "icarus"
    assert "TESTS=9 PASS=9" in python(*command, status=0)
    assert {path.name for path in Path("my ip").iterdir()} == before

    wrong = with_fault(exported, "m_axis_video_tdata", "{} + (m_axis_video_tlast ? 1 : 0)", "mine")
    Path("mine.v").write_text(wrong)
    options = "mine.v", "--tests", "photograph", "--waves", "mine.fst"
    assert "--top" in python(*command, *options, status=2)
    printed = python(*command, *options, "--top", "mine", status=1)
    assert "photograph, pixel x=1919 y=0: sum is" in printed
    assert Path("mine.fst").stat().st_size


@pytest.mark.long
@pytest.mark.parametrize(
    "options",
    [
        "amfm --size 1920x1080",
        "amfm --size 640x480 --registers --design thesis --pixels-per-clock 2",
        "gabor --size 40x20",
        "dca --size 64x64",
        "hilbert --size 2x3",
        "integral --size 1x1 --registers",
        "haar --size 320x240",
        f"{CASCADE} --size 160x120 --registers",
    ],
)
def test_bundles_of_every_kind_pass(phaseface, options):
    phaseface("export", *options.split(), "--out", "ip")
    assert "FAIL=0" in python(f"ip/phaseface_{options.split()[0]}_cocotb.py", status=0)


OWN_BENCH = """
from dataclasses import replace
from phaseface_hw.cores import integral_core
from phaseface_sim.benches.protocol import gaps_and_stalls
SUMS = replace(integral_core(), name="sums")
"""


def test_a_core_of_the_users_has_no_bundled_bench_but_can_use_the_shared_tests():
    own = replace(INTEGRAL, name="sums", options=None)
    files = write_bundle(own, export(own, (9, 4)), Path("ip"))
    assert not [file for file in files if file.suffix == ".py"]
    Path("own_bench.py").write_text(OWN_BENCH)
    assert run_bench("own_bench.py", "own_bench:SUMS", files[:1], simulator="icarus") == (1, 0)


@pytest.mark.parametrize(
    ("bench", "options", "cause"),
    [
        ("amfm", {}, "not the ports of amfm, but of integral"),
        ("registers", {}, "has no registers"),
        ("integral", {"waves": Path("phaseface_integral.v")}, "an .fst file"),
        ("integral", {"tests": "("}, "regular expression"),
        ("integral", {"tests": "misspelt"}, "no test that matches"),
        ("integral", {"ports": Path("phaseface_integral.v")}, "description of an export"),
    ],
)
def test_refusals(bench, options, cause):
    verilog, core = export(INTEGRAL, (9, 4)).write(Path()), bench.replace("registers", "")
    with pytest.raises(InputError, match=cause):
        run_bench(FOLDER / f"{bench}.py", core, [verilog], simulator="icarus", **options)
