"""Getting better at Twin Win: puzzles, hints, and playing on from a reviewed position."""

from dataclasses import replace
from enum import StrEnum
from functools import partial

from bot.engines.protocol import GameReason, Refusal
from bot.engines.twinwin import puzzle, rules
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Options, Pace, State, Swap
from bot.players.protocol import Level
from bot.store.store import Store
from bot.tables.acting.private import open_private
from bot.tables.deciding.annotations import NoteHint
from bot.tables.requests import Opening, Press
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Venue
from bot.twinwin.computer.advice import Advice, advise
from bot.twinwin.computer.puzzles import make_puzzle


class PracticeReason(StrEnum):
    NO_HINTS_HERE = "no-hints-here"


async def open_puzzle(
    tables: Tables, store: Store, press: Press, venue: Venue, kind: puzzle.Kind | None
) -> AnyTable:
    """Opens a puzzle that fits the person's rating. Any that they left unfinished is not counted."""
    with tables.heavy_work_for(press.user_id):
        difficulty = (await store.solvers.of(press.user_id)).wanted_difficulty
        position = await tables.analyse(partial(make_puzzle, kind, difficulty, tables.new_seed()))
    return await open_private(
        tables, press, Opening(puzzle.PUZZLES.name, puzzle.Options(kind), venue, position=position)
    )


async def hint(tables: Tables, press: Press, table: AnyTable) -> Advice:
    """Advice for the asker's turn. Refused off turn, and unless all their opponents are computers."""
    if not table.computers or any(other != press.user_id for other in tables.playing(table)):
        raise Refusal(PracticeReason.NO_HINTS_HERE)
    tables.decide(replace(press, seen=None), table, Swap(0))
    view = tables.view(table, press.user_id)
    # A new seed, so that a hint reveals nothing of the computers' plans.
    with tables.heavy_work_for(press.user_id):
        advice = await tables.analyse(partial(advise, view, tables.new_seed()))
    if not table.seats[table.seat_or_next(press.user_id)].hinted:
        await tables.act(None, table.id, NoteHint(press.user_id))
    return advice


def try_from(reviewed: AnyTable, state: State, user_id: int, venue: Venue) -> Opening:
    """A game against computers from a position, in the person's old seat or else the one to play."""
    if state.ending:
        raise Refusal(GameReason.GAME_OVER)
    own = reviewed.seat_of(user_id)
    own = own if own in rules.present(state) else state.turn
    players = tuple(
        replace(player, computer=seat != own, lost_turns=0, next_offer=0)
        for seat, player in enumerate(state.players)
    )
    return Opening(
        TWIN_WIN.name,
        Options(Pace.RELAXED, sudden_death=state.sudden_death is not None),
        venue,
        computers=tuple(each.level or Level.HARD for seat, each in enumerate(reviewed.seats) if seat != own),
        position=replace(
            state,
            pace=Pace.RELAXED,
            players=players,
            history=(),
            offer=None,
            reminded=False,
            undos=0,
            draws_need_two=True,
            untimed_alone=True,
        ),
        turn_order=tuple(user_id if seat == own else 0 for seat in range(len(players))),
        rated=False,
    )
