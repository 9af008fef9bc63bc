"""Classic, Dashing and solo; joining, leaving and silence."""

from dataclasses import replace

import pytest

from bot.engines.protocol import Ending, GameReason, Leave, Refusal
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.state import AskHint, Deed, Give, Hint, Mode, Options, TriovisionReason
from tests.engines.triovision.tables import (
    ALREADY_STANDING,
    EASY,
    MIRROR_OF_EASY,
    MISS,
    TWO_AWAY,
    WIN,
    dead_end,
    dealt,
    right_answer,
    stop,
    table,
)


def dashing(*owners, seats=2):
    """Card 1 is the only one that can be won."""
    return table(EASY, *[TWO_AWAY] * (len(owners) - 1), owners=owners, mode=Mode.DASHING, seats=seats)


def solo(*cards):
    return table(*cards, mode=Mode.SOLO, seats=1)


def hands(game):
    return [[card.number for card in game.view.hand(seat)] for seat in range(len(game.view.players))]


def win_cards(game, *seats):
    for seat in seats:
        game.act(seat, right_answer(game.state))
    return game


def test_each_mode_has_its_player_counts():
    counts = {mode: list(TRIOVISION.seats(Options(mode))) for mode in Mode}
    assert counts == {"classic": [1, 2, 3, 4, 5, 6], "dashing": [2, 3, 4, 5, 6], "solo": [1]}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (Options(Mode.CLASSIC, 0), TriovisionReason.CARDS_OUT_OF_RANGE),
        (Options(Mode.CLASSIC, 49), TriovisionReason.CARDS_OUT_OF_RANGE),
        (Options(Mode.SOLO, 61), TriovisionReason.CARDS_OUT_OF_RANGE),
        (Options(Mode.DASHING, 10), TriovisionReason.CARDS_IN_DASHING),
    ],
)
def test_options_that_do_not_fit_are_refused(options, reason):
    with pytest.raises(Refusal, match=reason):
        TRIOVISION.seats(options)


@pytest.mark.parametrize(
    ("mode", "seats"), [(mode, seats) for mode in Mode for seats in TRIOVISION.seats(Options(mode))]
)
def test_good_players_finish_every_mode_with_a_winner(mode, seats):
    game = dealt(seats, mode, seed=seats)
    for turn in range(200):
        if game.view.steal:
            game.run_out("give")
        elif game.outcome is None:
            win_cards(game, turn % seats)
    assert game.view.result.ending is Ending.WON
    assert game.view.result.winners


def test_classic_keeps_12_cards_up_and_ends_with_the_pile_in_a_shared_tie():
    game = win_cards(dealt(), *[0, 1] * 23, 0)
    assert (game.outcome, game.view.pile) == (None, 1)
    assert [card.number for card in game.view.cards] == list(range(1, 13))
    assert win_cards(game, 1).outcome == (Ending.WON, (0, 1))


def test_a_shorter_game_goes_to_whoever_has_most_cards():
    game = win_cards(dealt(3, cards=3), 2, 2, 0)
    assert (game.outcome, game.view.result.places) == ((Ending.WON, (2,)), (2, 3, 1))


def test_anyone_joins_classic_by_calling_stop_while_a_seat_is_free():
    game = table(seats=5).act(5, WIN)
    assert game.view.players[5].won == 1
    assert game.refusal(6, stop()).reason is GameReason.TABLE_FULL
    assert game.act(0, Leave()).act(6, stop()).present == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(("mode", "seats"), [(Mode.DASHING, 2), (Mode.SOLO, 1)])
def test_nobody_joins_the_other_modes(mode, seats):
    assert dealt(seats, mode).refusal(seats, stop()).reason is GameReason.NOT_SEATED


def test_a_leaver_keeps_their_cards_but_comes_last():
    game = win_cards(win_cards(dealt(cards=3), 0, 0).act(0, Leave()), 1)
    assert game.outcome == (Ending.WON, (1,))
    assert (game.view.result.places, game.view.result.counts[0]["cards"]) == ((2, 1), 2)


def test_a_leaver_of_classic_may_come_back_to_their_cards():
    game = table().act(0, WIN, Leave(), stop())
    assert (game.present, game.view.players[0].won) == ([0, 1], 1)


def test_leaving_and_coming_back_does_not_cut_sitting_out_short():
    game = table().act(0, MISS, Leave())
    assert game.view.sitting_out is None
    assert game.refusal(0, stop()).reason is TriovisionReason.SITTING_OUT
    assert game.run_out("sit-out").act(0, WIN).step.scored


def test_nobody_can_freeze_a_table_by_calling_and_leaving():
    game = table()
    for _ in range(3):
        game.act(0, stop(), Leave())
        assert ([event.deed for event in game.step.events], game.view.attempt) == ([Deed.LEFT], None)
        game.run_out("sit-out")
    assert game.refusal(0, stop()).reason is GameReason.SEAT_GIVEN_UP


def test_a_table_that_the_last_person_leaves_is_abandoned():
    assert table(computers=[1]).act(0, Leave()).outcome == (Ending.ABANDONED, ())


def test_after_90_quiet_seconds_the_table_marks_a_card_or_says_dead_end():
    assert table().clocks == {"hint": 90, "close": 600}
    assert table(TWO_AWAY, EASY).run_out("hint").view.hint == Hint(2, dead_end=False)
    assert table(TWO_AWAY).run_out("hint").view.hint == Hint(None, dead_end=True)
    assert table().run_out("hint").act(0, WIN).view.hint is None


