"""Blackjack: face-down hands, no split, and a natural that returns threefold."""

from risa_desktop.rules.blackjack.game import GAME

__all__ = ["GAME"]
