"""The database, which is the truth about every table: SQLite by default, or PostgreSQL."""
