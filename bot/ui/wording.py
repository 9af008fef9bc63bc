"""People, places and times as messages show them."""

import re
from collections.abc import Callable, Sequence

from bot.engines.protocol import Refusal, Seat
from bot.store.schema import NO_GUILD
from bot.tables.table import AnyTable, Sitter, Venue
from bot.tables.text import players
from bot.words import phrases
from bot.words.catalogue import Catalogue, catalogue
from bot.words.phrases import seat_label

_NAME_LENGTH = 32
_MOST_NAMES = 3


def storable_name(name: str) -> str:
    """A short name without control characters, which databases refuse and which can reorder text."""
    return "".join(filter(str.isprintable, name))[:_NAME_LENGTH]


def escaped_name(name: str) -> str:
    """Escapes a name, so that it makes no markdown, link or mention and cannot flip the text around it."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", name).replace("@", "@\N{ZERO WIDTH SPACE}")
    return f"\N{FIRST STRONG ISOLATE}{escaped}\N{POP DIRECTIONAL ISOLATE}"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def role(role_id: int, venue: Venue) -> str:
    return "@everyone" if role_id == venue.guild_id else f"<@&{role_id}>"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def url(venue: Venue, message_id: int | None = None) -> str:
    """A link to a channel or message."""
    guild = "@me" if venue.guild_id == NO_GUILD else venue.guild_id
    return f"https://discord.com/channels/{guild}/{venue.channel_id}" + (
        f"/{message_id}" if message_id else ""
    )


def medal(rank: int) -> str:
    return "🥇🥈🥉"[rank - 1]


def podium_line(rank: int, name: str, score: str) -> str:
    return f"{medal(rank)} {escaped_name(name)} · {score}"


def name(sitter: Sitter, say: Catalogue, quote: Callable[[str], str] = escaped_name) -> str:
    """A player's name as text, for where Discord might not be able to show a mention."""
    return mention(sitter.user_id) if sitter.user_id and not sitter.name else players.name(sitter, say, quote)


def names(seats: Sequence[Sitter], say: Catalogue, quote: Callable[[str], str] = escaped_name) -> str:
    more = f" +{len(seats) - _MOST_NAMES}" if len(seats) > _MOST_NAMES else ""
    return ", ".join(name(sitter, say, quote) for sitter in seats[:_MOST_NAMES]) + more


def opponents(table: AnyTable, user_id: int, say: Catalogue) -> str:
    """Everybody else at a table, or invited to it."""
    everybody = (*table.seats, *map(Sitter, table.awaited))
    return names([each for each in everybody if each.user_id != user_id], say)


def player(sitter: Sitter, seat: Seat, say: Catalogue) -> str:
    if sitter.level:
        return say("computer-player", level=sitter.level.value, label=seat_label(seat, say))
    return say("forgotten-player") if sitter.user_id is None else mention(sitter.user_id)


def refusal(refused: Refusal, table: AnyTable | None, say: Catalogue) -> str:
    """A refusal in the reader's language. Buttons are named in the table's, as they are labelled."""
    text = phrases.refusal(
        refused, (lambda seat: player(table.seats[seat], seat, say)) if table else None, say
    )
    return say.with_labels_of(catalogue(table.venue.language), text) if table else text


def countdown(deadline: float) -> str:
    """A timestamp that Discord's clients count down by themselves, with no edits."""
    return f"<t:{round(deadline)}:R>"


def moment(at: float) -> str:
    """A date and time that each reader sees in their own time zone."""
    return f"<t:{round(at)}:f>"


def day(at: float) -> str:
    return f"<t:{round(at)}:d>"
