"""What the office asks of the bank. Each module holds the requests of one subject."""
