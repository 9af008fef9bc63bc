"""What a lobby is waiting for."""

from typing import Any

from bot.tables.text.table_text import Story
from bot.words.phrases import lines


def lobby_state(story: Story[Any, Any], seats: range) -> str:
    say, taken = story.say, len(story.seats)
    if story.awaited:
        state = "invited"
    else:
        state = "short" if taken < min(seats) else "open" if taken < max(seats) else "full"
    return lines(
        say("lobby-declined") if story.declined else None, say(f"lobby-{state}", free=max(seats) - taken)
    )
