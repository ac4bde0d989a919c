"""Risa, the holiday planet: the pieces from which felts and backdrops are composed."""
