"""Statistics and leaderboards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from bot.catalogue import Catalogue
from bot.players.protocol import Level
from bot.render.chart import rating_chart
from bot.store.records import Leaderboard, Record, Standing
from bot.ui import wording
from bot.ui.layouts.scene import Layout
from bot.ui.screen import Block, Button, Row, Screen, lines
from bot.ui.tags import Tag


def stats_screen(
    user_id: int,
    records: Mapping[str, Record],
    streak: int,
    say: Catalogue,
    layouts: Mapping[str, Layout[Any, Any]],
) -> Screen:
    blocks: list[Block] = ["## " + say("stats-title", player=wording.mention(user_id))]
    for game, record in records.items():
        figures = lines(*_figures(record, say), *layouts[game].figures(record, say))
        blocks.append(lines("### " + say(f"game-{game}"), figures or say("stats-no-games")))
        if record.history:
            blocks.append(replace(rating_chart(record.history, say), name=f"{game}-rating.png"))
    return Screen([*blocks, say("daily-streak", streak=streak)])


def leaderboard_screen(game: str, games: Sequence[str], board: Leaderboard, say: Catalogue) -> Screen:
    own = board.own
    text = lines(
        "## " + say("leaderboard-title", game=say(f"game-{game}")),
        *(_standing(standing, say) for standing in board.standings),
        None if board.standings else say("leaderboard-empty"),
        "\n" + say("leaderboard-own", rank=own.rank, rating=wording.rating(own.points, own.games, say))
        if own
        else "\n" + say("leaderboard-unranked"),
        "-# " + say("leaderboard-page", page=board.page + 1, pages=board.pages) if board.pages > 1 else None,
    )
    paging = [
        Button(say(label), Tag("leaderboard", f"{game}:{page}"), enabled=page in range(board.pages))
        for label, page in (("button-previous", board.page - 1), ("button-next", board.page + 1))
    ]
    tabs = [
        Button(
            say(f"game-{each}"),
            Tag("leaderboard", each),
            ButtonStyle.primary if each == game else ButtonStyle.secondary,
        )
        for each in games
    ]
    return Screen([text, *([Row(paging)] if board.pages > 1 else []), Row(tabs)])


def forget_screen(say: Catalogue) -> Screen:
    confirm = Button(say("button-forget"), Tag("forget"), ButtonStyle.danger)
    return Screen([say("forget-question"), Row([confirm, Button(say("button-cancel"), Tag("keep-me"))])])


def _standing(standing: Standing, say: Catalogue) -> str:
    return say(
        "leaderboard-line",
        rank=standing.rank,
        name=wording.inert(standing.name),
        rating=wording.rating(standing.points, standing.games, say),
    )


def _figures(record: Record, say: Catalogue) -> list[str]:
    """The lines that every game has."""

    def count(name: str) -> int:
        return record.tallies.get(name, 0)

    figures = []
    if count("games"):
        figures.append(say("stats-games", games=count("games"), wins=count("wins")))
    if standing := record.standing:
        rating = wording.rating(standing.points, standing.games, say)
        figures.append(say("stats-rating", rating=rating, rank=standing.rank))
    for level in Level:
        outcomes = {outcome: count(f"{outcome}:{level}") for outcome in ("wins", "draws", "losses")}
        if any(outcomes.values()):
            figures.append(say("stats-computer", level=level.value, **outcomes))
    return figures
