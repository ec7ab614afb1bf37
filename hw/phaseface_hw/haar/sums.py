"""The running sums that all three Haar cores are built on."""

from operator import add, sub
from typing import Any, NamedTuple

from amaranth import Mux

from phaseface.haar.features import Size, inner_area, largest_variance
from phaseface_hw.arith.memories import column_number, line_memory
from phaseface_hw.arith.operators import product, times
from phaseface_hw.arith.pipeline import Pipeline, Staged, between


class Raster(NamedTuple):
    """Where a pixel is."""

    valid: Staged
    first: Staged
    top: Staged
    x: Staged

    @classmethod
    def of(cls, pipeline: Pipeline, valid: Staged, tag: Any, width: int) -> "Raster":
        first = Staged(tag.first)
        return cls(valid, first, Staged(tag.top), column_number(pipeline, valid, first, width))

    @property
    def line(self) -> dict[str, Staged]:
        """The keywords of :func:`line_memory`."""
        return {"x": self.x, "valid": self.valid, "top": self.top}


def along_line(pipeline: Pipeline, name: str, raster: Raster, term: Staged, bits: int) -> Staged:
    """The sum from the start of the line up to and including this pixel, wrapping at ``bits``."""

    def accumulate(total: Any, valid: Any, first: Any, term: Any) -> Any:
        return Mux(valid, Mux(first, term, total + term), total)

    return pipeline.recur(name, accumulate, raster.valid, raster.first, term, shape=bits)


def integral(pipeline: Pipeline, raster: Raster, pixel: Staged, bits: int) -> Staged:
    """The sum of the pixels above and to the left, this one included, wrapping at ``bits``."""
    row = along_line(pipeline, "row_sum", raster, pixel, bits)
    return line_memory(pipeline, "integral", add, row, shape=bits, **raster.line)[1]


def variance_term(
    pipeline: Pipeline, raster: Raster, window: Size, pixel: Staged, leaving: Staged
) -> Staged:
    """``area * sum(p**2) - sum(p)**2`` inside the border of the window that ends at this pixel.

    ``leaving`` is the pixel as many lines up as that inside is high, or zero above the frame.
    """
    columns, rows = window[0] - 2, window[1] - 2
    change = pipeline.register("change", sub, pixel, leaving)
    both = pipeline.register("both", add, pixel, leaving)
    square_change = pipeline.register("square_change", lambda a, b: a * b, change, both)

    def inside(name: str, change: Staged, largest: int) -> Staged:
        shape, bits = between(0, rows * largest), (columns * rows * largest).bit_length()
        above, _ = line_memory(pipeline, f"{name}_column", add, change, shape=shape, **raster.line)
        running = along_line(pipeline, f"{name}_running", raster, above, bits)
        past = pipeline.history(f"{name}_past", raster.valid, running, columns + 2)
        return pipeline.register(name, sub, past[1], past[-1], shape=bits)

    total, squares = inside("total", change, 255), inside("squares", square_change, 255**2)
    return pipeline.register(
        "variance",
        sub,
        times(pipeline, "area_squares", squares, inner_area(window)),
        product(pipeline, "total_squared", total, total),
        shape=between(0, largest_variance(window)),
    )
