"""What a table may rely on from any engine. A game's tests subclass `EngineContract`."""

from functools import cache
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.engines.protocol import Ending, GameReason, Leave, Race, Refusal, Timeout

MOST_STEPS = 5000
STATES_SAMPLED = 5

adapter = cache(TypeAdapter)
_playouts = {}


class Playout(NamedTuple):
    seats: int
    states: list[Any]
    log: list[tuple[int | None, Any]]
    """The seat and the action that led from each state to the next."""

    def sample(self):
        """A few states from all through the game, and the last."""
        return [*self.states[: -1 : len(self.states) // STATES_SAMPLED + 1], self.states[-1]]


def reloaded(value, kind):
    return adapter(kind).validate_json(adapter(kind).dump_json(value))


class EngineContract:
    """Set `engine` and `option_sets`, and override the hooks that the game has a use for."""

    engine: Any
    option_sets: tuple[Any, ...]
    examples = 15

    def single_steps(self, state):
        """Hook: actions to offer every seat, legal or not, besides those listed for some seat."""
        return []

    def good_step(self, state, seat, random):
        """Hook: an action that makes progress, for a game in which chance alone gets nowhere."""
        return

    def with_other_secrets(self, state, viewer, random):
        """Hook: the same game with everything that the viewer must not know dealt anew."""
        return state

    def check_invariants(self, state):
        """Hook: assert what holds in every state, such as that no piece is lost."""

    def play(self, seed, computers, options):
        """A whole game of random steps, time-outs and the odd leaver. Tests share it."""
        key = (type(self), seed, tuple(computers), options)
        if key not in _playouts:
            _playouts[key] = self._play(seed, computers, options)
        return _playouts[key]

    def _play(self, seed, computers, options):
        random = Random(seed)
        playout = Playout(len(computers), [self.engine.setup(seed, computers, options)], [])
        while self.engine.result(playout.states[-1]) is None:
            assert len(playout.log) < MOST_STEPS, "the game does not end"
            playout.log.append(self._choose(playout.states[-1], playout.seats, random))
            playout.states.append(self.engine.apply(playout.states[-1], *playout.log[-1]).state)
        return playout

    def _choose(self, state, seats, random):
        timers = self.engine.timers(state)
        if random.random() < 0.005:
            return random.choice(self.engine.present(state)), Leave()
        if not timers or random.random() < 0.9:
            for seat in random.sample(range(seats + 1), seats + 1):
                if steps := [each for each in self.engine.legal_actions(state, seat) if each != Leave()]:
                    good = random.random() < 0.7 and self.good_step(state, seat, random)
                    return seat, good or random.choice(steps)
        (timer,) = random.choices(timers, [timer.seconds**-2 for timer in timers])
        return None, Timeout(timer.key)

    def for_any_game(self, check):
        @settings(
            max_examples=self.examples,
            derandomize=True,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(st.integers(0, 2**63), st.sampled_from(self.option_sets), st.data())
        def run(seed, options, data):
            others = data.draw(st.sampled_from(self.engine.seats(options))) - 1
            computers = data.draw(st.lists(st.booleans(), min_size=others, max_size=others))
            check(self.play(seed, [False, *computers], options))

        run()

    def test_every_mode_and_player_count_plays_to_a_coherent_result(self):
        for seed, options in enumerate(self.option_sets):
            for count in self.engine.seats(options):
                result = self.engine.result(self.play(10 * seed + count, [False] * count, options).states[-1])
                assert len(result.places) >= count
                assert len(result.counts) in (0, len(result.places))
                assert all(place == 1 + sum(p < place for p in result.places) for place in result.places)
                assert all(result.places[winner] == 1 for winner in result.winners)
                if result.ending is not Ending.IDLE:
                    assert bool(result.winners) == (result.ending in (Ending.WON, Ending.FORFEIT))

    def test_a_seed_always_deals_the_same_game(self):
        for options in self.option_sets:
            people = [False] * self.engine.seats(options)[0]
            assert self.engine.setup(7, people, options) == self.engine.setup(7, people, options)

    def test_options_survive_saving(self):
        for options in self.option_sets:
            assert reloaded(options, self.engine.options_type) == options

    def test_invariants_hold_in_every_state(self):
        def check(playout):
            for state in playout.states:
                hash(state)  # Only a state that is immutable all the way down has one.
                self.check_invariants(state)

        self.for_any_game(check)

    def test_every_listed_action_applies_and_no_other_does(self):
        def check(playout):
            for state in playout.sample():
                listed = {seat: self.engine.legal_actions(state, seat) for seat in range(playout.seats + 2)}
                offered = {Leave(), *self.single_steps(state)}.union(*listed.values())
                for seat, actions in listed.items():
                    assert len(set(actions)) == len(actions)
                    assert {each for each in offered if self._applies(state, seat, each)} == set(actions)
                    assert all(isinstance(self.engine.race(state, seat, each), Race) for each in offered)
                assert not any(self._applies(state, None, each) for each in offered)

        self.for_any_game(check)

    def _applies(self, state, seat, action):
        try:
            self.engine.apply(state, seat, action)
        except Refusal:
            return False
        return True

    def test_saving_and_loading_changes_nothing(self):
        def check(playout):
            for state in playout.sample():
                # Unlike ==, repr tells an enum from its text and a named tuple from a plain one.
                assert repr(reloaded(state, self.engine.state_type)) == repr(state)
            for _, action in playout.log:
                assert repr(reloaded(action, self.engine.action_type)) == repr(action)

        self.for_any_game(check)

    def test_replaying_the_stored_log_gives_the_snapshot(self):
        def check(playout):
            state = reloaded(playout.states[0], self.engine.state_type)
            for seat, action in playout.log:
                state = self.engine.apply(state, seat, reloaded(action, self.engine.action_type)).state
            assert state == playout.states[-1]

        self.for_any_game(check)

    def test_views_do_not_depend_on_what_is_hidden(self):
        def check(playout):
            for state in playout.sample()[:-1]:
                for viewer in (None, *range(playout.seats)):
                    other = self.with_other_secrets(state, viewer, Random(len(playout.log)))
                    assert self.engine.view(other, viewer) == self.engine.view(state, viewer)
                    assert self.engine.timers(other) == self.engine.timers(state)
                    assert self.engine.stamp(other) == self.engine.stamp(state)

        self.for_any_game(check)

    def test_a_running_game_has_a_deadline_and_firing_one_twice_is_harmless(self):
        def check(playout):
            for state in playout.sample()[:-1]:
                keys = [timer.key for timer in self.engine.timers(state)]
                assert len(set(keys)) == len(keys) > 0
                for key in keys:
                    after = self.engine.apply(state, None, Timeout(key)).state
                    assert not self._applies(after, None, Timeout(key))

        self.for_any_game(check)

    def test_a_table_that_everybody_walks_away_from_closes(self):
        def check(playout):
            state = playout.states[len(playout.log) // 2]
            for _ in range(MOST_STEPS):
                if not (timers := self.engine.timers(state)):
                    break
                soonest = min(timers, key=lambda timer: timer.seconds)
                state = self.engine.apply(state, None, Timeout(soonest.key)).state
            assert self.engine.result(state)

        self.for_any_game(check)

    def test_the_stamp_never_goes_back_and_a_leaver_is_gone(self):
        def check(playout):
            for (before, after), (seat, action) in zip(pairwise(playout.states), playout.log, strict=True):
                assert self.engine.stamp(after) >= self.engine.stamp(before)
                assert action != Leave() or seat not in self.engine.present(after)

        self.for_any_game(check)

    def test_a_game_that_is_closed_from_outside_has_no_winner_and_no_clock(self):
        def check(playout):
            for state in playout.sample()[:-1]:
                closed = self.engine.abandon(state)
                result = self.engine.result(closed)
                assert (result.ending, result.winners) == (Ending.ABANDONED, ())
                assert not self.engine.timers(closed)

        self.for_any_game(check)

    def test_a_finished_game_takes_no_action_and_runs_no_clock(self):
        def check(playout):
            final = playout.states[-1]
            assert not self.engine.timers(final)
            assert not any(self.engine.legal_actions(final, seat) for seat in range(playout.seats))
            with pytest.raises(Refusal, match=GameReason.GAME_OVER):
                self.engine.apply(final, *playout.log[-1])

        self.for_any_game(check)
