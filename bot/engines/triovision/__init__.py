"""Triovision, by Susanne Galonska."""