def test_a_call_starts_the_quiet_clocks_afresh():
    quiet, called = table(), table().act(0, MISS)
    assert all(quiet.timer(name).key != called.timer(name).key for name in ("hint", "close"))


def test_after_ten_quiet_minutes_the_table_closes_with_the_scores_as_they_stand():
    assert table().act(1, WIN).run_out("close").outcome == (Ending.IDLE, (1,))
    assert table().run_out("close").outcome == (Ending.IDLE, ())


def test_dashing_deals_ten_numbered_cards_each():
    game = dealt(3, Mode.DASHING)
    assert hands(game) == [list(range(1, 11)), list(range(11, 21)), list(range(21, 31))]
    assert game.view.pile == 30


def test_your_own_card_is_gone_and_the_last_one_wins():
    assert hands(dashing(0, 0, 1).act(0, WIN)) == [[2], [3]]
    assert dashing(0, 1).act(0, WIN).outcome == (Ending.WON, (0,))


def test_a_steal_hands_the_victim_a_chosen_card_and_one_from_the_pile():
    game = dashing(1, 0, 0, 1).act(0, WIN)
    assert game.refusal(0, Give(4)).reason is TriovisionReason.NOT_YOUR_CARD
    assert game.refusal(0, stop()).reason is TriovisionReason.GIVE_FIRST
    assert game.refusal(1, stop()).reason is GameReason.TABLE_TAKEN
    assert game.refusal(1, Give(4)).reason is TriovisionReason.NOTHING_TO_GIVE
    assert hands(game.act(0, Give(3))) == [[2], [3, 4, 21]]
    assert not game.step.scored


def test_after_ten_seconds_the_lowest_card_is_given():
    game = dashing(1, 0, 0, 1).act(0, WIN)
    assert game.clocks["give"] == 10
    assert hands(game.run_out("give")) == [[3], [2, 4, 21]]


def test_with_the_pile_used_up_the_victim_gets_only_the_given_card():
    game = dashing(1, 0, 0)
    game.state = replace(game.state, pile=())
    assert hands(game.act(0, WIN, Give(2))) == [[3], [2]]


def test_giving_your_last_card_wins_even_against_a_victim_who_had_just_one():
    assert dashing(1, 0).act(0, WIN).outcome == (Ending.WON, (0,))


def test_dead_end_looks_at_all_hands():
    assert [event.deed for event in dashing(1, 0).act(0, dead_end()).step.events] == [Deed.WRONG_DEAD_END]


def test_a_leavers_hand_goes_back_in_the_box_and_the_last_player_wins_by_forfeit():
    game = dashing(0, 1, 1, 2, seats=3).act(1, Leave())
    assert (hands(game), game.outcome) == ([[1], [], [4]], None)
    assert game.refusal(1, stop()).reason is GameReason.SEAT_GIVEN_UP
    assert game.act(0, Leave()).outcome == (Ending.FORFEIT, (2,))


def test_an_attempt_on_a_leavers_card_is_called_off_at_no_cost():
    game = dashing(1, 0, 2, seats=3).act(0, stop(1)).act(1, Leave())
    assert (game.view.attempt, game.view.players[0].misses) == (None, 0)
    assert dashing(1, 0, 2, seats=3).act(0, stop(1)).act(2, Leave()).act(0, WIN).step.scored


@pytest.mark.parametrize(("leaver", "left"), [(0, [[], [2, 31], [4]]), (1, [[3], [], [4]])])
def test_a_steal_is_settled_before_the_thief_or_the_victim_leaves(leaver, left):
    game = dashing(1, 0, 0, 2, seats=3).act(0, WIN).act(leaver, Leave())
    assert (hands(game), game.view.steal) == (left, None)


@pytest.mark.parametrize(("cards", "count", "face_up"), [(None, 12, 12), (1, 1, 1), (60, 60, 12)])
def test_solo_is_a_time_trial_over_a_number_of_cards(cards, count, face_up):
    game = dealt(1, Mode.SOLO, cards=cards)
    assert len(game.view.cards) == face_up
    assert win_cards(game, *[0] * count).outcome == (Ending.WON, (0,))
    assert (game.view.cards, game.view.result.time_trial) == ((), f"solo:{count}")


def test_an_unfinished_solo_is_no_win_and_sets_no_time():
    result = solo().act(0, WIN).run_out("close").view.result
    assert (result.winners, result.time_trial) == ((), None)


def test_solo_has_no_clock_but_the_close_and_counts_every_miss():
    game = solo().act(0, MISS, WIN, stop(3, "A2 A1"), stop())
    assert (game.clocks, game.view.players[0].misses) == ({"close": 600}, 2)


def test_a_solo_hint_gives_the_card_and_then_the_piece_and_both_are_counted():
    game = solo(MIRROR_OF_EASY, EASY, ALREADY_STANDING)
    assert game.act(0, AskHint()).view.hint == Hint(2, dead_end=False)
    assert game.act(0, AskHint()).view.hint == Hint(2, dead_end=False, piece="D3")
    assert game.refusal(0, AskHint()).reason is TriovisionReason.NO_MORE_HINTS
    assert game.act(0, Leave()).view.result.counts == ({"cards": 0, "misses": 0, "hints": 2},)


def test_a_solo_hint_tells_of_a_dead_end_and_puts_an_attempt_back_at_no_cost():
    view = solo(TWO_AWAY).act(0, stop(1), AskHint()).view
    assert (view.hint, view.attempt, view.players[0].misses) == (Hint(1, dead_end=True), None, 0)


def test_hints_are_for_solo_only():
    assert table().refusal(0, AskHint()).reason is TriovisionReason.HINTS_ARE_SOLO
