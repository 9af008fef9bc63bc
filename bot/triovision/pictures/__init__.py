"""Triovision's pictures."""
