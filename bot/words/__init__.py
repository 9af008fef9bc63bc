"""Every text that players read, and the phrases that all games share."""
