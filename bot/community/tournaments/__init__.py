"""Tournaments: entering, pairing and scoring."""
