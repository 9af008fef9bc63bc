"""Ids, locks and background tasks. Nothing here knows of tables."""
