import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import samples


@pytest.fixture
def files(phaseface):
    Image.fromarray(samples.noise(50, 50)).save("good.jpg")
    Path("cut.jpg").write_bytes(Path("good.jpg").read_bytes()[:900])
    Path("empty.png").touch()
    Path("text.png").write_text("not a picture")
    Path("cut.json").write_text('{"format": "phaseface-design", "hil')
    Path("bare").mkdir()
    return sorted(Path().iterdir())


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("amfm missing.png --out o.npz", "missing.png: No such file"),
        ("amfm empty.png --out o.npz", "empty"),
        ("amfm cut.jpg --out o.npz", "cut.jpg: damaged"),
        ("amfm text.png --out o.npz", "not a picture"),
        ("amfm bare --out o", "no pictures"),
        ("amfm good.jpg --out good.jpg/o.npz", "good.jpg/o.npz: cannot write"),
        ("amfm good.jpg --out o.json", "a folder, or a file ending in .npz"),
        ("amfm good.jpg --out o.parquet", "a folder, or a file ending in .npz"),
        ("amfm good.jpg --out a.npz --out b.npz", "only one"),
        ("detect good.jpg --out o.csv --out r.feather", ".webp, .json, .jsonl, .csv"),
        ("export amfm --size 64x64 --out a --out b", "only one"),
        ("export amfm --size 64x64 --out top.v", "a folder, not a .v file"),
        ("design --out o.parquet", "a .json file"),
        ("train blocks bare --out o.onnx", "a .npz file"),
        ("train cascade missing.csv --out new/o.xml", "missing.csv"),
        ("amfm good.jpg --out o.npz --design cut.json", "cut.json: damaged design"),
        ("amfm good.jpg --out o.npz --design good.jpg", "damaged design"),
        ("amfm good.jpg --out o.npz --design missing.json", "No such file"),
        ("verify amfm cut.jpg", "damaged"),
        ("detect cut.jpg --out o.csv", "damaged"),
        ("detect good.jpg --cascade cut.json", "cut.json: damaged cascade"),
        ("detect good.jpg --scale-factor 1", "scale factor"),
        ("detect good.jpg --out good.jpg", "replace the input"),
        ("detect good.jpg --cascade smile --backend rtl", "smile has tilted"),
        ("export cascade --cascade upperbody --size 64x64 --out o", "upperbody has tilted"),
        ("export cascade --size 64x64 --size-ports --out o", "one frame size"),
        ("export haar --model cut.json --size 64x64 --out o", "damaged feature set"),
        ("export amfm --lanes 3 --size 64x64 --out o", "does not apply"),
        (
            "build cascade --stages 1 --lanes 1 --size 640x480 --part LFE5U-25F-8 --out o",
            "too large",
        ),
        ("build amfm --size 64x64 --board ulx3s --out o", "ulx3s-25f, ulx3s-85f"),
        ("build amfm --size 64x64 --board icebreaker --clock-mhz 5 --out o", "24 MHz"),
        ("build amfm --size 64x64 --part LFE5U-25F-8 --program --out o", "needs --board"),
        ("detect good.jpg --backend board", "--port"),
        ("detect good.jpg --backend board --port missing", "missing"),
        ("detect good.jpg --backend board --port text.png", "text.png"),
        ("detect good.jpg --resize", "needs --backend board"),
        ("verify nothing", "invalid choice"),
        ("export amfm --size 66x10 --pixels-per-clock 4 --out o", "no multiple"),
        ("export haar --size 64x64 --pixels-per-clock 2 --out o", "does not apply"),
        ("classify good.jpg --cropped --method skin", "do not apply"),
        ("detect good.jpg --method blocks --model cut.json", "not a phaseface blocks file"),
        ("amfm good.jpg --out o.npz --start 2 --end 1", "later"),
        ("export amfm --size 0x10 --out o", "0x10"),
        ("export amfm --size 99999x10 --out o", "16384"),
        ("export amfm --size big --out o", "WIDTHxHEIGHT"),
        ("build amfm --size 64x64 --part XC7A35T --out o", "unknown part"),
        ("design --taps 50 --out o.json", "odd"),
        ("design --bits 3 --out o.json", "4 to 16"),
        ("design --band nan --out o.json", "band"),
        ("design --sigmas 0 1 --out o.json", "sigmas"),
        ("design --orientations 40 --out o.json", "channels"),
        ("design --out bare", "folder"),
    ],
)
def test_one_line_status_two_and_nothing_written(phaseface, files, command, cause):
    assert cause in phaseface.refusal(*command.split())
    assert sorted(Path().iterdir()) == files


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "phaseface_cli", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "verify" in done.stdout
    assert not {"numpy", "amaranth"} & set(done.stderr.split())
