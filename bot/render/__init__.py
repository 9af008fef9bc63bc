"""Views as pictures, each with its alt text."""
