"""Dice: six dice, and a card of nine figures that each pay once."""

from risa_desktop.rules.dice.game import GAME

__all__ = ["GAME"]
