"""Commands in the bot's texts."""

import re

_MENTION = re.compile(r"</([a-z ]+):\d+>(?: `([^`/]+)`)?")


def as_written(text):
    """The text with its commands as the catalogue has them, and not as mentions."""
    return _MENTION.sub(lambda found: "`/" + " ".join(filter(None, found.groups())) + "`", text)
