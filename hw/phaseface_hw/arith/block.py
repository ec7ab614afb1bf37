"""Part of a pipeline as a module of its own, so that Verilog holds a repeated part once."""

from collections.abc import Callable, Mapping

from amaranth import Module, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.arith.pipeline import Pipeline, Staged


class _InnerPipeline(Pipeline):
    """It asks for an operand at each stage that needs it, so all blocks share the outer delays."""

    def __init__(self, outer: Pipeline, operands: Mapping[str, Staged]) -> None:
        super().__init__(origin=next(iter(operands.values())).stage)
        self._outer, self._names = outer, {staged: name for name, staged in operands.items()}
        self.inputs: dict[str, tuple[Signal, Value]] = {}

    def at(self, staged: Staged, stage: int) -> Value:
        if staged not in self._names:
            return Value.cast(super().at(staged, stage))
        name = self._copy_name(self._names[staged], stage)
        if name not in self.inputs:
            source = Value.cast(self._outer.at(staged, stage))
            self.inputs[name] = Signal(source.shape(), name=""), source
        return self.inputs[name][0]


class _Block(wiring.Component):
    def __init__(self, inner: _InnerPipeline, result: Value) -> None:
        self._m = inner.m
        members = {name: In(source.shape()) for name, (_, source) in inner.inputs.items()}
        super().__init__(members | {"result": Out(result.shape())})
        self._m.d.comb += [own.eq(getattr(self, name)) for name, (own, _) in inner.inputs.items()]
        self._m.d.comb += self.result.eq(result)

    def elaborate(self, platform: object) -> Module:
        return self._m


def block(
    pipeline: Pipeline, name: str, build: Callable[..., Staged], **operands: Staged
) -> Staged:
    """``build(pipeline, **operands)`` in a submodule, with just the same registers.

    The stages in its names count from that of the first operand.
    """
    inner = _InnerPipeline(pipeline, operands)
    result = build(inner, **operands)
    pipeline.m.submodules[name] = module = _Block(inner, result.value)
    for port, (_, source) in inner.inputs.items():
        pipeline.m.d.comb += getattr(module, port).eq(source)
    return Staged(module.result, result.stage, result.resets)
