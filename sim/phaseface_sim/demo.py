"""A photograph through the exported Verilog of two cores, checked word for word, and drawn."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from phaseface.amfm.design import Design
from phaseface.amfm.plots import plot_demodulation
from phaseface.amfm.result import Demodulation
from phaseface.files import require_ours
from phaseface.haar.detector import group, listed_windows
from phaseface.media.drawing import mark
from phaseface.media.grey import Grey
from phaseface.media.images import resize, sample_photo
from phaseface.media.writing import write_picture
from phaseface.outs import out_folder
from phaseface.words import Planes
from phaseface_hw.catalogue import make_core
from phaseface_hw.export.verilog import export
from phaseface_hw.stream.video import Size
from phaseface_sim import rtl
from phaseface_sim.checking import VerifyReport, verify_pictures

_CASCADE_SIZE = (320, 240)


@dataclass(frozen=True, kw_only=True)
class Demonstration:
    """What one core made of the photograph."""

    report: VerifyReport
    size: Size
    verilog: Path
    picture: Path
    caption: str
    """What the picture shows."""

    def __str__(self) -> str:
        report, (width, height) = self.report, self.size
        lines = [
            f"{self.verilog}: a {width}x{height} photograph took {report.clocks:,} clocks.",
            f"{report.mismatches:,} of {report.compared:,} words differ from the golden model.",
            *[report.shown.message] * bool(report.mismatches),
            f"{self.caption}, from the Verilog: {self.picture}",
        ]
        return "\n  ".join(lines)


def demonstrate(
    folder: str | Path, progress: Callable[[str], None] = lambda step: None
) -> Iterator[Demonstration]:
    """Run the ``amfm`` and ``cascade`` cores, as ``phaseface demo`` does.

    Parameters
    ----------
    folder
        For each core's Verilog and picture.
    progress
        Called with the name of each step as it begins.

    Yields
    ------
    Demonstration
        One for each core, as soon as it has been simulated.

    Examples
    --------
    >>> next(demonstrate("demo")).report.mismatches
    0
    """
    folder, photo = out_folder(folder), sample_photo()
    shown = {
        "amfm": (photo, _draw_amfm),
        "cascade": (resize(photo[20:404], _CASCADE_SIZE), _draw_faces),
    }
    pictures = {name: Path(folder, f"{name}.png") for name in shown}
    require_ours(pictures.values())
    for name, (grey, draw) in shown.items():
        progress(f"Exporting and simulating the {name} core")
        core, size = make_core(name), (grey.shape[1], grey.shape[0])
        exported = export(core, size)
        verilog = exported.write(Path(folder, name))
        report = verify_pictures(core, exported, {"photograph": grey})
        caption = draw(grey, rtl.words(core, report.shown.outcome), pictures[name])
        yield Demonstration(
            report=report, size=size, verilog=verilog, picture=pictures[name], caption=caption
        )


def _draw_amfm(grey: Grey, words: Planes, path: Path) -> str:
    design = Design.default()
    plot_demodulation(grey, Demodulation.from_words(words, design), design, path)
    return "Amplitude, FM and channel"


def _draw_faces(grey: Grey, words: Planes, path: Path) -> str:
    faces = group(listed_windows(words), grey.shape, min_neighbors=3)
    write_picture(path, mark(np.dstack([grey] * 3), faces))
    return "; ".join("A face at x={} y={} w={} h={}".format(*face) for face in faces) or "No face"
