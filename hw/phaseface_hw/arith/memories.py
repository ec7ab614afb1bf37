"""Memories inside a pipeline. A bare register follows every block RAM, which answers late."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import Any

from amaranth import Cat, Mux, Signal
from amaranth.lib.memory import Memory
from amaranth.utils import ceil_log2

from phaseface_hw.arith.pipeline import Pipeline, Staged
from phaseface_hw.stream.ram import RAM, ram

LINE_LOOP = 4
"""The clocks from reading a column of :func:`line_memory` until it may be read again."""
BLOCKS_PER_HOP = 4


def table(
    pipeline: Pipeline, name: str, entries: Sequence[Any], shape: Any, index: Staged
) -> Staged:
    """A small ROM, kept out of block RAM."""
    padded = [*entries, *[entries[0]] * ((1 << len(index.value)) - len(entries))]
    memory = Memory(shape=shape, depth=len(padded), init=padded, attrs={"rom_style": "logic"})
    pipeline.m.submodules[f"{name}_table"] = memory
    port = memory.read_port(domain="comb")
    pipeline.m.d.comb += port.addr.eq(index.value)
    return pipeline.register(name, lambda word: word, Staged(port.data, index.stage), shape=shape)


def rom(pipeline: Pipeline, name: str, words: Sequence[int], width: int, address: Staged) -> Staged:
    """A ROM of any size. Block RAM holds 2048 words of 9 bits, or 4096 of 4."""
    spare = width % 9
    if len(words) <= 2048 or not 0 < spare <= 4 < width:
        return _blocks(pipeline, name, width, len(words), 2048, address, words=words)
    low = [word % (1 << spare) for word in words]
    high = [word >> spare for word in words]
    return pipeline.logic(
        Cat,
        _blocks(pipeline, f"{name}_low", spare, len(words), 4096, address, words=low),
        _blocks(pipeline, f"{name}_high", width - spare, len(words), 2048, address, words=high),
    )


def store(
    pipeline: Pipeline, name: str, depth: int, address: Staged, write: Staged, data: Staged
) -> Staged:
    """A single-port RAM of any size. What it reads while writing, or past its end, is junk."""
    return _blocks(pipeline, name, len(data.value), depth, 2048, address, written=(write, data))


def _blocks(
    pipeline: Pipeline,
    name: str,
    width: int,
    depth: int,
    block_depth: int,
    address: Staged,
    *,
    words: Sequence[int] = (),
    written: tuple[Staged, Staged] | None = None,
) -> Staged:
    """The address and the answer hop along the blocks, so that no wire crosses the chip."""
    m, low_bits = pipeline.m, ceil_log2(block_depth)
    starts = range(0, depth, block_depth)
    first_stage = max(each.stage for each in (address, *(written or ())))
    answer: list[Staged] = []
    for number, start in enumerate(starts):
        stage = first_stage + number // BLOCKS_PER_HOP
        memory = Memory(
            shape=width,
            depth=1 << ceil_log2(max(min(depth - start, block_depth), 2)),
            init=words[start : start + block_depth],
            attrs=RAM if written else {},
        )
        m.submodules[f"{name}{number}"] = memory
        here = pipeline.at(address, stage)
        chosen = Staged(here[low_bits:] == number if len(starts) > 1 else 1, stage)
        read = memory.read_port()
        m.d.comb += read.addr.eq(here)
        if written:
            write, data = (pipeline.at(each, stage) for each in written)
            port = memory.write_port()
            m.d.comb += [port.addr.eq(here), port.data.eq(data), port.en.eq(write & chosen.value)]
        word = pipeline.register(
            f"{name}_read{number}", lambda word: word, Staged(read.data, stage + 1)
        )
        if len(starts) == 1:
            return word
        answer.append(
            pipeline.register(f"{name}_word{number}", lambda c, w: Mux(c, w, 0), chosen, word)
        )
        if (number + 1) % BLOCKS_PER_HOP == 0 or start == starts[-1]:
            answer = [
                pipeline.register(f"{name}_hop{number}", lambda *all: reduce(or_, all), *answer)
            ]
    return answer[0]


def column_number(pipeline: Pipeline, valid: Staged, first: Staged, width: int) -> Staged:
    def count(x: Any, valid: Any, first: Any) -> Any:
        return Mux(valid, Mux(first, 0, x + 1), x)

    return pipeline.recur("column", count, valid, first, shape=range(max(width, 2)))


def line_memory(
    pipeline: Pipeline,
    name: str,
    update: Callable[..., Any],
    *operands: Staged,
    shape: Any,
    x: Staged,
    valid: Staged,
    top: Staged,
) -> tuple[Staged, Staged]:
    """Keep a value for each column, zero above a frame. Gives it before and after ``update``."""
    m = pipeline.m
    write, read = ram(m, f"{name}_line", shape=shape, depth=1 << len(x.value))
    stage = max(x.stage, *(operand.stage - 2 for operand in operands))
    m.d.comb += read.addr.eq(pipeline.at(x, stage))
    stored = Staged(read.data, stage + 1)
    before = pipeline.register(
        f"{name}_above", lambda top, old: Mux(top, 0, old), top, stored, shape=shape
    )
    after = pipeline.register(name, update, before, *operands, shape=shape)
    assert after.stage - stage < LINE_LOOP
    m.d.comb += [
        write.addr.eq(pipeline.at(x, after.stage)),
        write.en.eq(pipeline.at(valid, after.stage)),
        write.data.eq(after.value),
    ]
    return before, after


def delay_line(pipeline: Pipeline, name: str, valid: Staged, source: Staged, length: int) -> Staged:
    """``source`` as it was ``length`` valid clocks ago."""
    m, stage = pipeline.m, max(valid.stage, source.stage)
    bits = ceil_log2(length + 1)
    write, read = ram(m, f"{name}_ring", shape=source.value.shape(), depth=1 << bits)
    head, tail = Signal(bits, init=length, name=f"{name}_head"), Signal(bits, name=f"{name}_tail")
    m.d.comb += [write.addr.eq(head), read.addr.eq(tail)]
    m.d.comb += [write.en.eq(pipeline.at(valid, stage)), write.data.eq(pipeline.at(source, stage))]
    with m.If(write.en):
        m.d.sync += [head.eq(head + 1), tail.eq(tail + 1)]
    return pipeline.register(name, lambda word: word, Staged(read.data, stage + 1))
