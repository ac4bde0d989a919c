"""A table with no croupier: it starts its own rounds, and sends home whoever has gone."""
