"""Roulette: one zero, and one bet a player on each spin."""
