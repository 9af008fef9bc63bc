import pytest

from bot.engines.protocol import Ending, GameReason, Leave
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Claim, Deed, NotMine, Options, Pace, Swap, TwinWinReason
from tests.engines.helpers import move
from tests.engines.twinwin.boards import goal
from tests.engines.twinwin.tables import BACK, BUILD, OUT, UNDO, table


def test_two_or_three_play_and_any_of_them_may_start():
    assert list(TWIN_WIN.seats(Options())) == [2, 3]
    assert {TWIN_WIN.setup(seed, [False] * 3, Options()).turn for seed in range(30)} == {0, 1, 2}


@pytest.mark.parametrize("actions", [(OUT, BACK), (OUT, Swap(0)), (Swap(1), OUT), (Swap(0), Swap(0))])
def test_a_turn_is_two_actions_in_any_mix(actions):
    game = table().act(0, actions[0])
    assert (game.view.turn, game.view.actions_left) == (0, 1)
    game.act(0, actions[1])
    assert (game.view.turn, game.view.actions_left) == (1, 2)


@pytest.mark.parametrize(
    ("seat", "action", "reason", "details"),
    [
        (1, OUT, TwinWinReason.NOT_YOUR_TURN, {"seat": 0}),
        (1, Swap(0), TwinWinReason.NOT_YOUR_TURN, {"seat": 0}),
        (0, move("B1 A1"), TwinWinReason.WRONG_DIRECTION, {"move": "B1→A1", "allowed": "B1→C1, B1→B2"}),
        (0, move("C1 C2"), TwinWinReason.EMPTY_STACK, {"space": "C1"}),
        (0, move("A1 D1"), TwinWinReason.NO_SUCH_SPACE, {"space": "D1"}),
        (0, Swap(2), TwinWinReason.NO_SUCH_GOAL, {}),
        (1, NotMine(), TwinWinReason.NOTHING_TO_PASS, {}),
        (1, Claim(), TwinWinReason.FALSE_CLAIM, {}),
        (2, OUT, GameReason.NOT_SEATED, {}),
    ],
)
def test_a_refusal_says_why(seat, action, reason, details):
    refusal = table().refusal(seat, action)
    assert (refusal.reason, refusal.details) == (reason, details)


def test_a_swap_draws_the_top_card_and_puts_the_old_one_underneath():
    game = table().act(0, Swap(1))
    assert game.seen_by(0).goals == (goal("blue tree"), goal("red tree"))
    assert game.state.pile[-1] == goal("blue nest")


def test_others_learn_only_that_a_swap_was_made():
    first, second = table().act(0, Swap(0)), table().act(0, Swap(1))
    assert [event.deed for event in first.step.events] == [Deed.SWAPPED]
    assert (first.step.events, first.seen_by(1)) == (second.step.events, second.seen_by(1))


def test_building_your_own_goal_wins_at_once_and_shows_all_goals():
    game = table(holder=0).act(0, BUILD)
    assert game.outcome == (Ending.WON, (0,))
    assert game.view.winning_formation == (goal("red tree"), "B1", 0)
    assert game.view.players[1].goals == (goal("green tree"), goal("green nest"))


def test_drawing_a_goal_that_stands_wins():
    assert table().act(0, BUILD).run_out("pause").act(0, Swap(0)).outcome == (Ending.WON, (0,))


def test_an_unclaimed_goal_wins_after_any_action_of_its_holder():
    game = table(holder=1).act(0, OUT, BUILD).run_out("pause")
    assert game.outcome is None
    assert game.act(1, BACK).outcome == (Ending.WON, (1,))


def test_goal_built_by_an_opponent_is_won_by_claiming_out_of_turn():
    game = table(3, holder=2).act(0, BUILD)
    assert game.refusal(1, Claim()).reason is TwinWinReason.FALSE_CLAIM
    assert game.act(2, Claim()).outcome == (Ending.WON, (2,))
    assert game.view.result.places == (2, 2, 1)


def test_a_claim_is_good_for_as_long_as_the_formation_stands():
    def passed():
        return table(holder=1).act(0, BUILD).act(1, NotMine())

    assert passed().act(1, Claim()).outcome == (Ending.WON, (1,))
    assert passed().act(0, UNDO).refusal(1, Claim()).reason is TwinWinReason.FALSE_CLAIM


def test_a_formation_pauses_the_table_for_15_seconds_whoever_holds_it():
    held, unheld = table(holder=1).act(0, BUILD), table().act(0, BUILD)
    assert held.view == unheld.view
    assert held.clocks == unheld.clocks == {"pause": 15}
    assert held.refusal(0, UNDO).reason is held.refusal(0, Swap(0)).reason is TwinWinReason.PAUSED


