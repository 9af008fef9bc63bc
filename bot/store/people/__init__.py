"""What is kept for a person across all servers: preferences, days away and notices."""
