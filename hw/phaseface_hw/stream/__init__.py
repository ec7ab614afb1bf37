"""Moving pixels: handshakes at the edges of a core, and free-running flows inside it."""
