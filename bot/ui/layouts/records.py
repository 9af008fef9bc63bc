"""Statistics and leaderboards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from bot.players.protocol import Level
from bot.render.chart import rating_chart
from bot.store.records.history import HeadToHead
from bot.store.records.periods import RatingList, Season, read_list
from bot.store.records.solvers import Solver
from bot.store.records.statistics import Leaderboard, Record, Standing
from bot.tables.text import players
from bot.ui import wording
from bot.ui.layouts.paging import paging
from bot.ui.layouts.scene import Layout
from bot.ui.screen import MENU_SIZE, Block, Button, Choice, Menu, Row, Screen, lines
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue


def stats_screen(
    user_id: int,
    records: Mapping[str, Record],
    trophies: str,
    streak: int,
    solver: Solver | None,
    scores: Sequence[HeadToHead],
    layouts: Mapping[str, Layout[Any, Any]],
    say: Catalogue,
) -> Screen:
    """`scores` are the reader's own against that player."""
    title = "## " + say("stats-title", player=wording.mention(user_id))
    blocks: list[Block] = [lines(title, *head_to_head(scores, user_id, say))]
    for game, record in records.items():
        figures = lines(*_figures(record, say), *layouts[game].figures(record, say))
        blocks.append(lines("### " + say(f"game-{game}"), figures or say("stats-no-games")))
        if record.history:
            blocks.append(replace(rating_chart(record.history, say), name=f"{game}-rating.png"))
    puzzles = players.puzzle_standing(solver, say) if solver and solver.tried else None
    return Screen([*blocks, lines(say("daily-streak", streak=streak), puzzles, trophies)])


def head_to_head(scores: Sequence[HeadToHead], other_id: int, say: Catalogue) -> list[str]:
    """The reader's scores against another player."""
    player = wording.mention(other_id)
    return [
        say(
            "your-score-against",
            player=player,
            game=say(f"game-{game}"),
            ahead=ahead,
            level=level,
            behind=behind,
        )
        for game, ahead, level, behind in scores
    ]


def leaderboard_screen(
    game: str,
    games: Sequence[str],
    board: Leaderboard,
    say: Catalogue,
    season: Season,
    past: Sequence[Season],
) -> Screen:
    """A page of the rating list that `game` names. `season` is the current season."""
    own, shown = board.own, read_list(game)
    text = lines(
        _list(shown, board, say, season),
        "\n" + say("leaderboard-own", rank=own.rank, rating=_rating(own, say))
        if own
        else "\n" + say("leaderboard-unranked"),
        "-# " + say("leaderboard-page", page=board.page + 1, pages=board.pages) if board.pages > 1 else None,
    )

    def tab(label: str, other: RatingList, argument: str) -> Button:
        style = ButtonStyle.primary if other == shown else ButtonStyle.secondary
        return Button(say(label), Tag("leaderboard", argument), style)

    of_games = [shown._replace(game=each) for each in games]
    periods = {"button-all-time": RatingList(shown.game), "button-season": RatingList(shown.game, season)}
    share = Button(
        say("button-share"), Tag("share-leaderboard", f"{game}:{board.page}"), enabled=bool(board.standings)
    )
    pages = paging(Tag("leaderboard", f"{game}:"), board.page, board.pages, say)
    game_tabs = [tab(f"game-{each.game}", each, str(each)) for each in of_games]
    # The colon makes these ids differ from the game's tab: a message cannot repeat an id.
    period_tabs = [tab(label, each, f"{each}:") for label, each in periods.items()]
    months = [
        Choice(str(each), str(RatingList(shown.game, each)), chosen=each == shown.season)
        for each in _near(past, shown.season)
    ]
    archive = [Menu(say("leaderboard-past-months"), Tag("leaderboard.month"), months)] if months else []
    return Screen([text, *pages, Row(game_tabs), Row([*period_tabs, share]), *archive])


def _near(past: Sequence[Season], shown: Season | None) -> Sequence[Season]:
    """As many months as a menu holds. Choosing one of its oldest brings older ones into it."""
    start = past.index(shown) - MENU_SIZE // 2 if shown in past else 0
    start = max(0, min(start, len(past) - MENU_SIZE))
    return past[start : start + MENU_SIZE]


def shared_leaderboard(game: str, board: Leaderboard, say: Catalogue, season: Season) -> Screen:
    return Screen([_list(read_list(game), board, say, season)])


def _list(shown: RatingList, board: Leaderboard, say: Catalogue, current: Season) -> str:
    game, season = say(f"game-{shown.game}"), shown.season
    return lines(
        "## " + say("season-title" if season else "leaderboard-title", game=game, season=str(season)),
        "-# " + say("season-ends", countdown=wording.countdown(season.ends)) if season == current else None,
        *(_standing(standing, say) for standing in board.standings),
        None if board.standings else say("leaderboard-empty"),
        None if all(each.established for each in board.standings) else "-# " + say("leaderboard-provisional"),
    )


def _rating(standing: Standing, say: Catalogue) -> str:
    return players.rating(standing.points, standing.games, say, standing.established)


def _standing(standing: Standing, say: Catalogue) -> str:
    name = wording.escaped_name(standing.name)
    return say("leaderboard-line", rank=standing.rank, name=name, rating=_rating(standing, say))


def _figures(record: Record, say: Catalogue) -> list[str]:
    """The lines of `/stats` that every game has."""

    def count(name: str) -> int:
        return record.tallies.get(name, 0)

    def with_hinted(text: str, wins: int) -> str:
        return f"{text} · {say('stats-hinted-wins', wins=wins)}" if wins else text

    figures = []
    if count("games"):
        games = say("stats-games", games=count("games"), wins=count("wins"))
        figures.append(with_hinted(games, count("hinted-wins")))
    if standing := record.standing:
        figures.append(say("stats-rating", rating=_rating(standing, say), rank=standing.rank))
    for level in Level:
        outcomes = {outcome: count(f"{outcome}:{level}") for outcome in ("wins", "draws", "losses")}
        if any(outcomes.values()) or count(f"hinted-wins:{level}"):
            against = say("stats-computer", level=level.value, **outcomes)
            figures.append(with_hinted(against, count(f"hinted-wins:{level}")))
    return figures
