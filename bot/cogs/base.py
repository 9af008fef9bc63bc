"""The base class of all cogs, and the services that it gives them."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import wraps
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.tree import text
from bot.community.community import Community
from bot.community.finding import own_tables
from bot.community.reasons import require_moderator
from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.store.schema import NO_GUILD
from bot.store.store import Store
from bot.tables.service import Tables
from bot.tables.table import AnyTable
from bot.ui.answer import Answer
from bot.ui.layouts.finding import next_table_screen
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.private_notes import Subject
from bot.ui.responder import Responder
from bot.ui.servers import permissions
from bot.ui.tags import Tag
from bot.ui.transport.failures import FAILURES
from bot.words.catalogue import catalogue

PressHandler = Callable[[Answer, Tag], Awaitable[None]]
HandlerT = TypeVar("HandlerT", bound=Callable[[Any, Answer, Tag], Awaitable[None]])
CommandHandler = Callable[..., Awaitable[None]]
AnyCommand = app_commands.Command[Any, ..., None]


class CommandReason(StrEnum):
    """Refusals of what was typed, or of where it was typed, before any table is consulted."""

    TEXT_TOO_LONG = "text-too-long"
    UNREADABLE_MOVE = "unreadable-move"
    TWO_MOVES = "two-moves"
    UNREADABLE_GOAL = "unreadable-goal"
    NOT_YOUR_GOAL = "not-your-goal"
    INVITED_BOT = "invited-bot"
    INVITED_TWICE = "invited-twice"
    MISSING_PERMISSIONS = "missing-permissions"
    NO_OTHER_PEOPLE = "no-other-people"
    NEEDS_SERVER = "needs-server"
    NEEDS_BOT = "needs-bot"
    NEEDS_MANAGE_SERVER = "needs-manage-server"
    NEEDS_TEXT_CHANNEL = "needs-text-channel"
    CANNOT_POST_THERE = "cannot-post-there"
    NOT_A_PLAYER = "not-a-player"
    UNKNOWN_BUTTON = "unknown-button"


@dataclass(frozen=True, slots=True)
class Services:
    tables: Tables
    responder: Responder
    screens: ScreenBuilder
    store: Store
    """For settings and records. Tables are read and changed through `tables` alone."""
    community: Community


def on_press(verb: str, once: bool = False) -> Callable[[HandlerT], HandlerT]:
    """Marks a cog's method as the handler of the buttons and menus tagged with a verb.

    `once` ignores the second tap of a double tap, for a button that would open or post something again.
    """

    def mark(handler: HandlerT) -> HandlerT:
        handler.__dict__.update(verb=verb, once=once)
        return handler

    return mark


def action_button(verb: str, action: Callable[[Tag], object]) -> Callable[..., Awaitable[None]]:
    """A cog's method for a button that only takes an action, and is answered with its table."""

    @on_press(verb)
    async def press(cog: "BaseCog", answer: Answer, tag: Tag) -> None:
        await cog.act(answer, tag.table_id, action(tag))

    return press


def command(group: app_commands.Group | None = None) -> Callable[[CommandHandler], AnyCommand]:
    """Makes a cog's method a slash command, which is given an `Answer` and its options.

    Descriptions come from the catalogue. For `/a b` with the option `c` they are `command-a-b`, and
    `option-a-c` or else `option-c`.
    """

    def declare(handler: CommandHandler) -> AnyCommand:
        @wraps(handler)
        async def run(cog: "BaseCog", interaction: discord.Interaction, **options: Any) -> None:
            async with cog.responder.answering(interaction) as answer:
                await handler(cog, answer, **options)

        path = [group.name, handler.__name__] if group else [handler.__name__]
        register: Any = group.command if group else app_commands.command
        declared: AnyCommand = register(description=text("-".join(["command", *path])))(run)
        described = {each.name: _description(path[0], each.name) for each in declared.parameters}
        return app_commands.describe(**described)(declared)

    return declare


def _description(command_name: str, option: str) -> app_commands.locale_str:
    own, shared = (f"option-{each}".replace("_", "-") for each in (f"{command_name}-{option}", option))
    return text(own if catalogue().has(own) else shared)


def require_own_server(answer: Answer) -> None:
    """Refuses a DM, and a server to which the bot has not been added."""
    if answer.guild_id == NO_GUILD:
        raise Refusal(CommandReason.NEEDS_SERVER)
    if permissions.lacks_bot(answer.interaction):
        raise Refusal(CommandReason.NEEDS_BOT)


def require_own_moderator(answer: Answer) -> None:
    require_own_server(answer)
    require_moderator(answer.press)


class BaseCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.tables = services.tables
        self.store = services.store
        self.responder = services.responder
        self.screens = services.screens
        self.community = services.community

    def press_handlers(self) -> dict[str, PressHandler]:
        methods = vars(type(self)).items()
        return {method.verb: getattr(self, name) for name, method in methods if hasattr(method, "verb")}

    def user_commands(self) -> list[app_commands.ContextMenu]:
        """The commands that people reach from somebody's name. The library cannot make them from methods."""
        return []

    async def table_here(self, answer: Answer, games: Collection[str] | None = None) -> AnyTable:
        """The table that a typed command is meant for. To act at it, use `act_here`."""
        return await self.tables.find(answer.channel_id, answer.press.user_id, games)

    async def tables_in_reach(self, answer: Answer) -> list[AnyTable]:
        """The open public tables in the caller's channel, and in those of its threads that they can see."""
        interaction, here = answer.interaction, list[AnyTable]()
        with self.tables.heavy_work_for(answer.press.user_id):
            in_server = await self.tables.public_in_server(answer.guild_id) if interaction.guild_id else ()
        with suppress(Refusal):
            here += (await self.tables.routing(answer.channel_id, answer.press.user_id)).tables
        in_threads = [
            table
            for table in in_server
            if permissions.parent_id(interaction.guild, table) == answer.channel_id
            and permissions.can_see(interaction, table)
        ]
        return [*in_threads, *(table for table in here if not table.private)]

    async def act(self, answer: Answer, table_id: int, action: object) -> None:
        """Act, and answer with the table."""
        table = await self.tables.act(answer.press, table_id, action)
        await self.responder.show(table, answer)
        await self.offer_next(answer, table)

    async def act_here(
        self, answer: Answer, action: object, games: Collection[str] | None = None, public_only: bool = False
    ) -> None:
        """Act at the table that a typed command is meant for, and answer with it."""
        table = await self.tables.act_in_channel(answer.press, answer.channel_id, action, games, public_only)
        await self.responder.show(table, answer)
        await self.offer_next(answer, table)

    async def offer_next(self, answer: Answer, table: AnyTable) -> None:
        """Once the caller is done at an unhurried table, point them to the next that waits for them."""
        user_id = answer.press.user_id
        if table.private or table.state is None or not self.tables.is_unhurried(table):
            return
        if user_id in table.people and not self.tables.waits_for(table, user_id):
            with suppress(StoreUnavailable, *FAILURES):  # The move has been answered.
                if waiting := (await own_tables(self.tables, user_id)).waiting:
                    screen = next_table_screen(waiting, user_id, self.screens, answer.say)
                    about = Subject(waiting[0], lambda each: self.tables.waits_for(each, user_id))
                    await self.responder.notes.show(answer, screen, about=about)
