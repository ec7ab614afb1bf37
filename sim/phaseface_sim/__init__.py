"""Running exported Verilog in simulators, and comparing it with the golden models."""
