"""The verdict of a table that has closed, and what it did to the ratings."""

from typing import Any

from bot.engines.protocol import Ending
from bot.tables.table import Closing
from bot.tables.text.table_text import Story
from bot.words import phrases
from bot.words.phrases import lines


def verdict(story: Story[Any, Any]) -> str:
    say, result = story.say, story.result
    if result is None:
        return say(f"closing-{story.closing}")
    if story.voided:
        return lines(say("closing-voided"), say("does-not-count"))
    if story.closing is not Closing.FINISHED:
        return lines(say(f"closing-{story.closing}"), say("does-not-count"))
    winners = [say("winner", player=story.player(seat)) for seat in result.winners]
    if len(winners) > 1:
        winners = [say("shared-win"), " · ".join(winners)]
    return lines(
        "### 🏆 " + lines(*winners) if winners else None,
        None if result.ending is Ending.WON else say(f"ending-{result.ending.value}"),
        None if winners or result.ending is Ending.DRAW else say("does-not-count"),
    )


def rating_changes(story: Story[Any, Any]) -> str:
    if story.voided:
        return ""
    if unrated := story.summary.unrated:
        return "-# " + story.say("daily-too-fast" if story.summary.daily else f"unrated-{unrated.value}")
    late = [story.player(seat) for seat, sitter in enumerate(story.seats) if sitter.late and sitter.user_id]
    return lines(
        *(
            "-# "
            + story.say(
                "rating-change",
                player=story.player(seat),
                rating=phrases.rating(change.after, change.games, story.say, change.established),
                change=f"{change.after - change.before:+}",
            )
            for seat, change in sorted(story.summary.ratings.items())
        ),
        "-# " + story.say("unrated-late", players=story.say.join(late)) if late and story.rated else None,
    )
