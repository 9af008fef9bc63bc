"""`/moderate`. Every answer is private."""

import re
from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.cogs import typed
from bot.cogs.base import BaseCog, CommandReason, command, on_press, require_own_moderator
from bot.cogs.tree import IN_SERVERS, text
from bot.community.reasons import CommunityReason
from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.store.servers.moderation import SETTLED
from bot.ui import wording
from bot.ui.answer import Answer
from bot.ui.layouts.moderation import PAGE_SIZE, game_choice, game_line, log_screen
from bot.ui.screen import MENU_SIZE, Screen, lines
from bot.ui.tags import Tag
from bot.words.catalogue import catalogue

_SEARCHED_GAMES = 100
_LARGEST_ID = 2**63 - 1


class ModerationCog(BaseCog):
    group = app_commands.Group(
        name="moderate",
        description=text("command-moderate"),
        default_permissions=discord.Permissions(manage_messages=True),
        **IN_SERVERS,
    )

    @command(group)
    async def kick(self, answer: Answer, player: discord.User) -> None:
        _require_allowed(answer, player)
        lost = await self.community.moderation.kick(
            answer.press, player.id, await self.tables_in_reach(answer)
        )
        places = answer.say.join(dict.fromkeys(wording.channel(table.venue.channel_id) for table in lost))
        await answer.privately(answer.say("moderate-kicked", player=player.mention, channels=places))

    @command(group)
    async def ban(self, answer: Answer, player: discord.User) -> None:
        _require_allowed(answer, player)
        await self.community.moderation.ban(answer.press, answer.guild_id, player.id)
        await answer.privately(answer.say("moderate-banned", player=player.mention))

    @command(group)
    async def unban(self, answer: Answer, player: discord.User) -> None:
        _require_allowed(answer, player)
        await self.community.moderation.unban(answer.press, answer.guild_id, player.id)
        await answer.privately(answer.say("moderate-unbanned", player=player.mention))

    @command(group)
    async def reset(self, answer: Answer, player: discord.User) -> None:
        _require_allowed(answer, player)
        await self.community.moderation.reset(answer.press, answer.guild_id, player.id)
        await answer.privately(answer.say("moderate-reset", player=player.mention))

    @command(group)
    async def void(self, answer: Answer, game: typed.Text) -> None:
        _require_allowed(answer)
        table_id = _read_id(game) or await self._only_match(answer, game)
        table = await self.community.moderation.void(answer.press, answer.guild_id, table_id)
        await answer.privately(lines(answer.say("moderate-voided"), "-# " + game_line(table, answer.say)))

    @command(group)
    async def log(self, answer: Answer) -> None:
        _require_allowed(answer)
        await answer.privately(await self._log(answer, 0))

    @on_press("moderate.log")
    async def press_page(self, answer: Answer, tag: Tag) -> None:
        await answer.in_place(await self._log(answer, int(tag.argument)))

    @void.autocomplete("game")
    async def suggest_games(self, interaction: discord.Interaction, current: str) -> list[Choice[str]]:
        with suppress(StoreUnavailable):
            if interaction.guild_id and interaction.permissions.manage_messages:
                return (await self._matches(interaction, current))[:MENU_SIZE]
        return []

    async def _matches(self, interaction: discord.Interaction, wanted: str) -> list[Choice[str]]:
        say, found = catalogue(interaction.locale.value), []
        for table in await self.community.moderation.recent_games(interaction.guild_id or 0, _SEARCHED_GAMES):
            result = self.tables.result(table)
            name = game_choice(table, result.winners if result else (), say)
            texts = (name, *(sitter.name for sitter in table.seats))  # The choice may shorten a name.
            if any(typed.matches(wanted, each) for each in texts) or _read_id(wanted) == table.id:
                found.append(Choice(name=name, value=str(table.id)))
        return found

    async def _only_match(self, answer: Answer, wanted: str) -> int:
        """Discord sends a suggestion's text, and not its value, once the command has been edited."""
        found = [
            each for each in await self._matches(answer.interaction, wanted) if each.name == wanted.strip()
        ]
        if len(found) != 1:
            raise Refusal(CommunityReason.NO_SUCH_GAME)
        return int(found[0].value)

    async def _log(self, answer: Answer, page: int) -> Screen:
        moderation, guild_id = self.community.moderation, answer.guild_id
        log = await moderation.log(answer.press, guild_id, page * PAGE_SIZE, PAGE_SIZE + 1)
        tables = [await moderation.table(guild_id, line.table_id) for line in log if line.table_id]
        about_events = {line.table_id or 0 for line in log if line.kind.startswith(SETTLED)}
        events = {each: await self.community.tournaments.load(each) for each in about_events}
        people = {each for line in log[:PAGE_SIZE] for each in (line.moderator_id, line.user_id) if each}
        names = await self.responder.names.current(answer.interaction.client, guild_id, people)
        return log_screen(
            log, {table.id: table for table in tables if table}, events, names, page, answer.say
        )


def _require_allowed(answer: Answer, player: discord.User | None = None) -> None:
    require_own_moderator(answer)
    if player and player.bot:
        raise Refusal(CommandReason.NOT_A_PLAYER)


def _read_id(text: str) -> int | None:
    """The table id in a text, which may have backticks or spaces around it from the log."""
    number = re.fullmatch(r"\W*([0-9]{1,19})\W*", text)
    return int(number[1]) if number and int(number[1]) <= _LARGEST_ID else None
