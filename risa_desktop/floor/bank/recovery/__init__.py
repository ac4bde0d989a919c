"""Which bank is the bank: succession, shipping its log, and what a restore left behind."""
