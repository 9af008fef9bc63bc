"""Lists that are too long for one message."""

from bot.ui.screen import Button, Row
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue


def paging(tag: Tag, page: int, pages: int, say: Catalogue) -> list[Row]:
    """Previous and Next, if there are several pages. Each adds its page, from 0, to the tag's argument."""
    buttons = [
        Button(say(label), tag._replace(argument=f"{tag.argument}{other}"), enabled=other in range(pages))
        for label, other in (("button-previous", page - 1), ("button-next", page + 1))
    ]
    return [Row(buttons)] if pages > 1 else []


def and_more(hidden: int, say: Catalogue) -> str | None:
    return "-# " + say("and-more", count=hidden) if hidden > 0 else None
