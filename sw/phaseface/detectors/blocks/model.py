"""A trained network: its file, and the faces that it finds."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from phaseface.amfm.design import Design
from phaseface.amfm.model import demodulate
from phaseface.amfm.result import Demodulator
from phaseface.arrays import write_arrays
from phaseface.datasets.styles import STYLES
from phaseface.detectors.blocks import coding, inputs
from phaseface.detectors.inference import read_onnx, run_onnx
from phaseface.errors import InputError, require_integer
from phaseface.faces import BLOCK, MARKED, Cover, Detection, ranked, suppress
from phaseface.files import SHIPPED
from phaseface.media.grey import Grey
from phaseface.model_files import checked_number, read_model

VERSION = 2
NETWORKS = ("frame", "single", "multi", "mobilenet")
FAINTEST_SCORE = 0.1
_KEYS = ["network", "input", "grid", "style", "card", "design"]


def plain_threshold(network: str) -> float:
    """The threshold of a file of version 1, and the lowest that training sets."""
    return 0.5 if network == "frame" else MARKED


@dataclass(frozen=True, eq=False, kw_only=True)
class BlockModel:
    """A trained CNN, with the AM-FM design that makes its input."""

    network: str
    input: str
    design: Design
    graphs: tuple[bytes, ...]
    """In ONNX. The multi-block network has the single-block one before it."""
    least: float
    """The lowest score that is reported by default."""
    grid: tuple[int, int] | None = None
    """The multi-block network's rows and columns of blocks."""
    style: str | None = None
    card: dict[str, Any] = field(default_factory=dict)

    def detect(
        self, grey: Grey, demodulator: Demodulator | None = None, least: float | None = None
    ) -> Detection:
        """``least`` is the lowest score to report, in place of the model's own."""
        demodulator = demodulator or partial(demodulate, design=self.design, threads=1)
        find = self._whole_frame if self.network == "frame" else self._by_blocks
        return find(grey, demodulator, self.least if least is None else least)

    def _whole_frame(self, grey: Grey, demodulator: Demodulator, least: float) -> Detection:
        levels = [grey]
        while min(levels[-1].shape) > coding.SIZES[1]:
            height, width = (length // 2 for length in levels[-1].shape)
            even = levels[-1][: 2 * height, : 2 * width]
            levels.append(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))  # type: ignore[arg-type]
        found, scores, cover = [], [], None
        for octave, level in reversed(list(enumerate(levels))):
            [outputs] = run_onnx(
                self.graphs[0], inputs.planes(level, self.input, demodulator, coding.CELL)[None]
            )
            boxes, heat = coding.candidates(outputs, FAINTEST_SCORE)
            found.append(boxes * 2**octave)
            scores.append(heat)
            own = coding.logistic(outputs[1])
            if cover is not None:
                coarse = cv2.resize(cover, None, fx=2, fy=2)[: len(own), : own.shape[1]]
                shared = own[: len(coarse), : coarse.shape[1]]
                np.maximum(shared, coarse, out=shared)
            cover = own
        heat = np.concatenate(scores)
        boxes, clusters = suppress(np.vstack(found), heat**2)
        best = heat[[members[0] for members in clusters]]
        faces = ranked(boxes[best >= least], best[best >= least], grey.shape)
        return Detection(faces, Cover(own, (coding.CELL, coding.CELL)))

    def _by_blocks(self, grey: Grey, demodulator: Demodulator, least: float) -> Detection:
        """A face is the box around marked blocks that touch."""
        padded = inputs.planes(grey, self.input, demodulator, BLOCK)
        blocks, (rows, columns) = inputs.cut(padded), np.array(padded.shape[1:]) // BLOCK
        parts = [run_onnx(self.graphs[0], blocks[k : k + 64]) for k in range(0, len(blocks), 64)]
        shares = np.concatenate(parts).reshape(rows, columns)
        if self.grid:
            if rows > self.grid[0] or columns > self.grid[1]:
                raise InputError(
                    f"this multi-block network takes up to {self.grid[1] * BLOCK}x"
                    f"{self.grid[0] * BLOCK} pixels; --size would scale the picture"
                )
            whole = np.pad(shares, [(0, self.grid[0] - rows), (0, self.grid[1] - columns)])
            shares = run_onnx(self.graphs[1], whole.reshape(1, -1)).reshape(self.grid)[
                :rows, :columns
            ]
        marked = (shares > least).astype(np.uint8)
        count, labels, stats, _ = cv2.connectedComponentsWithStats(marked, connectivity=4)
        best = np.zeros(count)
        np.maximum.at(best, labels.astype(int), shares)
        # These shares are of whole blocks, and a cover's are of what the picture fills.
        filled = Cover(np.ones_like(shares), (BLOCK, BLOCK)).blocks(grey.shape)
        faces = ranked(stats[1:, :4] * float(BLOCK), best[1:], grey.shape)
        return Detection(faces, Cover(shares / filled, (BLOCK, BLOCK)))

    def save(self, path: Path) -> None:
        """Write the CNN, its design and its threshold as one archive."""
        stored = {name: getattr(self, name) for name in [*_KEYS, "least"]}
        graphs = {f"onnx{k}": np.frombuffer(each, np.uint8) for k, each in enumerate(self.graphs)}
        write_arrays(path, "blocks", VERSION, stored | {"design": self.design.to_dict()}, graphs)

    @classmethod
    def load(cls, path: str | Path | None = None) -> "BlockModel":
        """Read a file, or else the network that ships."""
        path = path or SHIPPED / "blocks.npz"
        stored, arrays = read_model(path, "blocks", {1: _KEYS, VERSION: [*_KEYS, "least"]})
        try:
            known = stored["network"] in NETWORKS and stored["input"] in inputs.INPUTS
            if not known or stored["style"] not in [None, *STYLES]:
                raise InputError("unknown network, input or style")
            for length in stored["grid"] or ():
                require_integer("the grid", length, 1, 1000)
            graphs = tuple(arrays[f"onnx{k}"].tobytes() for k in range(1 + bool(stored["grid"])))
            stored["design"] = Design.from_dict(stored["design"])
            for graph in graphs:
                read_onnx(graph)
            least = checked_number("least", stored.get("least", plain_threshold(stored["network"])))
            return cls(**{key: stored[key] for key in _KEYS}, graphs=graphs, least=least)
        except (InputError, TypeError, KeyError) as error:
            raise InputError(f"{path}: damaged blocks file: {error}") from None
