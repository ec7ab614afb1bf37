"""Board tops, and their builds."""
