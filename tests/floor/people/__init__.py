"""A simulation whose model is people, and knows nothing of the bank's ids."""
