"""The cocotb drivers, which the benches and ``phaseface verify`` share.

Inside the simulator, ``streams`` and ``axi_lite`` drive the pins, ``harness`` joins them into
something that knows nothing of cores, and ``bench`` adds frames and the golden model. Outside it,
``runner`` builds the Verilog and starts cocotb, and ``command`` is a bench's command line.
"""
