"""Slash commands and presses, turned into actions. Nothing else lives here."""
