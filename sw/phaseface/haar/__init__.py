"""Integral images, Haar features and cascades, with their golden models."""
