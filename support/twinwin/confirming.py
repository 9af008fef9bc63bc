"""Confirms reviews and puzzles with the plain search, and raises `AssertionError` at a wrong one."""

from collections import Counter
from dataclasses import replace
from random import Random

from bot.engines.pieces import Move
from bot.engines.protocol import Ending, Leave, Timeout
from bot.engines.twinwin.board import GOALS
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.puzzle import PUZZLES, SOLVER, Kind, Line
from bot.engines.twinwin.state import Claim, Deed, NotMine, Options, Pace, Player, Swap, Undo, margin, reach
from bot.players.review import Played, Transcript
from bot.twinwin.computer import casual
from bot.twinwin.computer.puzzles import MOST_DEFENCES, make_puzzle
from bot.twinwin.computer.review import MarkKind, review
from support.twinwin import plain_search


def careless_game(seed, sudden_death=None):
    """Its transcript and states. People overlook wins and claims, swap, undo, run out of time and leave."""
    random = Random(seed)
    options = Options(random.choice([Pace.LIVE, Pace.LIVE, Pace.RELAXED]))
    states, played = [TWIN_WIN.setup(seed, [False] * random.choice([2, 2, 3]), options)], []
    if seed % 8 == 7:
        states = [_with_lucky_card(states[0], seed)]
    states = [replace(states[0], sudden_death=sudden_death)]
    plays_for_itself = random.choice([0.95, 0.4])
    while not (state := states[-1]).ending:
        seat, chance = state.pause.waiting_for[0] if state.pause else state.turn, random.random()
        legal = TWIN_WIN.legal_actions(state, seat)
        if Claim() in legal and chance < 0.3:
            action = Claim()
        elif state.pause:
            action = NotMine()
        elif chance > 0.3 and (temptations := _temptations(state)):
            action = random.choice(temptations)
        elif chance < 0.02:
            seat, action = None, Timeout(TWIN_WIN.timers(state)[0].key)
        elif chance < 0.025:
            seat, action = random.choice(TWIN_WIN.present(state)), Leave()
        elif chance < 0.25:
            action = random.choice([each for each in legal if isinstance(each, Move | Swap | Undo)])
        else:
            view = TWIN_WIN.view(
                state, seat if chance < plays_for_itself else random.choice(TWIN_WIN.present(state))
            )
            action = random.choice([casual.easy, casual.easy, casual.medium])(view, random)
        states.append(TWIN_WIN.apply(state, seat, action).state)
        played.append(Played(0, seat, action))
    return Transcript(states[0], 0, tuple(played)), states


def _with_lucky_card(state, seed):
    """The top card of the pile is one move from standing, which few deals ever come to."""
    puzzle = make_puzzle(Kind.BUILD, 0, seed)
    board = plain_search.after(puzzle.board, plain_search.wins(puzzle.board, puzzle.goals)[0][:1])
    deck = [goal for goal in GOALS if goal not in puzzle.goals and not plain_search.standing(board, [goal])]
    players = tuple(Player((deck.pop(), deck.pop())) for _ in state.players)
    return replace(state, board=board, players=players, pile=(*puzzle.goals, *deck))


def _temptations(state):
    """Rare deeds that the games should have: building a rival's goal, and a swap that is lucky."""
    gifts = [moves[0] for moves in plain_search.wins(state.board, _rivals(state, state.turn), most=1)]
    return gifts + [Swap(0)] * plain_search.can_build(state.board, state.pile[:1], 1)


def confirm_review(seed, sudden_death=None):
    """Every mark is true, and none is missing. Gives how many there were of each kind."""
    transcript, states = careless_game(seed, sudden_death)
    *turns, end = review(transcript).steps
    marks = [mark for turn in turns for mark in turn.marks]
    for number in range(states[-1].turns_played + 1):
        during = [each for each in states if each.turns_played == number]
        if during and not during[0].ending:
            following = next((each for each in states if each.turns_played > number), states[-1])
            _confirm_turn(during, following, {mark.kind: mark for mark in marks if mark.turn == number})
    assert Counter(
        (mark.turn, mark.seat, mark.goal) for mark in marks if mark.kind is MarkKind.UNCLAIMED
    ) == _unclaimed(states)
    for turn in turns:
        state = next(each for each in states if each.turns_played == turn.state.turns_played)
        assert (turn.state.board, turn.state.players) == (state.board, state.players)
        for player, distances in zip(state.players, turn.distances, strict=True):
            for goal, distance in zip(player.goals, distances, strict=True):
                assert not (distance and plain_search.can_build(state.board, [goal], min(distance - 1, 3)))
                assert distance > 3 or plain_search.can_build(state.board, [goal], distance)
    for mark in end.marks:
        if mark.kind is MarkKind.WON:
            assert mark.seat == states[-1].winner
            assert mark.goal in states[-1].players[mark.seat].goals
            assert plain_search.can_build(states[-1].board, [mark.goal], margin(states[-1]))
            start = next(each for each in states if each.turns_played == mark.turn)
            assert (mark.turn, mark.by_swap) == (
                states[-1].turns_played,
                mark.goal not in start.players[mark.seat].goals,
            )
        else:
            assert mark in marks
    assert end.marks or states[-1].ending is not Ending.WON
    return Counter(
        mark.kind + "-by-swap" * mark.by_swap
        for mark in (*marks, *(each for each in end.marks if each.kind is MarkKind.WON))
    )


def _rivals(state, seat):
    return [goal for other in TWIN_WIN.present(state) if other != seat for goal in state.players[other].goals]


