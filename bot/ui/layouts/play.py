"""The ways into a game that need no typing: the welcome card, `/play` and Challenge."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from discord import ButtonStyle

from bot.community.finding import Listing
from bot.players.protocol import Level
from bot.render.covers import covers_picture
from bot.ui import wording
from bot.ui.layouts.finding import TableLines
from bot.ui.layouts.scene import Layout, Start
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.screen import Block, Button, Link, Row, Screen, lines, rows
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue

_MOST_WAITING, _MOST_TO_JOIN = 4, 3


def welcome_screen(screens: ScreenBuilder, say: Catalogue) -> Screen:
    covers = {say(f"game-{game}"): draw for game, draw in screens.covers(say).items()}
    return Screen(
        [
            "## " + say("welcome-title"),
            *([covers_picture(covers, say)] if covers else []),
            lines(*(say(f"welcome-{game}") for game in _on_offer(screens)), "-# " + say("welcome-command")),
            Row([Button(say("button-play"), Tag("play"), ButtonStyle.success), _daily(say), _learn(say)]),
            Row([Button(say("button-daily-here"), Tag("settings.daily-here"))]),
        ]
    )


def play_screen(listing: Listing, write: TableLines, is_newcomer: bool) -> Screen:
    screens, say = write.screens, write.say
    waiting, to_join = listing.waiting[:_MOST_WAITING], listing.to_join[:_MOST_TO_JOIN]
    blocks: list[Block] = (
        [say("play-newcomer"), Row([_learn(say, ButtonStyle.success)])] if is_newcomer else []
    )
    if waiting:
        listed = (f"- {write.waiting(each)}" for each in waiting)
        blocks.append(lines("### " + say("play-waiting"), *listed))
    for index, table in enumerate(to_join):
        blocks.append(lines(None if index else "### " + say("games-to-join"), write.plain(table)))
        join = [Button(say("button-join"), Tag("join", "", table.id))] if table.in_lobby else []
        blocks.append(Row([*join, Link(say("button-to-table"), screens.url(table))]))
    if hidden := len(listing.waiting + listing.to_join + listing.own) - len(waiting + to_join):
        blocks.append("-# " + say("play-more", count=hidden))
    games = [
        Button(say(f"game-{game}"), Tag("play.game", game), ButtonStyle.primary)
        for game in _on_offer(screens)
    ]
    own = (layout.play_button for layout in screens.layouts.values())
    others = [_daily(say), *(Button(say(label), tag) for label, tag in filter(None, own))]
    others += [] if is_newcomer else [_learn(say)]
    return Screen([*blocks, "### " + say("play-start"), *rows(games, 2), *rows(others, 3)])


def game_screen(
    game: str,
    layout: Layout[Any, Any],
    starts: Sequence[Start],
    level: Level,
    is_newcomer: bool,
    say: Catalogue,
) -> Screen:
    """The ways to start one game. `level` is that of the computer."""
    explained = (
        say(f"play-{game}-{each.name}", level=say("button-level", level=level.value)) for each in starts
    )
    first, *others = (
        Button(
            say(f"button-start-{each.name}"), Tag("play.start", f"{game}:{each.name}"), ButtonStyle.primary
        )
        for each in starts
    )
    lesson = is_newcomer and layout.lesson
    tutorial = (
        [Button(say("button-tutorial"), Tag("tutorial", lesson), ButtonStyle.success)] if lesson else []
    )
    back = Button(say("button-back"), Tag("play.back"))
    text = lines("### " + say(f"game-{game}"), *explained)
    return Screen([text, *rows([*tutorial, first], 1), *rows([*others, back], 2)])


def challenge_screen(
    user_id: int,
    screens: ScreenBuilder,
    is_unhurried: Callable[[str, Any], bool],
    may_last: bool,
    say: Catalogue,
) -> Screen:
    """`may_last` says whether games over days are possible here."""
    now: list[Button] = []
    apart: list[Button] = []
    for game, layout in _on_offer(screens).items():
        for start in (each for each in layout.starts if each.challenges):
            played = start.game or game
            tag = Tag("play.start", f"{game}:{start.name}:{user_id}")
            button = Button(screens.layouts[played].title(start.options, say), tag, ButtonStyle.primary)
            (apart if is_unhurried(played, start.options) else now).append(button)
    heading = "### " + say("challenge-title", player=wording.mention(user_id))
    later: list[Block] = [say("challenge-apart"), *rows(apart, 1)] if may_last else []
    return Screen([lines(heading, say("challenge-now")), *rows(now, 2), *later])


def _on_offer(screens: ScreenBuilder) -> Mapping[str, Layout[Any, Any]]:
    return {game: layout for game, layout in screens.layouts.items() if layout.starts}


def _daily(say: Catalogue) -> Button:
    return Button(say("button-daily"), Tag("daily"))


def _learn(say: Catalogue, style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return Button(say("button-learn"), Tag("learn"), style)
