"""Views as Discord messages, and the one responder that answers, posts and sends DMs."""
