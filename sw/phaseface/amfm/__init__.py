"""AM-FM demodulation: its design, its golden model and its float reference."""
