"""Without alkaid, or with OpenCV 5 over 4, what can work does, and the rest gets one line."""

import subprocess
import sys

from PIL import Image
from skimage import data

WITHOUT = """
import sys, cv2
from importlib.metadata import Distribution
from phaseface.haar import cascade

def discover(real=Distribution.discover, **wanted):
    return iter(()) if wanted.get("name") == "alkaid" else real(**wanted)

Distribution.discover, sys.modules["alkaid"] = discover, None
del cv2.CascadeClassifier, cv2.HOGDescriptor, cv2.groupRectangles
cascade.stock_cascades = dict

from phaseface_cli.main import main
for command in sys.argv[1:]:
    print("status", main(command.split()), file=sys.stderr)
"""
COMMANDS = {
    "detect a.png --cascade phaseface": None,
    "detect a.png --method blocks": None,
    "amfm a.png --out a.npz": None,
    "export integral --size 8x8 --out integral": None,
    "export hilbert --size 64x64 --out hilbert": "needs the package alkaid",
    "detect a.png": "needs OpenCV 4",
    "detect a.png --method skin": "eye finder needs OpenCV 4",
    "classify a.png --cropped": "eye finder needs OpenCV 4",
    "bench --only detect": "suite needs OpenCV 4",
}


def test_each_command_works_or_says_what_it_needs(tmp_path):
    Image.fromarray(data.astronaut()[20:200, 140:320]).save(tmp_path / "a.png")
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT, *COMMANDS],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert not done.returncode, done.stderr
    lines = iter(done.stderr.splitlines())
    for command, cause in COMMANDS.items():
        assert not cause or cause in next(lines), command
        assert next(lines) == f"status {2 if cause else 0}", command
    assert not list(lines)
