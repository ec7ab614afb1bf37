"""The board's side of the link to a host."""
