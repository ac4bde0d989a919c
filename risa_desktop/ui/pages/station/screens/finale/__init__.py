"""The steps of the finale, as the projector draws them."""
