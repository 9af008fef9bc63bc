"""Views as pictures, each with its alt text.

Only shapes are cached, never whole pictures: larger caches gain 2%, and cost too much memory.
"""
