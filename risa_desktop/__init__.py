"""Risa Desktop runs Casino Risa. Its public surface is the `risa` command and its files."""

__version__ = "1.2.0"
