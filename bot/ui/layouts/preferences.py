"""The answer to `/preferences`."""

from discord import ButtonStyle

from bot.store.people.preferences import Notify, Preferences
from bot.ui import wording
from bot.ui.screen import Block, Button, Row, Screen, lines
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue


def preferences_screen(chosen: Preferences, days_left: int, say: Catalogue) -> Screen:
    ways = [
        Button(
            say(f"button-notify-{way}"),
            Tag("preferences.notify", way.value),
            ButtonStyle.primary if way is chosen.notify else ButtonStyle.secondary,
        )
        for way in Notify
    ]
    zone, until = chosen.timezone, chosen.away_until
    blocks: list[Block] = [
        lines("### " + say("preferences-title"), say("preferences-notify", way=chosen.notify.value)),
        Row(ways),
        say("preferences-zone", zone=zone) if zone else say("preferences-no-zone"),
        lines(
            say("preferences-away", date=wording.moment(until)) if until else say("preferences-not-away"),
            "-# " + say("preferences-days-left", days=max(0, days_left)),
        ),
    ]
    back = [Row([Button(say("button-i-am-back"), Tag("preferences.back"))])] if until else []
    return Screen([*blocks, *back])
