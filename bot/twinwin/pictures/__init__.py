"""Twin Win's pictures."""
