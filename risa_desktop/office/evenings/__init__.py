"""Beginning, clearing and erasing an evening."""
