"""The board's half of the protocol: two rings of bytes, which the host fills and empties."""

from typing import Any

from amaranth import Cat, Const, Module, Mux, Signal
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface.host.protocol import BOX_BYTES, CRC_BYTES, Command, Identity, Reply, Request
from phaseface_hw.link.packets import PACKET_BYTE
from phaseface_hw.stream.ram import ram

_REQUEST = data.StructLayout(dict.fromkeys(Request._fields, 16))
_REPLY = data.StructLayout(dict.fromkeys(Reply._fields, 16))


class Mailbox(wiring.Component):
    """Answer each intact request that comes while no answer is going out, and ignore the rest.

    Members
    -------
    requests : In(stream.Signature(PACKET_BYTE, always_ready=True))
        At most one byte in four clocks.
    intact : In(1)
    replies : Out(stream.Signature(PACKET_BYTE))
    restart : Out(1)
        For one clock, with ``width`` and ``height`` new.
    width, height : Out(16)
    to_core : Out(stream.Signature(8))
    from_core : In(stream.Signature(8))
    rejects : Out(1)
        A damaged request has ended.
    """

    def __init__(self, identity: Identity) -> None:
        self._identity = identity.pack()
        super().__init__(
            {
                "requests": In(stream.Signature(PACKET_BYTE, always_ready=True)),
                "intact": In(1),
                "replies": Out(stream.Signature(PACKET_BYTE)),
                "restart": Out(1),
                "width": Out(16),
                "height": Out(16),
                "to_core": Out(stream.Signature(8)),
                "from_core": In(stream.Signature(8)),
                "rejects": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        # Each ring's offsets count as the host's do. Bytes run from its tail up to its head.
        in_head, in_tail, out_head, out_tail, free, session = (
            Signal(16, name=name)
            for name in ("in_head", "in_tail", "out_head", "out_tail", "free", "session")
        )
        in_write, in_read = ram(m, "inbox", shape=8, depth=BOX_BYTES)
        out_write, out_read = ram(m, "outbox", shape=8, depth=BOX_BYTES)
        m.d.sync += free.eq(BOX_BYTES - (in_head - in_tail))

        # The core's side: a byte every other clock is far more than the link can carry.
        m.d.comb += [in_read.addr.eq(in_tail), self.to_core.payload.eq(in_read.data)]
        m.d.sync += self.to_core.valid.eq(in_tail != in_head)
        with m.If(self.to_core.valid & self.to_core.ready):
            m.d.sync += [in_tail.eq(in_tail + 1), self.to_core.valid.eq(0)]
        m.d.comb += [out_write.addr.eq(out_head), out_write.data.eq(self.from_core.payload)]
        m.d.comb += out_write.en.eq(self.from_core.valid & self.from_core.ready)
        m.d.sync += self.from_core.ready.eq(
            ((out_head - out_tail)[:16] < BOX_BYTES) & ~out_write.en
        )
        with m.If(out_write.en):
            m.d.sync += out_head.eq(out_head + 1)

        request, accepted, filled = self._receive(m, in_head, free, in_write)

        reply = Signal(_REPLY)
        cursor = Signal(16)
        identifies = Signal()
        identity = Const(int.from_bytes(self._identity, "little"), 8 * len(self._identity))
        letter = Signal(8)
        m.d.sync += letter.eq(identity.word_select(cursor[: len(self._identity).bit_length()], 8))
        m.d.comb += out_read.addr.eq(cursor)
        m.d.sync += self.restart.eq(0)

        def send(byte: Any, *after: Any, then: str) -> None:
            m.d.comb += [self.replies.payload.byte.eq(byte), self.replies.valid.eq(1)]
            with m.If(self.replies.ready):
                m.d.sync += after
                m.next = then

        header_left = Signal(range(_REPLY.size // 8 + 1))
        with m.FSM():
            with m.State("LISTEN"), m.If(accepted):
                m.d.sync += [reply.tag.eq(request.tag), identifies.eq(1), cursor.eq(0)]
                with m.If(request.command == Command.START):
                    m.d.sync += [self.restart.eq(1), session.eq(request.tag)]
                    m.d.sync += [self.width.eq(request.sent), self.height.eq(request.received)]
                with m.If(request.command == Command.EXCHANGE):
                    m.d.sync += [identifies.eq(0), cursor.eq(request.received)]
                    m.d.sync += [out_tail.eq(request.received), in_head.eq(filled)]
                m.next = "RESTART"
            with m.State("RESTART"):
                m.next = "COUNT"
            with m.State("COUNT"):
                m.next = "SUMMARISE"
            with m.State("SUMMARISE"):
                m.d.sync += [reply.session.eq(session), reply.accepted.eq(in_head)]
                m.d.sync += [reply.free.eq(free), header_left.eq(_REPLY.size // 8)]
                m.next = "HEADER"
            with m.State("HEADER"):
                with m.If(header_left == 0):
                    m.next = "FETCH"
                with m.Else():
                    rest = Cat(reply)[8:]
                    send(
                        Cat(reply)[:8],
                        reply.eq(rest),
                        header_left.eq(header_left - 1),
                        then="HEADER",
                    )
            with m.State("FETCH"):
                # With no session the offsets mean nothing, so nothing is sent.
                drained = (cursor == out_head) | (session == 0)
                with m.If(Mux(identifies, cursor == len(self._identity), drained)):
                    m.next = "END"
                with m.Else():
                    m.next = "DATA"
            with m.State("DATA"):
                send(Mux(identifies, letter, out_read.data), cursor.eq(cursor + 1), then="FETCH")
            with m.State("END"):
                m.d.comb += self.replies.payload.ends.eq(1)
                send(0, then="LISTEN")

        with m.If(self.restart):
            m.d.sync += [each.eq(0) for each in (in_head, in_tail, out_head, out_tail)]
            m.d.sync += self.to_core.valid.eq(0)
        return m

    def _receive(
        self, m: Module, head: Signal, free: Signal, write: Any
    ) -> tuple[Any, Signal, Signal]:
        """Gives the request, a pulse when it has proved intact, and the inbox's head after it.

        Its data goes straight into the free part of the inbox, where it is harmless until then.
        """
        request = Signal(_REQUEST)
        accepted = Signal()
        filled = Signal(16)
        header_bytes, byte = _REQUEST.size // 8, self.requests.payload.byte
        seen = Signal(range(header_bytes + 1))
        left = Signal(range(BOX_BYTES + CRC_BYTES + 2))
        parsed = Signal()
        stores = Signal()
        overran = Signal()
        m.d.comb += [write.addr.eq(filled), write.data.eq(byte)]
        m.d.sync += [accepted.eq(0), self.rejects.eq(0)]

        with m.If((seen == header_bytes) & ~parsed):
            m.d.sync += [parsed.eq(1), left.eq(request.length + CRC_BYTES), filled.eq(head)]
            m.d.sync += stores.eq((request.sent == head) & (request.length <= free))
        with m.If(self.requests.valid & self.requests.payload.ends):
            whole = self.intact & parsed & (left == 0) & ~overran
            m.d.sync += [accepted.eq(whole), self.rejects.eq(~whole & (seen != 0))]
            m.d.sync += [seen.eq(0), parsed.eq(0), overran.eq(0)]
        with m.Elif(self.requests.valid & ~parsed):
            m.d.sync += [request.eq(Cat(Cat(request)[8:], byte)), seen.eq(seen + 1)]
        with m.Elif(self.requests.valid):
            m.d.sync += [left.eq(left - 1), overran.eq(overran | (left == 0))]
            with m.If(stores & ~overran & (left > CRC_BYTES)):
                m.d.comb += write.en.eq(1)
                m.d.sync += filled.eq(filled + 1)
        return request, accepted, filled
