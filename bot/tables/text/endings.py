"""The verdict of a table that has closed, and what it did to the ratings."""

from typing import Any

from bot.engines.protocol import Ending
from bot.tables.table import Closing
from bot.tables.text import players
from bot.tables.text.table_text import TableText
from bot.words.phrases import lines


def verdict(text: TableText[Any, Any]) -> str:
    say, result = text.say, text.result
    if result is None:
        return say(f"closing-{text.closing}")
    if text.voided:
        return lines(say("closing-voided"), say("does-not-count"))
    if text.closing is not Closing.FINISHED:
        return lines(say(f"closing-{text.closing}"), say("does-not-count"))
    winners = [say("winner", player=text.player(seat)) for seat in result.winners]
    if len(winners) > 1:
        winners = [say("shared-win"), " · ".join(winners)]
    return lines(
        "### 🏆 " + lines(*winners) if winners else None,
        None if result.ending is Ending.WON else say(f"ending-{result.ending.value}"),
        None if winners or result.ending is Ending.DRAW else say("does-not-count"),
    )


def rating_changes(text: TableText[Any, Any]) -> str:
    if text.voided:
        return ""
    if unrated := text.summary.unrated:
        return "-# " + text.say("daily-too-fast" if text.summary.daily else f"unrated-{unrated.value}")
    late = [text.player(seat) for seat, sitter in enumerate(text.seats) if sitter.late and sitter.user_id]
    return lines(
        *(
            "-# "
            + text.say(
                "rating-change",
                player=text.player(seat),
                rating=players.rating(change.after, change.games, text.say, change.established),
                change=f"{change.after - change.before:+}",
            )
            for seat, change in sorted(text.summary.ratings.items())
        ),
        "-# " + text.say("unrated-late", players=text.say.join(late)) if late and text.rated else None,
    )
