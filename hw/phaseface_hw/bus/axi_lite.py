"""An AXI4-Lite subordinate, generated from a register map."""

from amaranth import Cat, Const, Module, Mux, ResetSignal, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.bus.register_map import Register

ADDRESS_BITS = 8
OKAY, SLVERR = 0b00, 0b10

AXI_LITE = wiring.Signature(
    {
        "awaddr": Out(ADDRESS_BITS),
        "awvalid": Out(1),
        "awready": In(1),
        "wdata": Out(32),
        "wstrb": Out(4),
        "wvalid": Out(1),
        "wready": In(1),
        "bresp": In(2),
        "bvalid": In(1),
        "bready": Out(1),
        "araddr": Out(ADDRESS_BITS),
        "arvalid": Out(1),
        "arready": In(1),
        "rdata": In(32),
        "rresp": In(2),
        "rvalid": In(1),
        "rready": Out(1),
    }
)


class RegisterFile(wiring.Component):
    """One read and one write at a time. Whatever the map does not allow is answered with SLVERR.

    Members
    -------
    bus : In(AXI_LITE)
    registers
        One member for each: ``Out`` for a setting, and ``In`` for a count or for sticky events.
    """

    def __init__(self, registers: list[Register]) -> None:
        self._map = registers
        members = {
            each.name: Out(32, init=each.reset) if each.access == "write" else In(32)
            for each in registers
            if each.access != "constant"
        }
        super().__init__({"bus": In(AXI_LITE), "registers": Out(wiring.Signature(members))})

    def elaborate(self, platform: object) -> Module:
        m, bus = Module(), self.bus
        address = Signal.like(bus.awaddr)
        word = Signal(32)
        strobes = Signal(4)
        has_address = Signal()
        has_word = Signal()
        decoded = Signal()
        running = ~ResetSignal(allow_reset_less=True)
        m.d.comb += [bus.awready.eq(running & ~has_address), bus.wready.eq(running & ~has_word)]
        with m.If(~has_address):
            m.d.sync += [has_address.eq(bus.awvalid), address.eq(bus.awaddr)]
        with m.If(~has_word):
            m.d.sync += [has_word.eq(bus.wvalid), word.eq(bus.wdata), strobes.eq(bus.wstrb)]
        with m.If(bus.bready):
            m.d.sync += bus.bvalid.eq(0)
        # A write is checked on one clock, and done on the next.
        m.d.sync += decoded.eq(has_address & has_word & ~bus.bvalid & ~decoded)
        with m.If(decoded):
            m.d.sync += [has_address.eq(0), has_word.eq(0), bus.bvalid.eq(1), bus.bresp.eq(SLVERR)]

        mask = Cat(strobe.replicate(8) for strobe in strobes)
        values = {}
        for register in self._map:
            port = getattr(self.registers, register.name, Const(register.reset, 32))
            values[register.offset] = port
            if register.access not in ("write", "sticky"):
                continue
            allowed = Signal(name=f"{register.name}_allowed")
            chosen = address[2:] == register.offset >> 2
            with m.If(decoded & allowed):
                m.d.sync += bus.bresp.eq(OKAY)
            if register.access == "sticky":
                values[register.offset] = flags = Signal(
                    len(register.fields), name=f"{register.name}_flags"
                )
                m.d.sync += allowed.eq(chosen)
                m.d.sync += flags.eq(flags & ~Mux(decoded & allowed, word & mask, 0) | port)
                continue
            merged = word & mask | port & ~mask
            parts = [(merged[bits.offset :][: bits.width], bits) for bits in register.fields]
            in_range = Cat(
                (part >= bits.least) & (part <= bits.most) & ((part & bits.step - 1) == 0)
                for part, bits in parts
            )
            m.d.sync += allowed.eq(chosen & in_range.all())
            with m.If(decoded & allowed):
                m.d.sync += port.eq(merged)

        m.d.comb += bus.arready.eq(running & ~bus.rvalid)
        with m.If(bus.rvalid):
            m.d.sync += bus.rvalid.eq(~bus.rready)
        with m.Else():
            m.d.sync += [bus.rvalid.eq(bus.arvalid), bus.rdata.eq(0), bus.rresp.eq(SLVERR)]
            for offset, value in values.items():
                with m.If(bus.araddr[2:] == offset >> 2):
                    m.d.sync += [bus.rdata.eq(value), bus.rresp.eq(OKAY)]
        return m
