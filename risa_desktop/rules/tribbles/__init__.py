"""Kill your Tribble. One stored round is a whole game: its four rounds of cards, and the payout."""

from risa_desktop.rules.tribbles.game import GAME

__all__ = ["GAME"]
