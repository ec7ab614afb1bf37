"""Yosys's JSON netlist as Verilog that a person can read.

Yosys's own writer gives every operator a numbered wire, and leaves widths to Verilog's rules.
"""
