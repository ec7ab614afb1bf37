"""Telling two classes of face apart: aligning, preparing and classifying."""
