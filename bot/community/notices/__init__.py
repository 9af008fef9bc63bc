"""Tells a person, once, what happened at their tables while they were elsewhere."""
