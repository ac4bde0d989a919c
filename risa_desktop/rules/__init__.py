"""The games. No Qt, database, clock or global random."""
