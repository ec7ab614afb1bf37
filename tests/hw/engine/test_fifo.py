import pytest

from engine_blocks import beats, fires, simulate, trace, when
from phaseface_hw.stream.fifo import CreditFifo, affordable_hops


def test_wider_words_get_fewer_hops():
    assert [affordable_hops(width) for width in (1, 34, 35, 51, 52, 450)] == [3, 3, 2, 2, 1, 1]


@pytest.mark.parametrize("hops", [1, 2, 3])
def test_a_word_takes_the_stated_latency(hops):
    fifo = CreditFifo(8, in_flight=1, hops=hops)
    drive = [(0, fifo.o.ready, 1), *beats(fifo.i, {0: 77})]
    seen = trace(fifo, 10, drive, valid=fifo.o.valid, word=fifo.o.payload)
    assert when(seen["valid"]) == [CreditFifo.latency(hops)]
    assert seen["word"][CreditFifo.latency(hops)] == 77


def fill_and_empty(late_words):
    fifo, sent, received = CreditFifo(8, in_flight=12), [], []

    async def bench(context):
        async def send():
            context.set(fifo.i.payload, len(sent))
            sent.append(len(sent))
            await context.tick()

        await context.tick()
        context.set(fifo.i.valid, 1)
        while context.get(fifo.room):
            await send()
        for _ in range(late_words):
            await send()
        context.set(fifo.i.valid, 0)
        context.set(fifo.o.ready, 1)
        for _ in range(2 * len(sent)):
            *_, valid, word = await context.tick().sample(fifo.o.valid, fifo.o.payload)
            received.extend([word] * valid)

    simulate(fifo, bench)
    return sent, received


def test_the_words_in_flight_are_kept_in_order():
    sent, received = fill_and_empty(12)
    assert received == sent and len(sent) > 24


def test_a_source_that_ignores_room_is_caught():
    with fires("the FIFO overflows"):
        fill_and_empty(12 + CreditFifo.SLACK)
