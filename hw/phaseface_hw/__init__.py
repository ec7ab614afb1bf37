"""The gateware, in Amaranth, and the flows that turn it into Verilog and routed designs."""
