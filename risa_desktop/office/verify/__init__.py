"""`risa verify` and its audits."""
