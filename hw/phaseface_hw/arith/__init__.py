"""Pipelined arithmetic."""
