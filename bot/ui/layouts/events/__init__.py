"""What the messages of tournaments hold."""
