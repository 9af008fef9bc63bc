"""Which messages should exist, and keeping them so."""
