"""Triovision's computer opponent and its reviewer."""
