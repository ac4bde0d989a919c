"""Calling for help: a table's sheet, and the strip on the cashier's screen."""
