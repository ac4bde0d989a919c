"""What happens in an evening: the bank, the tables, and the messages between them."""
