"""What a lobby is waiting for."""

from typing import Any

from bot.tables.text.table_text import TableText
from bot.words.phrases import lines


def lobby_state(text: TableText[Any, Any], seats: range) -> str:
    say, taken = text.say, len(text.seats)
    if text.awaited:
        state = "invited"
    else:
        state = "short" if taken < min(seats) else "open" if taken < max(seats) else "full"
    return lines(
        say("lobby-declined") if text.declined else None, say(f"lobby-{state}", free=max(seats) - taken)
    )
