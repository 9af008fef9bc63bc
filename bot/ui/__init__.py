"""Views as Discord messages, and the one presenter that answers, posts and sends DMs."""
