"""Repeated misses, second thoughts in solo, and handing a seat over."""

from dataclasses import replace

from bot.engines.protocol import HandOver
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.state import AskHint, Deed, Mode, Tap, TriovisionReason
from bot.tables.game import Game
from tests.engines.triovision.tables import MISS, TWO_AWAY, WIN, dead_end, stop, table


def solo(*cards):
    return table(*cards, seats=1, mode=Mode.SOLO)


def test_each_further_miss_costs_15_s_more_and_nobody_elses_try_ends_that():
    game, waits = table().act(0, MISS).run_out("sit-out"), []
    for _ in range(22):
        waits.append(game.act(0, MISS).clocks["long-wait-0"])
        assert game.view.sits_out(0)
        game.run_out("long-wait-0")
    assert waits == [*range(30, 300, 15), 300, 300, 300, 300]
    assert game.act(0, MISS).act(1, MISS).refusal(0, WIN).reason is TriovisionReason.LONG_WAIT


def test_winning_a_card_ends_the_streak():
    game = table().act(0, MISS).run_out("sit-out").act(0, WIN).run_out("settle").act(0, stop(2, "A2 A1"))
    assert (game.clocks["sit-out"], game.state.players[0].long_wait) == (15, 0)


def test_failed_dead_ends_and_time_outs_cannot_hold_the_table_either():
    failing = dead_end(1, "A2 A1", "A3 A4")
    game = table(TWO_AWAY).act(0, failing).act(0, failing)
    assert game.clocks["long-wait-0"] == 30
    assert game.run_out("long-wait-0").act(0, dead_end()).run_out("attempt").clocks["long-wait-0"] == 30


def test_a_game_stored_without_the_rule_plays_on_without_it():
    game = table()
    game.state = replace(game.state, long_waits=False)
    for _ in range(3):
        game.act(0, MISS).run_out("sit-out")
    assert game.state.players[0].miss_streak == 0


def test_a_tap_that_says_what_it_does_can_be_repeated():
    game = table().act(0, stop(1), Tap("D3", picks=True), Tap("D3", picks=True))
    assert game.view.attempt.picked == "D3"
    assert game.act(0, Tap("D3", picks=False), Tap("D3", picks=False)).view.attempt.picked is None


def test_a_hint_keeps_a_dead_end_call_and_one_in_a_stored_log_does_not():
    called = (dead_end(1, "A2 A1"),)
    game = solo(TWO_AWAY).act(0, *called, AskHint(), stop(1, "A2 B3"), stop(None, "D2 C2"))
    assert game.view.last[0].deed is Deed.WON
    assert (
        solo(TWO_AWAY).act(0, *called, Game(TRIOVISION).load_action('{"kind":"hint"}')).view.attempt is None
    )


def test_in_solo_a_call_or_a_card_can_be_changed_at_no_cost():
    assert solo(TWO_AWAY).act(0, stop(1), dead_end(1, "A2 B3", "D2 C2")).view.players[0].won == 1
    assert solo().act(0, stop(2), WIN).view.players[0] == solo().act(0, WIN).view.players[0]
    assert table().act(0, stop(2)).refusal(0, WIN).reason is TriovisionReason.CARD_IS_NAMED


def test_a_computer_takes_over_a_hand_but_not_an_attempt():
    game = table(mode=Mode.DASHING, owners=[0, 0, 1]).act(0, stop(1), HandOver())
    assert (game.view.attempt, game.view.players[0].computer, len(game.view.hand(0))) == (None, True, 2)
