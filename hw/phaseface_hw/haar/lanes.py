"""The ring of integral words, and the lanes that run a stage on one window each."""

from operator import mul, or_, sub
from typing import Any

from amaranth import Cat, Module, Mux, signed
from amaranth.lib import stream, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from phaseface_hw.arith.block import block
from phaseface_hw.arith.operators import rotate
from phaseface_hw.arith.pipeline import Pipeline, Staged
from phaseface_hw.haar.plan import Plan
from phaseface_hw.haar.program import Offset, Orders, follow
from phaseface_hw.haar.pyramid import ring_words
from phaseface_hw.stream.ram import RAM


class Lanes(wiring.Component):
    """Run a stage on a batch of windows, two corners of each on every clock.

    Word ``a`` of the ring is in bank ``a % lanes``, and lane k takes only windows that begin in
    bank k. So the same corner of every window is in a different bank, a rotation away.

    Members
    -------
    words : In(ring_words(plan))
    load : In(stream.Signature(plan.entry_layout, always_ready=True))
        The next batch's windows, which may come while this batch runs.
    stage : In(plan.stage_shape)
    start : In(1)
        Only when ``idle``.
    idle : Out(1)
    verdicts : Out(stream.Signature(plan.lanes, always_ready=True))
        For each batch, a bit for each lane whose window passed.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        super().__init__(
            {
                "words": In(ring_words(plan)),
                "load": In(stream.Signature(plan.entry_layout, always_ready=True)),
                "stage": In(plan.stage_shape),
                "start": In(1),
                "idle": Out(1, init=1),
                "verdicts": Out(stream.Signature(plan.lanes, always_ready=True)),
            }
        )
        self._pipeline = Pipeline()
        self.latency = self._build()
        """The clocks from the last one on which a batch keeps ``idle`` low to its verdicts."""

    def elaborate(self, platform: object) -> Module:
        return self._pipeline.m

    def _build(self) -> int:
        plan, pipeline = self._plan, self._pipeline
        # A write takes one of the two ports, and so a clock from the program.
        orders = follow(
            pipeline,
            plan,
            start=self.start,
            stage=self.stage,
            pause=self.words.completes,
            idle=self.idle,
        )
        start, window = Staged(self.start), self.load.payload.window
        stages = [orders.plus.banks.stage] * plan.lanes
        addresses = self._batch(
            pipeline, "address", start, Staged(window.address, name="load_address"), stages
        )
        plus, minus = self._ring(pipeline, orders, addresses)
        stages = [max(plus[0].stage + 1, orders.node.stage) + lag for lag in plan.lags]
        norms = self._batch(pipeline, "norm", start, Staged(window.norm, name="load_norm"), stages)
        passes = self._judge(pipeline, orders, start, plus, minus, norms)
        pipeline.m.d.comb += [
            self.verdicts.payload.eq(passes.value),
            self.verdicts.valid.eq(pipeline.at(orders.done, passes.stage)),
        ]
        return passes.stage

    def _batch(
        self, pipeline: Pipeline, name: str, start: Staged, value: Staged, stages: list[int]
    ) -> list[Staged]:
        """Each lane's own ``value``, at its stage. It is gathered as late as it is needed."""
        valid, lane = Staged(self.load.valid), Staged(self.load.payload.lane, name="load_lane")
        held = []
        for k, stage in enumerate(stages):
            mine = pipeline.register(
                f"{name}_for{k}", lambda v, n, k=k: v & (n == k), valid, lane, earliest=stage - 1
            )
            waiting = pipeline.hold(f"next_{name}{k}", mine, value)
            held.append(pipeline.hold(f"{name}{k}", start, Staged(waiting.value, stage - 1)))
        return held

    def _ring(
        self, pipeline: Pipeline, orders: Orders, addresses: list[Staged]
    ) -> list[list[Staged]]:
        """Each lane's words at the two corners."""
        plan, m, register = self._plan, pipeline.m, pipeline.register
        writes, target = Staged(self.words.completes), Staged(self.words.address)

        def bank_addresses(name: str, offset: Offset, shared: bool) -> list[Staged]:
            rotated = rotate(pipeline, f"{name}_base", addresses, offset.banks, -1)
            rows, banks = offset
            if shared:
                rotated = [
                    register(f"kept{k}", lambda w, a: Mux(w, 0, a), writes, a)
                    for k, a in enumerate(rotated)
                ]
                rows = register("rows_or_target", Mux, writes, target, rows)
                banks = register("banks_or_none", lambda w, b: Mux(w, 0, b), writes, banks)
            return [
                register(
                    f"{name}_address{k}",
                    lambda base, rows, wraps: (Cat(wraps, base) + Cat(wraps, rows))[1:],
                    base,
                    rows,
                    register(f"{name}_wraps{k}", lambda b, k=k: b > k, banks, earliest=base.stage),
                    shape=range(plan.bank_words),
                )
                for k, base in enumerate(rotated)
            ]

        ports = (
            bank_addresses("plus", orders.plus, True),
            bank_addresses("minus", orders.minus, False),
        )
        stage = ports[0][0].stage
        word = pipeline.logic(lambda word: word, Staged(self.words.word), earliest=stage - 1)
        gathered = pipeline.history("gathered", Staged(self.words.valid), word, plan.lanes)[::-1]
        # Two registers follow each bank, so that the first can sit beside it.
        answers: list[list[Staged]] = [[], []]
        for k, (plus, minus) in enumerate(zip(*ports, strict=True)):
            bank = Memory(shape=plan.integral_bits, depth=plan.bank_words, init=[], attrs=RAM)
            m.submodules[f"bank{k}"] = bank
            write = bank.write_port()
            m.d.comb += [write.addr.eq(plus.value), write.data.eq(gathered[k].value)]
            m.d.comb += write.en.eq(pipeline.at(writes, stage))
            for name, address, words in zip(("plus", "minus"), (plus, minus), answers, strict=True):
                read = bank.read_port()
                m.d.comb += read.addr.eq(pipeline.at(address, stage))
                words.append(
                    register(
                        f"{name}_word{k}",
                        lambda word: word,
                        Staged(read.data, stage + 1),
                        earliest=stage + 3,
                    )
                )
        return [
            rotate(pipeline, name, words, offset.banks, 1)
            for name, words, offset in zip(("plus", "minus"), answers, orders[:2], strict=True)
        ]

    def _judge(
        self,
        pipeline: Pipeline,
        orders: Orders,
        start: Staged,
        plus: list[Staged],
        minus: list[Staged],
        norms: list[Staged],
    ) -> Staged:
        """A bit for each lane: whether its stage's sum, so far, passes."""
        plan, register = self._plan, pipeline.register
        node = {
            name: Staged(orders.node.value[name], orders.node.stage, name=f"node_{name}")
            for name in orders.node.value.shape().members
        }
        biases, bias = pipeline.previous(start).named("biases"), pipeline.previous(orders.bias)
        shared = {
            "start": start,
            "biases": biases,
            "restarts": register("restarts", or_, start, orders.closes),
            "addend": register("addend", Mux, biases, bias.named("bias"), node.pop("gain")),
            "weight": orders.weight,
            "closes": orders.closes,
        }
        passes, bits = [], signed(plan.integral_bits)
        for k, (norm, lag) in enumerate(zip(norms, plan.lags, strict=True)):
            difference = register(f"difference{k}", sub, plus[k], minus[k], shape=bits)
            difference = pipeline.logic(lambda d: d, difference, earliest=difference.stage + lag)
            own = {"difference": difference, "norm": norm}
            passes.append(block(pipeline, f"lane{k}", self._lane, **own, **shared, **node))
        return pipeline.logic(Cat, *passes)

    def _lane(self, pipeline: Pipeline, **given: Staged) -> Staged:
        """Sum one window's features, and the gains of the nodes at which it goes left."""
        spec, register, bits = self._plan.spec, pipeline.register, signed(self._plan.integral_bits)
        term = register("term", mul, given["difference"], given["weight"], shape=bits)
        partial = pipeline.recur(
            "partial", lambda s, r, t: Mux(r, 0, s + t), given["restarts"], term, shape=bits
        )
        feature = register("feature", lambda t: partial.value + t, term, shape=bits)
        limit = register(
            "limit", lambda t, n: (t * n).shift_right(spec.shift), given["threshold"], given["norm"]
        )
        left = register("left", lambda f, limit: (f + limit)[-1], feature, limit)
        if len(given["place"].value):
            left = self._in_tree(pipeline, "place", left, given["closes"], given)
        adds = register(
            "adds", lambda b, c, left: b | c & left, given["biases"], given["closes"], left
        )
        total = pipeline.recur(
            "total",
            lambda s, start, adds, addend: Mux(start, 0, Mux(adds, s + addend, s)),
            given["start"],
            adds,
            given["addend"],
            shape=signed(spec.sum_bits),
        )
        return total.map(lambda value: ~value[-1])

    @staticmethod
    def _in_tree(
        pipeline: Pipeline, name: str, left: Staged, closes: Staged, node: dict[str, Staged]
    ) -> Staged:
        """``left``, but only at the nodes that this lane's window reaches."""

        def reached(place: Any, own: Any) -> Any:
            return (own == 0) | (place == own)

        def advance(place: Any, closes: Any, left: Any, own: Any, *children: Any) -> Any:
            return Mux(closes & reached(place, own), Mux(left, *children), place)

        operands = closes, left, node["place"], node["left"], node["right"]
        place = pipeline.recur(name, advance, *operands, shape=node["place"].value.shape())
        return pipeline.logic(
            lambda left, own: left & reached(place.value, own), left, node["place"]
        )
