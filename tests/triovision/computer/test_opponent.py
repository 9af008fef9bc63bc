from dataclasses import replace
from random import Random
from statistics import median

import pytest

from bot.engines.protocol import Ending, Leave, Timeout
from bot.engines.triovision.board import START, Card, Side
from bot.engines.triovision.engine import DEAD_END_SECONDS, GIVE_SECONDS, MOVE_SECONDS, TRIOVISION
from bot.engines.triovision.search import fewest_moves, winnable
from bot.engines.triovision.state import Call, Deed, FaceUp, Give, Mode, Options, by_number
from bot.players.protocol import Level
from bot.triovision.computer.opponent import TriovisionComputer

COMPUTER = TriovisionComputer()
SEEDS = range(200)
# On the starting board these are won walking to the right, down, and to the left.
UPRIGHT = Card("RRG", Side.LEFT)
SIDEWAYS = Card("GRR", Side.RIGHT)
UPSIDE_DOWN = Card("YRG", Side.RIGHT)
OUT_OF_REACH = [Card("RGY", Side.LEFT), Card("GRB", Side.RIGHT), Card("YBR", Side.LEFT)]


def table(*cards, board=START, mode=Mode.CLASSIC, owners=None, seats=2):
    """Seat 0 is the computer's."""
    state = TRIOVISION.setup(0, [True] + [False] * (seats - 1), Options(mode))
    owners = owners or [None] * len(cards)
    face_up = tuple(FaceUp(index + 1, *each) for index, each in enumerate(zip(cards, owners, strict=True)))
    return replace(state, board=board, cards=face_up)


def pause(state, level=Level.MEDIUM, seed=0, seat=0):
    return COMPUTER.pause(TRIOVISION.view(state, seat), level, seed)


def choice(state, level=Level.MEDIUM, seed=0, seat=0):
    return COMPUTER.choose(TRIOVISION.view(state, seat), level, seed)


def after_attempt(state, level=Level.MEDIUM, seed=0):
    """The state after a call and its moves, and the seconds that those moves took."""
    state, seconds = TRIOVISION.apply(state, 0, choice(state, level, seed)).state, 0
    while state.attempt:
        seconds += pause(state, level, seed).seconds
        state = TRIOVISION.apply(state, 0, choice(state, level, seed)).state
    return state, seconds


def run_out(state, name):
    (timer,) = [timer for timer in TRIOVISION.timers(state) if timer.name == name]
    return TRIOVISION.apply(state, None, Timeout(timer.key)).state


def usual_wait(state, level=Level.MEDIUM):
    return median(pause(state, level, seed).seconds for seed in SEEDS)


def dealt(seed, seats=2, **options):
    return TRIOVISION.setup(seed, [True] + [False] * (seats - 1), Options(**options))


def test_the_example_cards_are_what_they_are_called():
    assert winnable(START, dict(enumerate([UPRIGHT, SIDEWAYS, UPSIDE_DOWN, *OUT_OF_REACH]))) == [0, 1, 2]


@pytest.mark.parametrize(("level", "least", "most"), [("easy", 40, 55), ("medium", 18, 28), ("hard", 10, 16)])
def test_each_level_has_a_persons_pace(level, least, most):
    waits = [pause(dealt(seed), Level(level), seed).seconds for seed in SEEDS]
    assert least < median(waits) < most
    assert max(waits) > 2 * min(waits) >= 8


def test_it_is_slower_the_further_a_card_is_turned():
    upright, sideways, upside_down = (usual_wait(table(card)) for card in (UPRIGHT, SIDEWAYS, UPSIDE_DOWN))
    assert upright * 1.1 < sideways < upside_down / 1.1


def test_it_is_slower_when_few_of_the_cards_can_be_won():
    assert usual_wait(table(UPRIGHT, *OUT_OF_REACH)) > 1.3 * usual_wait(table(*[UPRIGHT] * 4))


def test_it_names_a_card_first_and_then_moves_well_inside_the_clock():
    state = table(*OUT_OF_REACH, SIDEWAYS)
    assert choice(state) == Call(card=4)
    after, seconds = after_attempt(state)
    assert after.players[0].won == 1
    assert 1 <= seconds <= MOVE_SECONDS / 3


def test_only_easy_misses_and_only_now_and_then():
    misses = {
        level: sum(after_attempt(dealt(seed), level, seed)[0].players[0].misses for seed in SEEDS)
        for level in Level
    }
    assert 10 < misses[Level.EASY] < 40
    assert misses[Level.MEDIUM] == misses[Level.HARD] == 0


def test_easy_misses_as_people_do_by_building_the_mirror_image():
    deeds = {after_attempt(table(UPRIGHT), Level.EASY, seed)[0].last[0].deed for seed in SEEDS}
    assert deeds == {Deed.WON, Deed.MIRRORED}


@pytest.mark.parametrize("level", Level)
def test_it_calls_dead_end_after_a_longer_look_and_wins_the_card(level):
    state = table(*OUT_OF_REACH)
    assert choice(state, level).dead_end
    assert usual_wait(state, level) > 1.5 * usual_wait(table(UPRIGHT, OUT_OF_REACH[0]), level)
    after, seconds = after_attempt(state, level)
    assert after.players[0].won == 1
    assert seconds <= DEAD_END_SECONDS / 3


