"""The table that five-card draw and Texas hold'em share."""
