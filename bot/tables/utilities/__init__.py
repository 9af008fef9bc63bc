"""Ids, locks, a bounded cache and background tasks. Nothing here knows of tables."""
