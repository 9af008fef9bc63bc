"""Keeps a finished table's snapshot and log as one compressed value."""
