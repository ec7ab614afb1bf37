"""Dominant component analysis: the strongest channel, as amplitude, phase and FM."""

from typing import Any

from amaranth import Cat, Const, Mux, Shape, unsigned

from phaseface.amfm.design import Design
from phaseface.amfm.polar import FOLDS
from phaseface_hw.arith.memories import rom
from phaseface_hw.arith.operators import times
from phaseface_hw.arith.pipeline import Datapath, Pipeline, Staged, between, is_less, size_of
from phaseface_hw.stream.flow import Chain, Flow, SideBySide
from phaseface_hw.stream.video import shapes


class Argmax(Datapath):
    """Select the strongest channel, folded into the first octant. The lowest wins a tie.

    Its score needs that fold anyway, which saves the CORDIC its widest rotations.
    """

    def __init__(self, design: Design) -> None:
        size = between(0, design.polar.largest)
        channel = shapes(design.dominant)["channel"]
        winner = {"major": size, "minor": size, "octant": unsigned(FOLDS), "channel": channel}
        super().__init__(Flow(shapes(design.responses)), Flow(winner))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        rivals = [
            self._candidate(pipeline, channel, real, imag)
            for channel, (real, imag) in enumerate(zip(inputs[::2], inputs[1::2], strict=True))
        ]
        while len(rivals) > 1:
            pairs = zip(rivals[::2], rivals[1::2], strict=False)
            byes = rivals[len(rivals) // 2 * 2 :]
            rivals = [self._stronger(pipeline, lower, higher) for lower, higher in pairs] + byes
        return rivals[0][1:]

    def _candidate(
        self, pipeline: Pipeline, channel: int, real: Staged, imag: Staged
    ) -> list[Staged]:
        """A channel's score, then its fields."""
        register, size = pipeline.register, self.gives.fields["major"]
        across, up = (register(f"size{channel}", size_of, part) for part in (real, imag))
        behind, below = (part.map(lambda value: value[-1]) for part in (real, imag))
        steep = pipeline.logic(is_less, across, up)
        major = register(f"major{channel}", Mux, steep, up, across)
        minor = register(f"minor{channel}", Mux, steep, across, up)
        octant = register(f"octant{channel}", Cat, steep, behind, below)

        def surplus(major: Any, minor: Any) -> Any:
            difference = minor - major.shift_right(2)
            return Mux(difference[-1], 0, difference)

        extra = register(f"extra{channel}", surplus, major, minor, shape=size)
        score = register(f"score{channel}", lambda m, e: m.shift_left(1) + e, major, extra)
        number = Staged(Const(channel, self.gives.fields["channel"]), score.stage)
        return [score, major, minor, octant, number]

    @staticmethod
    def _stronger(pipeline: Pipeline, lower: list[Staged], higher: list[Staged]) -> list[Staged]:
        beaten = pipeline.register("beaten", is_less, lower[0], higher[0])
        pairs = zip(higher, lower, strict=True)
        return [pipeline.register("best", Mux, beaten, *pair) for pair in pairs]


class Cordic(Datapath):
    """The winner in polar form, as :mod:`phaseface.amfm.polar` defines it."""

    def __init__(self, design: Design, winner: Flow) -> None:
        self._polar = design.polar
        super().__init__(winner, Flow(shapes(design.dominant)))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        polar, register = self._polar, pipeline.register
        major, minor, path, channel = inputs
        wide = between(0, polar.largest_x)
        half = Const(1 << polar.guard_bits - 1, polar.guard_bits)
        x, y = (part.map(lambda size: Cat(half, size)) for part in (major, minor))
        for n in range(1, polar.rotations + 1):
            overshoot = register(
                f"overshoot{n}",
                lambda x, y: y.shift_left(1) - x,
                x,
                y,
                shape=Shape(wide.width + 1, True),
            )
            x = register(f"x{n}", lambda x, y, n=n: x + y.shift_right(2 * n - 1), x, y, shape=wide)
            y = overshoot.map(size_of)
            path = pipeline.logic(Cat, overshoot.map(lambda value: value[-1]), path)

        product = times(pipeline, "gain", x, polar.gain)
        amplitude = pipeline.round("amplitude", product, polar.gain_shift)
        heard = register("heard", lambda value: value.any(), amplitude)
        angle = rom(pipeline, "angles", polar.table.view("<u2").ravel().tolist(), 16, path)
        fm, phase = angle.map(lambda value: value[:8]), angle.map(lambda value: value[8:])
        fm, phase, channel = (
            register(name, lambda heard, value: Mux(heard, value, 0), heard, value)
            for name, value in [("fm", fm), ("phase", phase), ("channel", channel)]
        )
        return [fm, phase, amplitude, channel]


class Dca(SideBySide):
    """The dominant component, as :func:`phaseface.amfm.model.dca` gives it."""

    def __init__(self, design: Design, lanes: int = 1) -> None:
        def one_lane(_: Flow) -> Chain:
            argmax = Argmax(design)
            return Chain(argmax=argmax, cordic=Cordic(design, argmax.gives))

        super().__init__(one_lane, Flow(shapes(design.responses), lanes=lanes))
