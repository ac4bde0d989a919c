"""The page that runs the projector."""
