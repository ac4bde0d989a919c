"""Backup files and folders, the keeper that writes them, and restoring."""
