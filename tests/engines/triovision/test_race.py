"""Stop, Dead end, and what follows from each."""

import pytest

from bot.engines.protocol import GameReason, Race
from bot.engines.triovision.board import START
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.state import Deed, Mode, Tap, TriovisionReason
from support.triovision.plain_search import WORST_DEAD_END
from tests.engines.triovision.tables import (
    MIRROR_OF_EASY,
    MISS,
    TWO_AWAY,
    WIN,
    dead_end,
    right_answer,
    stop,
    table,
)


def deeds(game):
    return [event.deed for event in game.step.events]


@pytest.mark.parametrize(
    "steps",
    [
        [WIN],
        [stop(), WIN],
        [stop(1), stop(None, "D3 C3")],
        [stop(), stop(1), Tap("D3"), Tap("C3")],
        [stop(1), Tap("A2"), Tap("A2"), Tap("B1"), Tap("D3"), Tap("C3")],
    ],
)
def test_a_win_keeps_the_move_and_the_next_card_takes_the_number(steps):
    game = table()
    top, others = game.state.pile[0], game.view.cards[1:]
    game.act(1, *steps)
    assert game.view.board == ".GG.R..YR.Y..BB."
    assert [player.won for player in game.view.players] == [0, 1]
    assert (game.view.cards[0].number, game.view.cards[0].card, game.view.cards[1:]) == (1, top, others)
    assert game.step.scored
    assert [event.spaces for event in game.step.events] == [("C4", "C3", "D2")]


def test_a_pattern_that_stood_before_needs_a_move_that_leaves_it_standing():
    assert deeds(table().act(0, stop(3))) == []
    assert deeds(table().act(0, stop(3, "D2 D1"))) == [Deed.WON]
    assert deeds(table().act(0, stop(3, "A2 A1"))) == [Deed.MISSED]


def test_the_mirror_image_is_a_miss_of_its_own_unless_mirrors_count():
    assert deeds(table().act(0, stop(2, "D3 C3"))) == [Deed.MIRRORED]
    assert deeds(table(mirrors=True).act(0, stop(2, "D3 C3"))) == [Deed.WON]


def test_only_the_named_card_counts_and_a_miss_tells_which_would_have():
    (event,) = table().act(0, stop(1, "D2 D1")).step.events
    assert (event.deed, event.would_win) == (Deed.MISSED, 3)


def test_the_caller_has_the_table_alone():
    game = table().act(0, stop(1))
    for action in (stop(), WIN, dead_end(), Tap("D3")):
        refusal = game.refusal(1, action)
        assert (refusal.reason, refusal.details) == (GameReason.TABLE_TAKEN, {"seat": 0})


def test_naming_gets_6_seconds_and_moving_12_that_taps_do_not_renew():
    game = table().act(0, stop())
    naming = game.timer("attempt")
    moving = game.act(0, stop(1)).timer("attempt")
    assert (naming.seconds, moving.seconds) == (6, 12)
    assert naming.key != moving.key
    assert game.act(0, Tap("D3")).timer("attempt") == moving


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ([], stop(13), TriovisionReason.UNKNOWN_CARD),
        ([], stop(None, "D3 C3"), TriovisionReason.NAME_CARD_FIRST),
        ([], stop(1, "B2 C3"), TriovisionReason.EMPTY_SOURCE),
        ([], stop(1, "D3 D2"), TriovisionReason.OCCUPIED_TARGET),
        ([], stop(1, "D3 D3"), TriovisionReason.OCCUPIED_TARGET),
        ([], stop(1, "D3 E5"), TriovisionReason.NO_SUCH_SPACE),
        ([], stop(1, "D3 C3", "A2 A1"), TriovisionReason.TOO_MANY_MOVES),
        ([], dead_end(13), TriovisionReason.UNKNOWN_CARD),
        ([], Tap("D3"), TriovisionReason.CALL_FIRST),
        ([stop()], Tap("D3"), TriovisionReason.NAME_CARD_FIRST),
        ([stop()], dead_end(), TriovisionReason.NOT_A_DEAD_END_CALL),
        ([stop(1)], stop(2), TriovisionReason.CARD_IS_NAMED),
        ([stop(1)], stop(1), TriovisionReason.MOVE_NEXT),
        ([stop(1)], Tap("C3"), TriovisionReason.PICK_PIECE_FIRST),
    ],
)
def test_a_slip_is_refused_and_is_no_miss(before, action, reason):
    assert table().act(0, *before).refusal(0, action).reason is reason


@pytest.mark.parametrize("timed_out", [False, True])
def test_after_a_failure_the_board_is_as_it_was_and_the_player_sits_out(timed_out):
    game = table().act(0, stop(1), Tap("D3")).run_out("attempt") if timed_out else table().act(0, MISS)
    assert (game.view.board, game.view.players[0].misses, game.clocks["sit-out"]) == (START, 1, 15)
    assert not game.step.scored
    assert game.refusal(0, WIN).reason is TriovisionReason.SITTING_OUT
    assert game.run_out("sit-out").act(0, WIN).step.scored


