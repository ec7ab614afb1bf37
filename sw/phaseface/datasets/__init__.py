"""Labelled pictures: reading their annotations, and splitting them."""
