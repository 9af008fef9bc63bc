"""Which table a typed command is for, where a channel has several."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.engines.protocol import GameReason, Race, Refusal, Step
from bot.tables.deciding.changes import awaited_people, playing, playing_or_invited
from bot.tables.game import Game
from bot.tables.table import AnyTable

ATTENTION_SECONDS = 120
"""A private message can be dismissed unseen, so a table left alone for this long counts as forgotten."""
_TYPING_SECONDS = 20
_NO_SEAT = (GameReason.NOT_SEATED, GameReason.SEAT_GIVEN_UP, GameReason.TABLE_FULL)


@dataclass(frozen=True, slots=True)
class Routing:
    games: Mapping[str, Game]
    tables: Sequence[AnyTable]
    user_id: int | None
    now: float
    live_game_ended: float = 0
    """When a live game of the person's last ended in this channel."""

    def choose(self, action: object = None) -> AnyTable:
        """The table that an action is meant for. With no action, the one that the person wants to see."""
        table = self._choose(action)
        return table if action is None else self._unless_meant_for_ended_game(table)

    def _choose(self, action: object) -> AnyTable:
        latest_first = sorted(self.tables, key=lambda table: (self._acted_at(table), table.id), reverse=True)
        played_here = [table for table in latest_first if not self.games[table.game].is_duel]
        public = max((each for each in played_here if not each.private), key=self._likelihood, default=None)
        private = next((table for table in played_here if table.private), None)
        if public is None or private is None:
            return public or private or max(latest_first, key=self._likelihood)
        for table in (public, private):
            if self._scores(table, action):
                return table
        race = self._race(public, action)
        if action is not None and self._is_shut_out(public, race, action):
            return private
        # Only the public table has races, and a wrong answer meant for it must not spoil a daily.
        if race is Race.CALL or (race is Race.ANSWER and self._plays_at(public)):
            return public
        return private if self._is_in_use(private, public) else public

    def to_leave(self) -> list[AnyTable]:
        """The tables that a person may mean to leave. If there are several, they must be asked."""
        own = [table for table in self.tables if self._has_a_part_in(table)]
        public = [table for table in own if not table.private]
        if len(public) == 1 and all(
            self._acted_at(table) < self._acted_at(public[0]) for table in own if table.private
        ):
            return [self._unless_meant_for_ended_game(public[0])]
        return own

    def _has_a_part_in(self, table: AnyTable) -> bool:
        game = self.games[table.game]
        if game.is_duel:  # Whoever has played has nothing left to give up.
            return self.user_id in awaited_people(game, table)
        return self.user_id in playing_or_invited(game, table)

    def _unless_meant_for_ended_game(self, table: AnyTable) -> AnyTable:
        """A command that was being typed when a live game ended must not reach a game that lasts for days."""
        is_unhurried = not table.private and self.games[table.game].is_unhurried(table.options)
        if is_unhurried and self.now - self.live_game_ended < _TYPING_SECONDS:
            raise Refusal(GameReason.GAME_OVER)
        return table

    def _likelihood(self, table: AnyTable) -> tuple[bool, ...]:
        """Of public tables, the person's running game comes first, then their lobby; a live one first."""
        plays, is_live = self._plays_at(table), not self.games[table.game].is_unhurried(table.options)
        return plays and not table.in_lobby, plays, is_live

    def _is_forgotten(self, table: AnyTable) -> bool:
        return table.private and self.now - self._acted_at(table) >= ATTENTION_SECONDS

    def _is_in_use(self, private: AnyTable, public: AnyTable) -> bool:
        """Whether the person has acted there lately, and nothing has drawn them to the public table since."""
        drawn_at = max(self._acted_at(public), public.changed_at) if self._plays_at(public) else 0
        return self._acted_at(private) > drawn_at and not self._is_forgotten(private)

    def _acted_at(self, table: AnyTable) -> float:
        return next((sitter.acted_at for sitter in table.seats if sitter.user_id == self.user_id), 0)

    def _plays_at(self, table: AnyTable) -> bool:
        return self.user_id in playing(self.games[table.game], table)

    def _race(self, table: AnyTable, action: object) -> Race:
        engine = self.games[table.game].engine
        fits = table.state is not None and isinstance(action, engine.action_type)
        return engine.race(table.state, table.seat_or_next(self.user_id), action) if fits else Race.NONE

    def _is_shut_out(self, public: AnyTable, race: Race, action: object) -> bool:
        """Whether the person has no part in the public game, and cannot join it by this action."""
        if public.state is None or self._plays_at(public):
            return public.state is None
        if race is Race.NONE:
            return True
        outcome = self._try(public, action)
        return isinstance(outcome, Refusal) and outcome.reason in _NO_SEAT

    def _scores(self, table: AnyTable, action: object) -> bool:
        outcome = self._try(table, action)
        return isinstance(outcome, Step) and outcome.scored

    def _try(self, table: AnyTable, action: object) -> Step[Any] | Refusal:
        engine = self.games[table.game].engine
        if table.state is None or not isinstance(action, engine.action_type):
            return Refusal(GameReason.NOT_SEATED)
        try:
            return engine.apply(table.state, table.seat_or_next(self.user_id), action)
        except Refusal as refusal:
            return refusal
