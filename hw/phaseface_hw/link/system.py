"""An exported core behind the serial link: all of a board's design but its clock and its pins."""

from amaranth import Cat, ClockSignal, Instance, Module, ResetInserter, ResetSignal, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface.host.protocol import VERSION, Identity
from phaseface_hw.export.verilog import Export
from phaseface_hw.link.mailbox import Mailbox
from phaseface_hw.link.packets import Deframer, Framer
from phaseface_hw.link.uart import Receiver, Transmitter

_BLINK_BITS = 25


def identity(exported: Export) -> Identity:
    ports = exported.ports
    return Identity(VERSION, ports["core"], ports["design"], *exported.size, ports["size_ports"])


class ByteAdapter(wiring.Component):
    """The exported Verilog, with its words as bytes, low first, and its framing made by counting.

    Members
    -------
    i : In(stream.Signature(8))
    o : Out(stream.Signature(8))
    width, height : In(16)
    running : In(1)
        Low resets the core.
    """

    def __init__(self, exported: Export) -> None:
        self._exported = exported
        sides = {"width": In(16), "height": In(16), "running": In(1)}
        super().__init__({"i": In(stream.Signature(8)), "o": Out(stream.Signature(8)), **sides})

    def elaborate(self, platform: object) -> Module:
        m, source, sink = Module(), self._exported.source, self._exported.sink
        word = Signal(8 * source.word.bytes)
        gathered = Signal(source.word.bytes)
        first = Signal(init=1)
        x = Signal(16, init=1)
        last = Signal()
        taken = Signal()
        m.d.comb += self.i.ready.eq(~gathered[-1])
        m.d.sync += last.eq(x == self.width)  # no word is gathered within a clock of the last
        with m.If(self.i.valid & self.i.ready):
            m.d.sync += [word.eq(Cat(word[8:], self.i.payload)), gathered.eq(Cat(1, gathered))]
        with m.If(gathered[-1] & taken):
            m.d.sync += [gathered.eq(0), first.eq(0), x.eq(x + 1)]
            with m.If(last):
                m.d.sync += x.eq(1)

        result = Signal(8 * sink.word.bytes)
        offered = Signal()
        sending = Signal.like(result, name="sending")
        left = Signal(sink.word.bytes)
        m.d.comb += [self.o.payload.eq(sending), self.o.valid.eq(left[0])]
        with m.If(~left[0]):
            m.d.sync += [sending.eq(result), left.eq(offered.replicate(sink.word.bytes))]
        with m.Elif(self.o.ready):
            m.d.sync += [sending.eq(sending[8:]), left.eq(left[1:])]

        ports = {
            "i_aclk": ClockSignal(),
            "i_aresetn": self.running,
            f"i_{source.name}_tdata": word,
            f"i_{source.name}_tuser": first,
            f"i_{source.name}_tlast": last,
            f"i_{source.name}_tvalid": gathered[-1],
            f"o_{source.name}_tready": taken,
            f"o_{sink.name}_tdata": result,
            f"o_{sink.name}_tvalid": offered,
            f"i_{sink.name}_tready": ~left[0],
            f"o_{sink.name}_tlast": Signal(name="unused_last"),
        }
        if sink.has_user:
            ports[f"o_{sink.name}_tuser"] = Signal(name="unused_user")
        if self._exported.ports["size_ports"]:
            ports |= {"i_frame_width": self.width, "i_frame_height": self.height}
        m.submodules.core = Instance(self._exported.name, **ports)
        return m


class System(wiring.Component):
    """Everything between a UART's pins.

    Members
    -------
    rx : In(1)
    tx : Out(1)
    leds : Out(3)
        A heartbeat; a reply has gone out lately; a damaged request has come lately.
    """

    def __init__(self, exported: Export, *, clocks_per_bit: float) -> None:
        self._exported, self._clocks_per_bit = exported, clocks_per_bit
        super().__init__({"rx": In(1, init=1), "tx": Out(1, init=1), "leds": Out(3)})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.receiver = receiver = Receiver(self._clocks_per_bit)
        m.submodules.deframer = deframer = Deframer()
        m.submodules.mailbox = mailbox = Mailbox(identity(self._exported))
        m.submodules.framer = framer = Framer()
        m.submodules.transmitter = transmitter = Transmitter(self._clocks_per_bit)
        adapter = ByteAdapter(self._exported)
        m.submodules.adapter = ResetInserter(mailbox.restart)(adapter)
        for source, sink in [
            (receiver.o, deframer.i),
            (deframer.o, mailbox.requests),
            (mailbox.to_core, adapter.i),
            (adapter.o, mailbox.from_core),
            (mailbox.replies, framer.i),
            (framer.o, transmitter.i),
        ]:
            wiring.connect(m, source, sink)
        m.d.comb += [receiver.rx.eq(self.rx), self.tx.eq(transmitter.tx)]
        m.d.comb += [
            mailbox.intact.eq(deframer.intact),
            adapter.running.eq(~(mailbox.restart | ResetSignal())),
        ]
        m.d.comb += [adapter.width.eq(mailbox.width), adapter.height.eq(mailbox.height)]

        clocks = Signal(_BLINK_BITS + 1)
        m.d.sync += clocks.eq(clocks + 1)
        m.d.comb += self.leds[0].eq(clocks[-1])
        for number, event in enumerate([framer.o.valid, mailbox.rejects], 1):
            # Lit for a quarter of a heartbeat at least, which is long enough to see.
            glow, beat = Signal(2, name=f"glow{number}"), Signal(name=f"beat{number}")
            m.d.sync += beat.eq(clocks[-2])
            with m.If(event):
                m.d.sync += glow.eq(0b11)
            with m.Elif(beat != clocks[-2]):
                m.d.sync += glow.eq(glow[1:])
            m.d.comb += self.leds[number].eq(glow[0])
        return m
