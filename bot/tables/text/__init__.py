"""What both front ends say about a table."""
