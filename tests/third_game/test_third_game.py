"""A game that the project has never heard of needs no change to `tables/` or `store/`."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from bot.engines.protocol import (
    Ending,
    GameReason,
    Leave,
    Race,
    Refusal,
    Result,
    Step,
    Timeout,
    Timer,
    places_by,
    running_timer,
)
from bot.tables.deciding.changes import replayed
from bot.tables.game import Game
from support.room import GUILD, Room
from tests.engines.contract import EngineContract


@dataclass(frozen=True)
class Options:
    matches: int = 7


@dataclass(frozen=True)
class Take:
    count: int
    kind: Literal["take"] = "take"


@dataclass(frozen=True)
class State:
    matches: int
    turn: int
    taken: int = 0
    leaver: int | None = None
    ending: Ending | None = None
    winner: int | None = None


class Matches:
    """Two players take one or two matches in turn, and whoever takes the last one wins."""

    name = "matches"
    state_type, action_type, options_type = State, Take | Leave | Timeout, Options

    def seats(self, options):
        return range(2, 3)

    def setup(self, seed, computers, options):
        return State(options.matches, Random(seed).randrange(2))

    def legal_actions(self, state, seat):
        if state.ending or seat not in (0, 1):
            return []
        return [*(Take(count) for count in (1, 2) if seat == state.turn and count <= state.matches), Leave()]

    def apply(self, state, seat, action):
        if state.ending:
            raise Refusal(GameReason.GAME_OVER)
        if isinstance(action, Timeout):
            running_timer(self.timers(state), action)
            seat, action = state.turn, Leave()
        if action not in self.legal_actions(state, seat):
            raise Refusal(GameReason.OUTDATED)
        if action == Leave():
            return Step(replace(state, leaver=seat, ending=Ending.FORFEIT, winner=1 - seat))
        state = replace(state, matches=state.matches - action.count, turn=1 - seat, taken=state.taken + 1)
        return Step(state if state.matches else replace(state, ending=Ending.WON, winner=seat))

    def abandon(self, state):
        return replace(state, ending=Ending.ABANDONED)

    def view(self, state, seat):
        return state

    def result(self, state):
        winners = () if state.winner is None else (state.winner,)
        return state.ending and Result(
            state.ending, winners, places_by([(seat in winners,) for seat in (0, 1)])
        )

    def present(self, state):
        return [seat for seat in (0, 1) if seat != state.leaver]

    def timers(self, state):
        return [] if state.ending else [Timer(f"turn:{state.taken}", 30)]

    def stamp(self, state):
        return state.taken

    def race(self, state, seat, action):
        return Race.NONE


class TestMatches(EngineContract):
    engine = Matches()
    option_sets = (Options(), Options(20))

    def single_steps(self, state):
        return [Take(count) for count in range(4)]


async def test_it_is_played_stored_timed_and_rated_like_the_others(database):
    game = Game(Matches())
    async with Room(database, games=[game]) as room:
        table = await room.start("matches", Options(), (1, 2))
        while not table.closing:
            table = await room.act(table.people[table.state.turn], table, Take(1))
        assert list(replayed(game, await room.store.games.log(table.id)))[-1] == table.state
        board = await room.store.records.leaderboard(GUILD, "matches", 1, 0, 10)
        assert board.standings[0].user_id == table.people[table.state.winner]

        await room.start("matches", Options(), (1, 2))
        await room.wait(31)
        assert room.told[-1].state.ending is Ending.FORFEIT