def test_sitting_out_ends_when_another_has_tried():
    game = table().act(0, MISS).act(1, MISS)
    assert game.view.sitting_out == 1
    assert game.act(0, WIN).step.scored


def test_three_time_outs_in_a_row_give_up_the_seat_for_good():
    game = table()
    for _ in range(2):
        game.act(0, stop()).run_out("attempt", "sit-out")
    assert game.present == [0, 1]
    assert game.act(0, stop()).run_out("attempt").present == [1]
    assert game.refusal(0, stop()).reason is GameReason.SEAT_GIVEN_UP


def test_a_finished_attempt_breaks_a_run_of_time_outs():
    game = table()
    for wait in ("sit-out", "long-wait-0"):
        game.act(0, stop()).run_out("attempt", "sit-out").act(0, stop()).run_out("attempt", "sit-out")
        game.act(0, MISS).run_out(wait)
    assert game.present == [0, 1]


def test_a_full_answer_that_fails_within_5_seconds_of_a_change_is_a_lost_race():
    game = table().act(0, WIN)
    assert game.clocks["settle"] == 5
    for late in (WIN, stop(3, "A2 A1"), dead_end(3, "A2 A1", "A3 A4")):
        assert game.refusal(1, late).reason is GameReason.OUTDATED
    assert game.run_out("settle").act(1, stop(3, "A2 A1")).view.players[1].misses == 1


def test_a_full_answer_that_fits_the_changed_board_wins():
    assert table().act(0, WIN).act(1, stop(3, "D2 D1")).step.scored


def test_only_a_change_of_the_board_outdates_the_buttons():
    fresh = TRIOVISION.stamp(table().state)
    assert TRIOVISION.stamp(table().act(0, MISS).state) == fresh
    assert TRIOVISION.stamp(table().act(0, WIN).state) != fresh


def test_calls_race_unless_the_caller_has_the_table_or_plays_solo():
    free, taken, solo = table().state, table().act(0, stop()).state, table(seats=1, mode=Mode.SOLO).state
    assert {TRIOVISION.race(free, 0, call) for call in (stop(), stop(1), dead_end())} == {Race.CALL}
    assert TRIOVISION.race(free, 0, WIN) is Race.ANSWER
    assert TRIOVISION.race(taken, 0, stop(1)) is TRIOVISION.race(solo, 0, stop()) is Race.NONE


def test_a_dead_end_gives_30_seconds_to_name_and_30_more_for_two_moves():
    game = table(TWO_AWAY).act(0, dead_end())
    naming = game.timer("attempt")
    moving = game.act(0, stop(1)).timer("attempt")
    assert (naming.seconds, moving.seconds) == (30, 30)
    assert naming.key != moving.key
    assert game.act(0, Tap("A2"), Tap("B3")).view.board == ".GG....YRR.Y.BB."
    assert game.timer("attempt") == moving
    assert game.act(0, Tap("D2"), Tap("C2")).step.scored


def test_a_dead_end_allows_as_many_moves_as_the_nearest_card_needs():
    board, wanted = WORST_DEAD_END
    game = table(wanted, board=board)
    answer = right_answer(game.state)
    assert game.act(0, dead_end()).view.attempt.moves_allowed == 3
    assert game.act(0, answer).step.scored


def test_after_a_failed_dead_end_the_board_is_as_it_was_and_anybody_may_call_again():
    game = table(TWO_AWAY).act(0, dead_end(1, "A2 A1", "A3 A4"))
    assert (game.view.board, game.view.players[0].misses) == (START, 1)
    assert game.act(0, dead_end(1, "A2 B3")).run_out("attempt").view.board == START
    assert game.act(0, dead_end(1, "A2 B3", "D2 C2")).step.scored


def test_a_wrong_dead_end_cannot_be_repeated_until_the_board_changes():
    game = table().act(0, dead_end())
    assert (deeds(game), game.view.attempt) == ([Deed.WRONG_DEAD_END], None)
    assert game.refusal(0, dead_end()).reason is TriovisionReason.DEAD_END_BARRED
    assert deeds(game.act(1, dead_end())) == [Deed.WRONG_DEAD_END]
    assert deeds(game.act(0, WIN, dead_end())) == [Deed.WRONG_DEAD_END]


def test_with_mirrors_a_winnable_mirror_image_is_no_dead_end():
    assert table(MIRROR_OF_EASY).act(0, dead_end()).view.attempt
    assert deeds(table(MIRROR_OF_EASY, mirrors=True).act(0, dead_end())) == [Deed.WRONG_DEAD_END]
