"""The bank as a service, its clients, and the pages for phones."""
