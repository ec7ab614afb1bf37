"""Scoring detectors against labelled scenes."""
