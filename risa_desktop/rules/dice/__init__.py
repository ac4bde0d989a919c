"""Dice: six dice, and a card of nine figures that each pay once."""