def test_the_pause_ends_early_once_every_other_person_has_passed():
    game = table(3).act(0, BUILD).act(1, NotMine())
    assert game.view.pause.waiting_for == (2,)
    assert game.refusal(1, NotMine()).reason is TwinWinReason.ALREADY_PASSED
    assert game.act(2, NotMine()).view.pause is None
    assert (game.view.turn, game.view.actions_left) == (0, 1)


def test_a_formation_that_merely_goes_on_standing_pauses_nothing():
    assert table().act(0, BUILD).run_out("pause").act(0, OUT).view.pause is None


def test_nobody_waits_for_a_computer_to_pass():
    assert table(3, computers=[1]).act(0, BUILD).view.pause.waiting_for == (2,)
    assert table(computers=[1]).act(0, BUILD).view.pause is None


def test_a_computer_claims_at_once():
    assert table(3, holder=1, computers=[1]).act(0, BUILD).outcome == (Ending.WON, (1,))


def test_relaxed_pace_has_no_pause_and_claims_for_you():
    assert table(pace=Pace.RELAXED).act(0, BUILD).clocks == {"turn": 24 * 3600}
    assert table(pace=Pace.RELAXED, holder=1).act(0, BUILD).outcome == (Ending.WON, (1,))


def test_a_live_turn_has_a_reminder_and_passes_after_two_minutes():
    game = table()
    assert game.clocks == {"reminder": 45, "turn": 120}
    clock = game.timer("turn")
    assert game.run_out("reminder").view.reminded
    assert game.act(0, OUT).timer("turn") == clock
    game.run_out("turn")
    assert (game.view.turn, game.view.actions_left, game.view.reminded) == (1, 2, False)


def test_the_turns_clock_starts_afresh_after_a_pause():
    game = table()
    clock = game.timer("turn")
    assert game.act(0, BUILD).run_out("pause").timer("turn").key != clock.key


def test_two_lost_turns_in_a_row_give_up_the_seat():
    game = table().run_out("turn").act(1, OUT, BACK).run_out("turn")
    assert game.outcome == (Ending.FORFEIT, (1,))


def test_lost_turns_with_play_between_them_do_not():
    game = table().run_out("turn").act(1, OUT, BACK).act(0, OUT, BACK).act(1, OUT, BACK).run_out("turn")
    assert (game.outcome, game.present) == (None, [0, 1])


@pytest.mark.parametrize("seats", [2, 3])
def test_a_game_in_which_nobody_acts_is_abandoned(seats):
    game = table(seats).run_out(*["turn"] * seats)
    assert game.outcome is None
    assert game.run_out("turn").outcome == (Ending.ABANDONED, ())


def test_a_game_is_drawn_after_100_turns():
    game = table()
    for turn in range(100):
        game.act(turn % 2, OUT, BACK)
    assert game.outcome == (Ending.DRAW, ())
    assert game.view.result.places == (1, 1)


def test_a_formation_built_in_the_last_turn_can_still_be_claimed():
    game = table(holder=1, turns_played=99).act(0, OUT, BUILD)
    assert game.act(1, Claim()).outcome == (Ending.WON, (1,))


def test_with_two_seats_leaving_is_a_forfeit():
    assert table().act(1, Leave()).outcome == (Ending.FORFEIT, (0,))


def test_with_three_seats_the_others_go_on_and_the_leavers_goals_go_under_the_pile():
    game = table(3).act(0, OUT, Leave())
    assert game.state.pile[-2:] == (goal("blue tree"), goal("blue nest"))
    assert game.act(1, BACK, OUT).act(2, BACK, OUT).view.turn == 1
    assert game.refusal(0, Claim()).reason is GameReason.SEAT_GIVEN_UP
    assert game.act(1, Leave()).view.result.places == (3, 2, 1)


def test_a_builder_who_leaves_does_not_cut_the_pause_short():
    game = table(3).act(0, BUILD, Leave())
    assert game.view.pause.waiting_for == (1, 2)
    assert (game.run_out("pause").view.turn, game.view.actions_left) == (1, 2)


def test_a_pause_does_not_wait_for_a_leaver():
    assert table(3).act(0, BUILD).act(1, NotMine()).act(2, Leave()).view.pause is None


def test_computers_do_not_play_on_by_themselves():
    assert table(3, computers=[1, 2]).act(0, Leave()).outcome == (Ending.ABANDONED, ())


def test_a_move_or_a_swap_outdates_the_buttons():
    states = [table().state, table().act(0, OUT).state, table().act(0, OUT, Swap(0)).state]
    assert len(set(map(TWIN_WIN.stamp, states))) == 3
