"""The kinds of port. Each owns its signals, framing, comparison and datasheet section."""
