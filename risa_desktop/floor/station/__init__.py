"""A laptop's end of the link: opening it, the courier, orders, and its copy of the bank."""
