"""The buttons that turn the pages of a list."""

from bot.ui.screen import Button, Row
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue


def paging(tag: Tag, page: int, pages: int, say: Catalogue) -> Row:
    """Previous and Next. Each appends its target page, counted from 0, to the tag's argument."""
    return Row(
        [
            Button(say(label), tag._replace(argument=f"{tag.argument}{other}"), enabled=other in range(pages))
            for label, other in (("button-previous", page - 1), ("button-next", page + 1))
        ]
    )
