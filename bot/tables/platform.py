"""What the table service needs to ask of Discord, without knowing how to reach it."""


class Platform:
    """These answers suit a process with no connection. The chat gives the service a subclass."""

    async def delivers_presses(self, guild_id: int) -> bool:
        """Wait for proof that presses from a server reach this process, and say whether it came."""
        return True

    def has_channel(self, guild_id: int, channel_id: int) -> bool:
        return True
