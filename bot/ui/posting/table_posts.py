"""Declares a table's messages."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from bot.tables.table import AnyTable
from bot.ui.layouts.scene import SideMessage
from bot.ui.posting.plan import Message
from bot.ui.screen import Screen
from bot.ui.servers import permissions
from bot.ui.transport.outbox import Priority
from bot.words.catalogue import catalogue


def table_message(table: AnyTable, screen: Screen, lacking: list[str]) -> Message:
    """`lacking` names the permissions that the bot is known to lack in the table's channel."""
    return Message(
        _with_warning(table, lacking, screen) if lacking and not table.private else screen,
        table.venue.channel_id,
        priority=Priority.AWAITED,
        answers_only=table.private or table.venue.answers_only,
        private=table.private,
        without_files=partial(_with_warning, table, ["attach_files"]),
    )


def side_messages(table: AnyTable, sides: Mapping[str, SideMessage]) -> dict[str, Message]:
    return {slot: _side_message(table, side) for slot, side in sides.items()}


def _side_message(table: AnyTable, side: SideMessage) -> Message:
    if side.channel_id:
        priority = Priority.USUAL
    elif table.closing:
        priority = Priority.TIDYING
    elif side.urgent:
        priority = Priority.AWAITED
    else:
        priority = Priority.REMINDER if side.seat is None else Priority.USUAL
    if side.seat is None:
        is_out_of_reach = table.venue.answers_only or table.posts.behind
        edit_only = table.closing is not None or is_out_of_reach
        return Message(side.screen, side.channel_id or table.venue.channel_id, None, priority, edit_only)
    # Where DMs have been closed since, cards are still edited: they must not show a former goal.
    edit_only = table.closing is not None or side.seat in table.posts.closed_dms
    return Message(side.screen, 0, table.seats[side.seat].user_id, priority, edit_only)


def _with_warning(table: AnyTable, lacking: list[str], screen: Screen) -> Screen:
    say = catalogue(table.venue.language)
    warning = say("table-hampered", permissions=permissions.named(lacking, say))
    warned = replace(screen, blocks=[warning, *screen.blocks])
    return warned.in_words() if "attach_files" in lacking else warned
