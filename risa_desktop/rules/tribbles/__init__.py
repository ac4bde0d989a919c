"""Kill your Tribble. One stored round is a whole game: its four rounds of cards, and the payout."""
