"""Memories inside a pipeline. A bare register follows every block RAM, which answers late."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from operator import and_, or_
from typing import Any

from amaranth import Cat, Const, Mux, Signal
from amaranth.lib.memory import Memory
from amaranth.utils import ceil_log2

from phaseface_hw.arith.pipeline import Pipeline, Staged
from phaseface_hw.stream.ram import RAM, ram

LINE_LOOP = 4
"""The clocks from reading a column of :func:`line_memory` until it may be read again."""
BLOCKS_PER_HOP = 4
PAGE = 2048
LEAST_PACKED_PAGES = 17
"""Hiding pages costs logic, which a small RAM does not repay."""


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
    if len(words) <= PAGE or not 0 < spare <= 4 < width:
        return _rom(pipeline, name, words, width, PAGE, address)
    low = [word % (1 << spare) for word in words]
    high = [word >> spare for word in words]
    return pipeline.logic(
        Cat,
        _rom(pipeline, f"{name}_low", low, spare, 2 * PAGE, address),
        _rom(pipeline, f"{name}_high", high, width - spare, PAGE, address),
    )


def store(
    pipeline: Pipeline, name: str, depth: int, address: Staged, write: Staged, data: Staged
) -> Staged:
    """A RAM of bytes, of any size. What it reads while writing, or past its end, is junk.

    A block's words have nine bits. In a large RAM, each eight blocks hide a ninth page in their
    spare ones, and addresses must be written in ascending order.
    """
    pages, start = -(-depth // PAGE), max(each.stage for each in (address, write, data))
    answers, spares = list[Staged](), list[Staged]()
    for page in range(pages):
        stage, hidden = start + page // BLOCKS_PER_HOP, page // 9 * 9 + 8
        here = Staged(pipeline.at(address, stage), stage)
        chosen = here.map(partial(_is_in, page, PAGE, pages)).named(f"{name}{page}_chosen")
        hides = hidden < pages >= LEAST_PACKED_PAGES
        if hides and page == hidden:
            answers.append(
                _answer(pipeline, f"{name}{page}", chosen, pipeline.logic(Cat, *spares[-8:]))
            )
            continue
        shape = {"shape": 8 + hides, "depth": min(depth - page * PAGE, PAGE)}
        memory, word = _block(pipeline, f"{name}{page}", here, **shape, init=[], attrs=RAM)
        enable, new = pipeline.logic(and_, write, chosen), data
        if hides:  # the hidden page comes later, and writes back the byte that it finds
            spares.append(word.map(lambda word: word[8]))
            hiding = pipeline.register(
                f"{name}{page}_hiding", partial(_is_in, hidden, PAGE, pages), here
            )
            enable = pipeline.register(
                f"{name}{page}_writes", lambda w, a, b: w & (a | b), write, chosen, hiding
            )
            new = pipeline.register(
                f"{name}{page}_merged",
                lambda h, old, new, k=page % 9: Cat(Mux(h, old[:8], new), new[k]),
                hiding,
                word,
                data,
            )
        port, stage = memory.write_port(), max(enable.stage, new.stage)
        for signal, value in [(port.addr, address), (port.data, new), (port.en, enable)]:
            pipeline.m.d.comb += signal.eq(pipeline.at(value, stage))
        byte = word.map(lambda word: word[:8])
        answers.append(_answer(pipeline, f"{name}{page}", chosen, byte) if pages > 1 else byte)
    return _gathered(pipeline, name, answers)


def _rom(
    pipeline: Pipeline, name: str, words: Sequence[int], width: int, page_size: int, address: Staged
) -> Staged:
    pages, answers = -(-len(words) // page_size), []
    for page in range(pages):
        stage, own = address.stage + page // BLOCKS_PER_HOP, words[page * page_size :][:page_size]
        here = Staged(pipeline.at(address, stage), stage)
        _, word = _block(pipeline, f"{name}{page}", here, shape=width, depth=len(own), init=own)
        chosen = here.map(partial(_is_in, page, page_size, pages)).named(f"{name}{page}_chosen")
        answers.append(_answer(pipeline, f"{name}{page}", chosen, word) if pages > 1 else word)
    return _gathered(pipeline, name, answers)


def _is_in(page: int, page_size: int, pages: int, address: Any) -> Any:
    return address[ceil_log2(page_size) :] == page if pages > 1 else Const(1)


def _block(
    pipeline: Pipeline, name: str, address: Staged, *, depth: int, **options: Any
) -> tuple[Memory, Staged]:
    """One page's memory, and the word at that address."""
    pipeline.m.submodules[name] = memory = Memory(depth=1 << ceil_log2(max(depth, 2)), **options)
    read = memory.read_port()
    pipeline.m.d.comb += read.addr.eq(address.value)
    late = Staged(read.data, address.stage + 1)
    return memory, pipeline.register(f"{name}_read", lambda word: word, late)


def _answer(pipeline: Pipeline, name: str, chosen: Staged, word: Staged) -> Staged:
    return pipeline.register(f"{name}_word", lambda c, w: Mux(c, w, 0), chosen, word)


def _gathered(pipeline: Pipeline, name: str, answers: list[Staged]) -> Staged:
    """The address and the answer hop along the blocks, so that no wire crosses the chip."""
    if len(answers) == 1:
        return answers[0]
    so_far: list[Staged] = []
    for start in range(0, len(answers), BLOCKS_PER_HOP):
        parts = *so_far, *answers[start : start + BLOCKS_PER_HOP]
        so_far = [pipeline.register(f"{name}_hop{start}", lambda *all: reduce(or_, all), *parts)]
    return so_far[0]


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
