"""The AM-FM cores, named as their models are."""
