"""A server's settings panel."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.store.servers.settings import ServerSettings
from bot.ui import wording
from bot.ui.screen import Button, ChannelMenu, Choice, Menu, Row, Screen, lines
from bot.ui.tags import Tag
from bot.words.catalogue import LANGUAGES, Catalogue, catalogue

AUTOMATIC = "automatic"
ON, OFF = "on", "off"


def settings_screen(
    settings: ServerSettings, channels: Sequence[int], say: Catalogue, daily: Sequence[int]
) -> Screen:
    """`channels` and `daily` hold the chosen channels that still exist."""
    listed = ", ".join(map(wording.channel, channels))
    languages = [
        Choice(say("settings-language-automatic"), AUTOMATIC, chosen=settings.language not in LANGUAGES),
        *(
            Choice(catalogue(each)("language-name"), each, chosen=each == settings.language)
            for each in LANGUAGES
        ),
    ]
    return Screen(
        [
            lines(
                "## " + say("settings-title"),
                say("settings-channels", channels=listed) if channels else say("settings-any-channel"),
            ),
            ChannelMenu(say("settings-choose-channels"), Tag("settings.channels"), channels),
            say("settings-daily"),
            ChannelMenu(say("settings-no-daily"), Tag("settings.daily"), daily, for_posts=True),
            say("settings-threads"),
            _switch("button-threads", "settings.threads", settings.threads, say),
            say("settings-slow-clocks"),
            _switch("button-slow-clocks", "settings.slow-clocks", settings.slow_clocks, say),
            say("settings-all-icons"),
            _switch("button-all-icons", "settings.all-icons", settings.all_icons, say),
            say("settings-language"),
            Menu(say("settings-language-automatic"), Tag("settings.language"), languages),
            say("settings-time-zone", zone=settings.timezone)
            if settings.timezone
            else say("settings-no-time-zone"),
            "-# " + say("settings-footnote"),
        ]
    )


def _switch(label: str, verb: str, on: bool, say: Catalogue) -> Row:
    # The button names the value that it sets, so a press on an old panel does what it shows.
    style = ButtonStyle.success if on else ButtonStyle.secondary
    return Row([Button(say(label, state=ON if on else OFF), Tag(verb, OFF if on else ON), style)])
