"""From a core to Verilog, and from Verilog to a routed design."""
