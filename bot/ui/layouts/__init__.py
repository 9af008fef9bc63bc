"""What each kind of message says and offers."""
