"""Reaching, migrating and copying SQLite and PostgreSQL."""
