"""Reviews and hints. `benchmarks.exactness` confirms many more games."""

from collections import Counter
from dataclasses import replace
from functools import reduce

import pytest

from bot.engines.pieces import Move
from bot.engines.protocol import Timeout
from bot.engines.triovision import state as triovision
from bot.engines.triovision.board import SPACES, find_pattern, is_empty, move_piece
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.twinwin.engine import TWIN_WIN
from bot.players.review import Played, Transcript
from bot.triovision.computer import review as triovision_review
from bot.twinwin.computer.advice import advise
from bot.twinwin.computer.review import review
from support.triovision.answers import right_answer
from support.triovision.plain_search import fewest_moves
from support.twinwin import plain_search
from support.twinwin.confirming import careless_game, confirm_review


def test_a_plain_search_confirms_every_mark_and_finds_no_other():
    marks = sum(map(confirm_review, (*range(40), 63)), Counter())
    assert {"missed-win", "missed-win-by-swap", "allowed-win", "unclaimed", "won-by-swap"} <= set(marks)


def test_a_review_opens_on_the_turn_that_it_ends_by_naming():
    for seed in range(30):
        made = review(careless_game(seed)[0])
        assert made.deciding_step in range(len(made.steps))
        for mark in made.steps[-1].marks:
            assert made.steps[made.deciding_step].state.turns_played == mark.turn


def test_a_log_that_breaks_the_rules_is_an_error_that_a_worker_can_send_back():
    transcript, _ = careless_game(0)
    with pytest.raises(ValueError, match="twinwin"):
        review(transcript._replace(played=(Played(0, 0, Move("A1", "C3")),)))


def test_a_hint_is_legal_and_all_its_reasons_are_true():
    states = [each for each in careless_game(1)[1] if not (each.ending or each.pause)]
    for state in states[-8:]:
        view = TWIN_WIN.view(state, state.turn)
        advice = advise(view, 0)
        board = plain_search.after(state.board, advice.moves)
        assert len(advice.moves) == state.actions_left or advice.swap or not advice.after
        assert bool(plain_search.wins(state.board, view.goals, most=state.actions_left)) <= (
            advice.after == 0
        )
        assert plain_search.can_build(board, [advice.nearest], min(advice.after, 3)) == (advice.after <= 3)
        assert all(
            plain_search.can_build(state.board, [goal], 2) and not plain_search.can_build(board, [goal], 2)
            for goal in advice.stopped
        )
        assert all(
            plain_search.can_build(board, [goal], 2) and goal not in view.goals for goal in advice.left_open
        )


def wrong_answer(state):
    right = right_answer(state)
    source, card = right.moves[0].source, triovision.by_number(state.cards)[right.card]
    moves = (Move(source, space) for space in SPACES if is_empty(state.board, space))
    return replace(
        right, moves=(next(each for each in moves if not find_pattern(move_piece(state.board, each), card)),)
    )


def running_out(name):
    return lambda state: Timeout(next(each.key for each in TRIOVISION.timers(state) if each.name == name))


def triovision_review_of(*script):
    """Each line is the seconds that pass, a seat, and what makes its action of the state."""
    dealt = state = TRIOVISION.setup(4, [False, False], triovision.Options(cards=5))
    at, played = 100, []
    for seconds, seat, make in script:
        at, action = at + seconds, make(state)
        state = TRIOVISION.apply(state, seat, action).state
        played.append(Played(at, seat, action))
    return triovision_review.review(Transcript(dealt, 100, tuple(played)))


def test_triovision_has_each_card_each_miss_and_each_long_silence_with_true_answers():
    made = triovision_review_of(
        (3, 1, wrong_answer),
        (4, 0, right_answer),
        (40, 1, lambda _: triovision.Call()),
        (6, None, running_out("attempt")),
        (29, 0, right_answer),
        (600, None, running_out("close")),
    )
    assert [(each.event and (each.event.deed, each.event.seat), each.seconds) for each in made.steps] == [
        (("missed", 1), 3),
        (("won", 0), 7),
        (None, 40),
        (("timed-out", 1), 46),
        (("won", 0), 75),
        (None, 600),
    ]
    assert (made.deciding_step, made.key_steps) == (1, (0, 1, 2, 3, 5))
    assert made.steps[0].right.card == made.steps[0].event.card.number
    for moment in made.steps:
        board, cards = moment.state.board, triovision.by_number(moment.state.cards)
        for card, moves in (moment.right, *moment.answers):
            assert find_pattern(reduce(move_piece, moves, board), cards[card])
        if moment.event is None:
            winnable = [number for number, card in cards.items() if fewest_moves(board, card) == 1]
            assert [each.card for each in moment.answers if len(each.moves) == 1] == winnable


def test_the_deciding_card_is_the_one_that_put_the_winner_ahead_for_good():
    assert triovision_review_of(*((2, seat, right_answer) for seat in (0, 1, 1, 0, 1))).deciding_step == 4
    assert triovision_review_of(*((2, seat, right_answer) for seat in (0, 1, 1, 1, 0))).deciding_step == 2
