"""The top module of an export: a core behind its ports."""

from collections.abc import Sequence

from amaranth import ClockDomain, Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In

from phaseface_hw.ports.base import Port


class AxiTop(wiring.Component):
    """``aclk``, ``aresetn``, and the flat signals of each port."""

    def __init__(self, component: wiring.Component, ports: Sequence[Port]) -> None:
        self._component, self._ports = component, ports
        members = {name: member for port in ports for name, member in port.members().items()}
        super().__init__({"aclk": In(1), "aresetn": In(1), **members})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.domains.sync = sync = ClockDomain()
        m.d.comb += [sync.clk.eq(self.aclk), sync.rst.eq(~self.aresetn)]
        m.submodules.core = self._component
        pins = {name: getattr(self, name) for name in self.signature.members}
        for port in self._ports:
            port.connect(m, pins, self._component)
        return m
