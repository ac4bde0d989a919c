"""The bank owns wallets. Each module holds the requests of one subject."""
