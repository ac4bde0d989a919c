"""The bank's side of play: sittings, intake, validation, claims and awards."""
