"""Dominant component analysis: the strongest channel, as amplitude, phase and FM."""

from typing import Any, NamedTuple

from amaranth import Cat, Const, Mux, Shape, unsigned

from phaseface.amfm.design import Design
from phaseface.amfm.polar import DUEL_ROTATIONS, FOLDS
from phaseface_hw.arith.memories import rom
from phaseface_hw.arith.operators import times
from phaseface_hw.arith.pipeline import Datapath, Pipeline, Staged, between, is_less, size_of
from phaseface_hw.stream.flow import Chain, Flow, SideBySide
from phaseface_hw.stream.video import shapes


class InFirstOctant(NamedTuple):
    """A channel's response, folded into the first octant."""

    major: Staged
    minor: Staged
    octant: Staged
    channel: Staged


class Argmax(Datapath):
    """Select the strongest Gabor channel, folded into the first octant. The lowest wins a tie.

    Its score needs that fold anyway, which saves the CORDIC its widest rotations. A column
    channel is folded too, and follows the winner.
    """

    def __init__(self, design: Design) -> None:
        self._gabor_channels = len(design.gabor_real)
        size = between(0, design.polar.largest)
        channel = shapes(design.dominant)["channel"]
        winner = {"major": size, "minor": size, "octant": unsigned(FOLDS), "channel": channel}
        column = {f"column_{name}": shape for name, shape in winner.items() if design.column}
        super().__init__(Flow(shapes(design.responses)), Flow(winner | column))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        folded = [
            self._fold(pipeline, channel, real, imag)
            for channel, (real, imag) in enumerate(zip(inputs[::2], inputs[1::2], strict=True))
        ]
        gabor, column = folded[: self._gabor_channels], folded[self._gabor_channels :]
        rivals = [[self._score(pipeline, k, each), *each] for k, each in enumerate(gabor)]
        names, heat = ["score", *InFirstOctant._fields], 0
        while len(rivals) > 1:
            heat += 1
            pairs = zip(rivals[::2], rivals[1::2], strict=False)
            byes = rivals[len(rivals) // 2 * 2 :]
            rivals = [
                _stronger(pipeline, f"heat{heat}_pair{k}", names, *pair)
                for k, pair in enumerate(pairs)
            ] + byes
        return [*rivals[0][1:], *(field for each in column for field in each)]

    def _fold(self, pipeline: Pipeline, channel: int, real: Staged, imag: Staged) -> InFirstOctant:
        register = pipeline.register
        across, up = (register(f"size{channel}", size_of, part) for part in (real, imag))
        behind = real.map(lambda value: value[-1]).named(f"behind{channel}")
        below = imag.map(lambda value: value[-1]).named(f"below{channel}")
        steep = pipeline.logic(is_less, across, up)
        major = register(f"major{channel}", Mux, steep, up, across)
        return InFirstOctant(
            major,
            register(f"minor{channel}", Mux, steep, across, up),
            register(f"octant{channel}", Cat, steep, behind, below),
            Staged(Const(channel, self.gives.fields["channel"]), major.stage),
        )

    def _score(self, pipeline: Pipeline, channel: int, folded: InFirstOctant) -> Staged:
        def surplus(major: Any, minor: Any) -> Any:
            difference = minor - major.shift_right(2)
            return Mux(difference[-1], 0, difference)

        register, size = pipeline.register, self.gives.fields["major"]
        extra = register(f"extra{channel}", surplus, folded.major, folded.minor, shape=size)
        return register(f"score{channel}", lambda m, e: m.shift_left(1) + e, folded.major, extra)


def _stronger(
    pipeline: Pipeline, duel: str, names: list[str], lower: list[Staged], higher: list[Staged]
) -> list[Staged]:
    """Of two channels, the one whose first value is the greater. ``lower`` wins a tie."""
    beaten = pipeline.register(f"{duel}_beaten", is_less, lower[0], higher[0])
    fields = zip(names, higher, lower, strict=True)
    return [pipeline.register(f"{duel}_{name}", Mux, beaten, *pair) for name, *pair in fields]


class Cordic(Datapath):
    """The winner in polar form, as :mod:`phaseface.amfm.polar` defines it."""

    def __init__(self, design: Design, finalists: Flow) -> None:
        self._polar = design.polar
        super().__init__(finalists, Flow(shapes(design.dominant)))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        polar, register, fields = self._polar, pipeline.register, len(InFirstOctant._fields)
        best = self._begin(pipeline, "", InFirstOctant(*inputs[:fields]))
        if inputs[fields:]:
            column = self._begin(pipeline, "column_", InFirstOctant(*inputs[fields:]))
            best = _stronger(pipeline, "duel", ["x", "y", "path", "channel"], best, column)
        *state, channel = best
        x, _, path = self._rotate(pipeline, "", state, range(DUEL_ROTATIONS, polar.rotations))

        product = times(pipeline, "gain", x, polar.gain)
        amplitude = pipeline.round("amplitude", product, polar.gain_shift)
        heard = register("heard", lambda value: value.any(), amplitude)
        angle = rom(pipeline, "angles", polar.table.view("<u2").ravel().tolist(), 16, path)
        fm, phase = angle.map(lambda value: value[:8]), angle.map(lambda value: value[8:])
        fm, phase, channel = (
            register(name, lambda heard, value: Mux(heard, value, 0), heard, value.named(name))
            for name, value in [("fm", fm), ("phase", phase), ("channel", channel)]
        )
        return [fm, phase, amplitude, channel]

    def _begin(self, pipeline: Pipeline, name: str, folded: InFirstOctant) -> list[Staged]:
        """``x``, ``y``, the path and the channel, after the rotations that a duel needs."""
        half = Const(1 << self._polar.guard_bits - 1, self._polar.guard_bits)
        x, y = (part.map(lambda size: Cat(half, size)) for part in (folded.major, folded.minor))
        state = self._rotate(pipeline, name, [x, y, folded.octant], range(DUEL_ROTATIONS))
        return [*state, folded.channel]

    def _rotate(
        self, pipeline: Pipeline, name: str, state: list[Staged], rotations: range
    ) -> list[Staged]:
        (x, y, path), wide = state, between(0, self._polar.largest_x)
        for n in rotations:
            overshoot = pipeline.register(
                f"{name}overshoot{n + 1}",
                lambda x, y: y.shift_left(1) - x,
                x,
                y,
                shape=Shape(wide.width + 1, True),
            )
            x = pipeline.register(
                f"{name}x{n + 1}", lambda x, y, n=n: x + y.shift_right(2 * n + 1), x, y, shape=wide
            )
            y = overshoot.map(size_of).named(f"{name}y{n + 1}")
            path = pipeline.logic(Cat, overshoot.map(lambda value: value[-1]), path)
            path = path.named(f"{name}path{n + 1}")
        return [x, y, path]


class Dca(SideBySide):
    """The dominant component, as :func:`phaseface.amfm.model.dca` gives it."""

    def __init__(self, design: Design, lanes: int = 1) -> None:
        def one_lane(_: Flow) -> Chain:
            argmax = Argmax(design)
            return Chain(argmax=argmax, cordic=Cordic(design, argmax.gives))

        super().__init__(one_lane, Flow(shapes(design.responses), lanes=lanes))