def test_it_makes_all_the_moves_that_a_deep_dead_end_needs():
    card = Card("RGB", Side.LEFT)
    board = next(
        board
        for seed in range(5000)
        if fewest_moves(board := "".join(Random(seed).sample(START, len(START))), card) == 3
    )
    after, _ = after_attempt(table(card, board=board))
    assert after.last[0].deed is Deed.WON
    assert len(after.last[0].moves) == 3


def test_with_mirrors_it_wins_a_card_by_its_mirror_image():
    state = next(
        state
        for seed in SEEDS
        for card in dealt(seed).cards
        if not winnable(START, by_number((state := table(card.card)).cards))
        and winnable(START, by_number(state.cards), mirrors=True)
    )
    mirrored = replace(state, mirrors=True)
    assert choice(mirrored) == Call(card=1)
    assert after_attempt(mirrored)[0].players[0].won == 1


def test_it_never_cuts_into_a_persons_turn_and_is_quicker_after_their_failure():
    state = dealt(0)
    called = TRIOVISION.apply(state, 1, Call()).state
    assert pause(called) is None
    assert usual_wait(run_out(called, "attempt")) < 0.7 * usual_wait(state)


def test_it_waits_while_it_sits_out():
    missed = next(
        after for seed in SEEDS if (after := after_attempt(dealt(0), Level.EASY, seed)[0]).players[0].misses
    )
    assert pause(missed) is None
    assert pause(run_out(missed, "sit-out")).key != pause(dealt(0)).key


def test_its_thinking_goes_on_through_changes_that_leave_the_cards_alone():
    state, _ = after_attempt(dealt(0, seats=3))
    for later in (
        run_out(state, "settle"),
        run_out(state, "hint"),
        TRIOVISION.apply(state, 2, Leave()).state,
    ):
        assert pause(later) == pause(state)
    assert pause(state).key != pause(dealt(0, seats=3)).key


def dashing(owners):
    """One card that can be won for each of three seats, and others that fill the hands."""
    fillers = [OUT_OF_REACH[0]] * len(owners)
    cards = [UPRIGHT, UPRIGHT, UPSIDE_DOWN, *fillers]
    return table(*cards, mode=Mode.DASHING, owners=[0, 1, 2, *owners], seats=3)


@pytest.mark.parametrize("level", Level)
def test_in_dashing_it_steals_from_the_leader_and_plays_its_own_cards_when_it_leads(level):
    assert {choice(dashing([0, 0, 1, 1, 2]), level, seed).card for seed in range(20)} == {3}
    assert {choice(dashing([0, 1, 1, 2, 2]), level, seed).card for seed in range(20)} == {1}


def test_after_a_steal_it_gives_its_hardest_card_in_good_time():
    state, _ = after_attempt(dashing([0, 0, 1, 1, 2]), Level.HARD)
    assert pause(state).seconds <= GIVE_SECONDS / 3
    given = choice(state, Level.HARD)
    assert isinstance(given, Give)
    needs = {card.number: fewest_moves(state.board, card.card) for card in state.cards if card.owner == 0}
    assert needs[given.card] == max(needs.values()) > min(needs.values())
    assert pause(state, seat=1) is None


def test_the_order_of_the_pile_never_changes_what_it_does():
    for seed in range(30):
        state = dealt(seed, mode=[Mode.CLASSIC, Mode.DASHING][seed % 2])
        other = replace(state, pile=state.pile[::-1])
        assert (pause(state, seed=seed), choice(state, seed=seed)) == (
            pause(other, seed=seed),
            choice(other, seed=seed),
        )


def test_the_public_view_is_refused_with_the_reason():
    with pytest.raises(ValueError, match="own seat's view"):
        COMPUTER.pause(TRIOVISION.view(dealt(0), None), Level.EASY, 0)


def test_no_illegal_action_in_a_thousand_playouts():
    """Any seat with a wait may act next. Most games are short, and 25 are whole games of Dashing."""
    met = set()
    for seed in range(1000):
        random = Random(seed)
        mode, cards = (Mode.CLASSIC, random.randint(1, 5)) if seed % 40 else (Mode.DASHING, None)
        options = Options(mode, cards, mirrors=random.random() < 0.3)
        levels = random.choices(list(Level), k=random.choice(TRIOVISION.seats(options)))
        state = TRIOVISION.setup(seed, [True] * len(levels), options)
        while not state.ending:
            for seat in random.sample(range(len(levels)), len(levels)):
                if timer := pause(state, levels[seat], seed + seat, seat):
                    break
            else:
                waits = (each for each in TRIOVISION.timers(state) if each.name.startswith(("sit", "long")))
                state = run_out(state, next(waits).name)
                continue
            crashed = random.random() < 0.1
            view = TRIOVISION.view(state, seat)
            action = COMPUTER.fallback(view) if crashed else COMPUTER.choose(view, levels[seat], seed + seat)
            step = TRIOVISION.apply(state, seat, action)
            state = step.state
            following = pause(state, levels[seat], seed + seat, seat)
            assert following is None or following.key != timer.key
            met |= {event.deed for event in step.events}
        assert state.ending is Ending.WON
    assert met == {Deed.WON, Deed.MISSED, Deed.MIRRORED, Deed.GAVE}
