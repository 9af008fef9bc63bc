"""`/stats` and `/leaderboard`."""

import discord

from bot.cogs.base import CommandReason, command, on_press
from bot.cogs.opening import OpeningCog
from bot.engines.protocol import Refusal
from bot.store.records.periods import day_of, read_list, season_of
from bot.store.records.statistics import Leaderboard
from bot.store.schema import NO_GUILD
from bot.ui.answer import Answer
from bot.ui.layouts.events.archive import trophy_lines
from bot.ui.layouts.records import leaderboard_screen, shared_leaderboard, stats_screen
from bot.ui.screen import Screen
from bot.ui.servers.permissions import events_in_sight
from bot.ui.tags import Tag
from bot.words.catalogue import catalogue

PAGE_SIZE = 10
_LATEST_TROPHIES = 3


class RecordsCog(OpeningCog):
    @property
    def _games(self) -> list[str]:
        return [name for name, game in self.tables.games.items() if game.recorded and not game.counts_for]

    @command()
    async def stats(self, answer: Answer, player: discord.User | None = None) -> None:
        user_id, guild_id = (player or answer.interaction.user).id, answer.guild_id
        own = user_id == answer.interaction.user.id
        if guild_id == NO_GUILD and not own:
            raise Refusal(CommandReason.NEEDS_SERVER)
        records = {game: await self.store.records.record(guild_id, game, user_id) for game in self._games}
        # Others see only the days on which the player entered this server's ranking.
        today = day_of(self.tables.clock.now())
        streak = await self.store.dailies.streak(user_id, NO_GUILD if own else guild_id, today)
        solver = await self.store.solvers.of(user_id) if own else None
        scores = [] if own else await self.store.history.head_to_head(guild_id, answer.press.user_id, user_id)
        trophies = await self._trophies(answer, user_id)
        await answer.privately(
            stats_screen(user_id, records, trophies, streak, solver, scores, self.screens.layouts, answer.say)
        )

    async def _trophies(self, answer: Answer, user_id: int) -> str:
        won = await self.community.tournaments.trophies(answer.guild_id, user_id)
        ranks = dict(won[:_LATEST_TROPHIES])
        events = [await self.community.tournaments.load(each) for each in ranks]
        latest = [(ranks[each.id], each) for each in events_in_sight(answer.interaction, events)]
        return trophy_lines([each.rank for each in won], latest, answer.say)

    @command()
    async def leaderboard(self, answer: Answer) -> None:
        await answer.privately(await self._leaderboard(answer, await self._likeliest_game(answer), 0))

    @on_press("leaderboard")
    async def press_leaderboard(self, answer: Answer, tag: Tag) -> None:
        game, _, page = tag.argument.partition(":")
        await answer.in_place(await self._leaderboard(answer, game, int(page or 0)))

    @on_press("leaderboard.month")
    async def choose_month(self, answer: Answer, tag: Tag) -> None:
        await answer.in_place(await self._leaderboard(answer, answer.chosen[0], 0))

    @on_press("share-leaderboard", once=True)
    async def press_share_leaderboard(self, answer: Answer, tag: Tag) -> None:
        await self.tables.access_rules.require_unbanned(answer.guild_id, answer.press.user_id)
        game, _, page = tag.argument.partition(":")
        board, say = await self._board(answer, game, int(page)), catalogue(await self.table_language(answer))
        await answer.publicly(shared_leaderboard(game, board, say, season_of(self.tables.clock.now())))

    async def _likeliest_game(self, answer: Answer) -> str:
        """The game that the reader has played most, or else the one with the most rated players."""
        interest = {}
        for game in self._games:
            board = await self.store.records.leaderboard(answer.guild_id, game, answer.press.user_id, 0, 1)
            interest[game] = (board.own.games if board.own else 0, board.pages if board.standings else 0)
        return max(interest, key=interest.__getitem__)

    async def _leaderboard(self, answer: Answer, game: str, page: int) -> Screen:
        board, season = await self._board(answer, game, page), season_of(self.tables.clock.now())
        seasons = await self.store.records.seasons(answer.guild_id, read_list(game).game)
        past = [each for each in seasons if each < season]
        return leaderboard_screen(game, self._games, board, answer.say, season, past)

    async def _board(self, answer: Answer, game: str, page: int) -> Leaderboard:
        """A page of a leaderboard, with its players' names brought up to date."""
        if answer.guild_id == NO_GUILD:
            raise Refusal(CommandReason.NEEDS_SERVER)
        board = await self.store.records.leaderboard(
            answer.guild_id, game, answer.press.user_id, page, PAGE_SIZE
        )
        stored = {each.user_id: each.name for each in board.standings}
        names = await self.responder.names.current(answer.interaction.client, answer.guild_id, stored)
        if changed := dict(names.items() - stored.items()):
            await self.store.records.rename(answer.guild_id, changed)
        renamed = [each._replace(name=names.get(each.user_id, each.name)) for each in board.standings]
        return board._replace(standings=renamed)