def _confirm_turn(during, following, marks):
    start, seat = during[0], during[0].turn
    board, own, rivals = start.board, start.players[seat].goals, _rivals(start, seat)
    marks.pop(MarkKind.UNCLAIMED, None)
    if following.ending is Ending.WON and following.winner == seat:
        assert marks == {}
        return
    deeds = (Deed.MOVED, Deed.SWAPPED, Deed.TIMED_OUT)
    played = [each for each in following.history if each.turn == start.turns_played and each.deed in deeds]
    wins, goals = plain_search.wins(board, own, rivals, margin=margin(start)), own
    if not wins and played and played[0].deed is Deed.SWAPPED:
        goals = set(
            next(each for each in during if each.players[seat].goals != own).players[seat].goals
        ) - set(own)
        wins = plain_search.wins(board, goals, rivals, most=1, margin=margin(start))
    missed = marks.pop(MarkKind.MISSED_WIN, None)
    assert bool(missed) == bool(wins)
    if missed:
        assert (missed.moves in wins, missed.by_swap, missed.seat) == (True, goals != own, seat)
        assert missed.goal in goals
        assert missed.distance <= margin(start)
        assert plain_search.needs_exactly(
            plain_search.after(board, missed.moves), missed.goal, missed.distance
        )

    boards = [
        plain_search.after(board, [each.move for each in played[: count + 1] if each.move])
        for count in range(len(played))
    ]
    gifts = next(filter(None, (plain_search.standing(each, rivals) for each in boards)), set())
    present = TWIN_WIN.present(start)
    successor = present[(present.index(seat) + 1) % len(present)] if following.ending else following.turn
    next_goals = start.players[successor].goals
    threats = (
        []
        if following.ending or not played
        else plain_search.wins(
            following.board, next_goals, _rivals(following, successor), margin=margin(following)
        )
    )
    if not (gifts or threats):
        assert marks == {}
        return
    for mark in marks.values():
        assert (mark.seat, mark.distance == 0) == (seat, bool(gifts))
        assert mark.goal in (gifts or next_goals)
        assert gifts or plain_search.needs_exactly(following.board, mark.goal, mark.distance)
        assert gifts or mark.distance in (
            range(reach(following) + 1) if margin(following) else [len(threats[0])]
        )

    def is_defence(moves):
        is_safe = plain_search.is_safe(board, moves, (*own, *rivals), next_goals, reach(start, 1))
        return is_safe and not plain_search.can_build(plain_search.after(board, moves), own, margin(start))

    if allowed := marks.get(MarkKind.ALLOWED_WIN):
        assert is_defence(allowed.moves)
    else:
        assert not any(is_defence(moves) for moves, _ in plain_search.lines_of(board, 2))
        is_trapped = not plain_search.can_build(board, own, reach(start)) and plain_search.can_build(
            board, next_goals, reach(start, 1)
        )
        assert (MarkKind.NO_SAFE_TURN in marks) == is_trapped


def _unclaimed(states):
    def stands(index, seat, goal):
        state = states[index]
        return not state.ending and plain_search.standing(
            state.board, {goal} & set(state.players[seat].goals)
        )

    found = Counter()
    for index, state in enumerate(states[1:], 1):
        for seat, player in enumerate(state.players):
            for goal in player.goals:
                if stands(index, seat, goal) and not stands(index - 1, seat, goal):
                    fell = next(
                        states[later] for later in range(index, len(states)) if not stands(later, seat, goal)
                    )
                    if (fell.ending, fell.winner) != (Ending.WON, seat):
                        found[states[index - 1].turns_played, seat, goal] += 1
    return found


def confirm_puzzle(kind, difficulty, seed):
    """The puzzle accepts exactly the right answers. Gives the puzzle."""
    puzzle = make_puzzle(kind, difficulty, seed)
    (_confirm_build if kind is Kind.BUILD else _confirm_defence)(puzzle, Random(seed))
    return puzzle


def _confirm_build(puzzle, random):
    """It has no shorter way. Along one way, just those moves pass that can still build it in time."""
    board, state = puzzle.board, puzzle
    assert not plain_search.can_build(board, puzzle.goals, puzzle.length - 1)
    for left in reversed(range(puzzle.length)):
        right = []
        for (move,), (moved,) in plain_search.lines_of(board, 1):
            tried = PUZZLES.apply(state, SOLVER, move).state
            assert (tried.ending is not Ending.FORFEIT) == plain_search.can_build(moved, puzzle.goals, left)
            right += [(moved, tried)] if tried.ending is not Ending.FORFEIT else []
        board, state = random.choice(right)
    assert state.ending is Ending.WON


def _confirm_defence(puzzle, random):
    assert plain_search.wins(puzzle.board, puzzle.goals)
    safe = set()
    for moves, boards in plain_search.lines_of(puzzle.board, 2):
        if len(moves) == 2:
            tried = PUZZLES.apply(puzzle, SOLVER, Line(moves)).state
            assert (tried.ending is Ending.WON) == plain_search.is_safe(
                puzzle.board, moves, puzzle.goals, puzzle.goals
            )
            if tried.ending is Ending.WON:
                safe.add(boards[-1])
            else:
                assert plain_search.standing(
                    plain_search.after(puzzle.board, (*tried.moves, *tried.reply)), puzzle.goals
                )
    assert plain_search.after(puzzle.board, puzzle.defence) in safe
    assert len(safe) <= MOST_DEFENCES
