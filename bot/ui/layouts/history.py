"""A person's finished games."""

from bot.community.reviewing import HistoryPage
from bot.store.records.history import PastGame
from bot.tables.table import AnyTable
from bot.ui import wording
from bot.ui.layouts.paging import paging
from bot.ui.layouts.records import head_to_head
from bot.ui.layouts.review import result_button, review_button
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.screen import Block, Row, Screen, lines
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue


def history_screen(
    user_id: int, found: HistoryPage, page: int, screens: ScreenBuilder, say: Catalogue
) -> Screen:
    is_own = found.head_to_head is None
    never_met = found.head_to_head == [] and found.games
    blocks: list[Block] = [
        lines(
            "### " + say("history-title", player=wording.mention(user_id)),
            *head_to_head(found.head_to_head or (), user_id, say),
            say("history-never-met") if never_met else None,
            None if found.games else say("history-empty"),
        )
    ]
    for game, table in found.games:
        title = screens.name(table, say) if table else say(f"game-{game.game}")
        # Under the reader's own score, each outcome must say whose it is.
        outcome = ("" if is_own else f"{wording.mention(user_id)}: ") + f"**{_outcome(game, table, say)}**"
        blocks.append(lines(f"{outcome} · {title}", f"-# {_details(game, table, say)}"))
        if table:
            is_duel = screens.scene(table).is_duel
            blocks.append(Row([(result_button if is_duel else review_button)(game.table_id, say)]))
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
