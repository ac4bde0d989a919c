"""A table owns its seats and rounds, in its own database. `table.Table` is the way in."""
