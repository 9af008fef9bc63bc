"""Undo, draw offers, whole turns, quick presses, blitz, and the ways to go."""

from dataclasses import replace

import pytest

from bot.engines.protocol import Ending, HandOver, Leave
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Deed, Draw, Options, Pace, Swap, TwinWinReason, Undo, WholeTurn
from bot.twinwin.computer.beliefs import turns
from tests.engines.helpers import Game, move
from tests.engines.twinwin.tables import BACK, BOARD, BUILD, OUT, table


def play_turns(game, count):
    for _ in range(count):
        game.act(game.state.turn, OUT, BACK)
    return game


def test_undo_restores_the_board_and_the_action_while_the_clock_runs_on():
    game = table()
    clocks, stamps = TWIN_WIN.timers(game.state), [TWIN_WIN.stamp(game.state)]
    for action in (OUT, Undo(), OUT, Undo()):
        stamps.append(TWIN_WIN.stamp(game.act(0, action).state))
    assert (game.view.board, game.view.actions_left, TWIN_WIN.timers(game.state)) == (BOARD, 2, clocks)
    assert stamps == [0, 1, 2, 3, 4]
    assert [event.deed for event in (*game.view.history, *game.step.events)] == [Deed.UNDID] * 2


def test_a_computer_reads_a_turn_without_the_move_that_was_taken_back():
    def after(*actions):
        return turns(
            Game(TWIN_WIN, replace(TWIN_WIN.setup(1, [False, True], Options()), turn=0)).act(0, *actions).view
        )

    assert after(move("B2 B1"), Undo(), OUT, BACK) == after(OUT, BACK) != []


@pytest.mark.parametrize(
    ("before", "seat", "reason"),
    [
        ((), 0, TwinWinReason.NOTHING_TO_UNDO),
        ((OUT,), 1, TwinWinReason.NOTHING_TO_UNDO),
        ((OUT, BACK), 0, TwinWinReason.NOTHING_TO_UNDO),
        ((OUT, BACK), 1, TwinWinReason.NOTHING_TO_UNDO),
        ((OUT, BUILD), 0, TwinWinReason.NOTHING_TO_UNDO),
        ((Swap(0),), 0, TwinWinReason.CANNOT_UNDO_SWAP),
        ((BUILD,), 0, TwinWinReason.CANNOT_UNDO_FORMATION),
    ],
)
def test_what_cannot_be_undone(before, seat, reason):
    assert table().act(0, *before).refusal(seat, Undo()).reason is reason


@pytest.mark.parametrize("pace", Pace)
def test_a_formation_cannot_be_undone_after_its_pause_or_without_one(pace):
    game = table(pace=pace).act(0, BUILD)
    if game.state.pause:
        game.run_out("pause")
    assert not game.view.may_undo
    assert game.refusal(0, Undo()).reason is TwinWinReason.CANNOT_UNDO_FORMATION


def test_a_whole_turn_is_its_two_moves():
    assert table().act(0, WholeTurn(OUT, BACK)).state == table().act(0, OUT, BACK).state


@pytest.mark.parametrize("holder", [None, 0])
def test_a_whole_turn_stops_at_a_pause_or_a_win(holder):
    assert (
        table(holder=holder).act(0, WholeTurn(BUILD, OUT)).state == table(holder=holder).act(0, BUILD).state
    )


@pytest.mark.parametrize(
    ("before", "turn", "reason"),
    [
        ((), WholeTurn(OUT, move("C1 C2")), TwinWinReason.EMPTY_STACK),
        ((), WholeTurn(BUILD, BUILD), TwinWinReason.EMPTY_STACK),
        ((), WholeTurn(OUT, move("B3 C3")), TwinWinReason.WRONG_DIRECTION),
        ((OUT,), WholeTurn(BACK, OUT), TwinWinReason.ONE_ACTION_LEFT),
    ],
)
def test_a_whole_turn_with_a_slip_is_refused_whole(before, turn, reason):
    assert table().act(0, *before).refusal(0, turn).reason is reason


@pytest.mark.parametrize(
    ("before", "seat", "action", "seen", "counts"),
    [
        ((OUT,), 0, BUILD, 0, True),
        ((OUT,), 0, OUT, 0, False),
        ((OUT,), 1, BUILD, 0, False),
        ((OUT,), 0, Swap(0), 0, False),
        ((Swap(0),), 0, OUT, 0, False),
        ((OUT, BACK), 1, OUT, 1, False),
        ((OUT, Undo()), 0, BUILD, 1, False),
        ((OUT, Undo(), OUT), 0, BUILD, 0, False),
        ((OUT, Undo(), OUT), 0, BUILD, 2, True),
    ],
)
def test_only_a_different_second_move_counts_from_the_board_before(before, seat, action, seen, counts):
    assert TWIN_WIN.still_counts(table().act(0, *before).state, seat, action, seen) is counts


def test_a_draw_needs_every_person_and_no_computer():
    game = table(seats=3).act(1, Draw()).act(0, Draw())
    assert (game.outcome, game.refusal(1, Draw()).reason) == (None, TwinWinReason.ALREADY_AGREED)
    assert game.act(2, Draw(only_accepts=True)).outcome == (Ending.DRAW, ())
    assert table(seats=3, computers=[2]).act(0, Draw()).act(1, Draw()).outcome == (Ending.DRAW, ())


@pytest.mark.parametrize("seats", [2, 3])
def test_an_offer_lapses_after_a_round_and_its_maker_waits_five(seats):
    game = play_turns(table(seats).act(0, Draw()), seats - 1)
    assert game.view.offer.agreed == (0,)
    assert play_turns(game, 1).refusal(1, Draw(only_accepts=True)).reason is TwinWinReason.OFFER_LAPSED
    assert Draw() in TWIN_WIN.legal_actions(game.state, 1)
    refusal = play_turns(game, 4 * seats - 1).refusal(0, Draw())
    assert (refusal.reason, refusal.details) == (TwinWinReason.OFFER_TOO_SOON, {"turn": 5 * seats + 1})
    assert play_turns(game, 1).act(0, Draw()).view.offer


@pytest.mark.parametrize("going", [Leave(), HandOver()])
def test_an_offer_goes_with_its_maker_and_is_settled_when_the_last_to_object_goes(going):
    assert table(seats=3).act(0, Draw(), going).view.offer is None
    assert table(seats=3).act(0, Draw()).act(1, Draw()).act(2, going).outcome == (Ending.DRAW, ())


def test_blitz_has_20_s_a_turn_no_reminder_and_a_pause_of_6_s():
    game = table(pace=Pace.BLITZ)
    assert game.clocks == {"turn": 20}
    assert game.act(0, BUILD).clocks == {"pause": 6}


def test_resigning_ranks_as_leaving_does():
    game = table(seats=3).act(1, Leave(resigns=True)).act(0, Leave())
    assert (game.view.history[0].deed, game.view.result.places) == (Deed.RESIGNED, (2, 3, 1))


def test_a_computer_that_takes_over_keeps_the_goals_holds_up_no_pause_and_claims_at_once():
    game = table().act(0, BUILD)
    goals = game.state.players[1].goals
    game.act(1, HandOver())
    assert (game.view.pause, game.present, game.seen_by(1).goals) == (None, [0, 1], goals)
    assert table(holder=1).act(0, BUILD).act(1, HandOver()).outcome == (Ending.WON, (1,))
