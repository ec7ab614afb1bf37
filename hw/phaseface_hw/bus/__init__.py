"""The optional AXI4-Lite registers."""
