"""Twin Win in the chat: its commands, and what its messages say."""
