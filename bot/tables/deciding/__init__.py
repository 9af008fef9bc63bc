"""What an action makes of a table. Nothing here reads the store or waits."""
