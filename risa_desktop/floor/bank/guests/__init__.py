"""Who is who: the door, badges, packs, passes, merging and undo."""
