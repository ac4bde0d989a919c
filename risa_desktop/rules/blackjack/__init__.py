"""Blackjack: face-down hands, no split, and a natural that returns threefold."""
