"""What both front ends say of a table, in the catalogue's words. Each names players in its own way."""
