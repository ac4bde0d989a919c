"""The database: schema, migrations and the ledger."""
