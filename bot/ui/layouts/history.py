"""A person's finished games."""

from collections.abc import Callable

from bot.community.reviewing import HistoryPage
from bot.store.records.history import PastGame
from bot.tables.table import AnyTable
from bot.ui import wording
from bot.ui.layouts.paging import paging
from bot.ui.layouts.review import review_button
from bot.ui.screen import Block, Row, Screen, lines
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue


def history_screen(
    user_id: int, found: HistoryPage, page: int, name: Callable[[AnyTable, Catalogue], str], say: Catalogue
) -> Screen:
    scores = [
        say(
            "history-head-to-head",
            game=say(f"game-{each.game}"),
            ahead=each.ahead,
            level=each.level,
            behind=each.behind,
        )
        for each in found.head_to_head or ()
    ]
    never_met = found.head_to_head == [] and found.games
    blocks: list[Block] = [
        lines(
            "### " + say("history-title", player=wording.mention(user_id)),
            *scores,
            say("history-never-met") if never_met else None,
            None if found.games else say("history-empty"),
        )
    ]
    for game, table in found.games:
        title = name(table, say) if table else say(f"game-{game.game}")
        blocks.append(
            lines(f"**{_outcome(game, table, say)}** · {title}", f"-# {_details(game, table, say)}")
        )
        blocks += [Row([review_button(game.table_id, say)])] if table else []
    return Screen([*blocks, *paging(Tag("history", f"{user_id}:"), page, page + 1 + found.has_next, say)])


def _outcome(game: PastGame, table: AnyTable | None, say: Catalogue) -> str:
    if table and len(table.seats) == 1:
        return say("history-finished")
    return say("history-won" if game.won else "history-drawn" if game.place == 1 else "history-lost")


def _details(game: PastGame, table: AnyTable | None, say: Catalogue) -> str:
    others = [sitter for seat, sitter in enumerate(table.seats) if seat != game.seat] if table else []
    before, after = game.rating_before, game.rating_after
    parts = [
        say("against", players=wording.names(others, say)) if others else None,
        None if table else say("history-unreadable"),
        None if before is None or after is None else f"{after} ({after - before:+})",
        wording.countdown(game.ended_at),
    ]
    return " · ".join(filter(None, parts))
