"""The page of a table at which guests serve themselves."""
