"""Twin Win's tactics by trying moves on the engine's boards. It shares nothing with the distance table."""

from functools import reduce

from bot.engines.twinwin.board import formations, legal_moves, move_top


def standing(board, goals):
    return {formation.goal for formation in formations(board)} & set(goals)


def after(board, moves):
    for move in moves:
        assert move in legal_moves(board)
        board = move_top(board, move)
    return board


def lines_of(board, most):
    """Every series of one move, up to `most` moves, with the board after each of its moves."""
    for move in legal_moves(board) if most else ():
        moved = move_top(board, move)
        yield (move,), (moved,)
        for rest, boards in lines_of(moved, most - 1):
            yield (move, *rest), (moved, *boards)


def wins(board, goals, others=(), most=2, margin=0):
    """The shortest series that build a goal or end within the margin, and let no other stand on the way."""
    if standing(board, goals):
        return []
    found = [
        moves
        for moves, boards in lines_of(board, most)
        if standing(boards[-1], goals)
        or (margin and len(moves) == most and can_build(boards[-1], goals, margin))
        if not any(standing(each, (*goals, *others)) for each in boards[:-1])
    ]
    return [moves for moves in found if len(moves) == min(map(len, found))]


def is_safe(board, moves, stoppers, next_goals, next_reach=2):
    boards = [reduce(move_top, moves[:count], board) for count in range(1, len(moves) + 1)]
    return not any(standing(each, stoppers) for each in boards) and not can_build(
        boards[-1], next_goals, next_reach
    )


def needs_exactly(board, goal, moves):
    return can_build(board, [goal], moves) and not (moves and can_build(board, [goal], moves - 1))


def can_build(board, goals, most):
    return any(_can_build(_only(board, goal), goal, most, {}) for goal in goals)


def _only(board, goal):
    """The other twelve pyramids are all alike to this goal, which lets the search recognise more boards."""
    return tuple(tuple(each if each in goal.pyramids else None for each in stack) for stack in board)


def _can_build(board, goal, most, failed):
    must_move = _must_move(board, goal)
    if not must_move or must_move > most or failed.get(board, -1) >= most:
        return not must_move
    failed[board] = most
    return any(_can_build(move_top(board, move), goal, most - 1, failed) for move in legal_moves(board))


def _must_move(board, goal):
    """How many pyramids must move at least once: any that is not in place yet, and all in their way."""
    places = {each: (space, height) for space, stack in enumerate(board) for height, each in enumerate(stack)}
    (base, floor), built = places[goal.pyramids[0]], 1
    while built < 3 and places[goal.pyramids[built]] == (base, floor + built):
        built += 1
    if built == 3:
        return 0
    lowest = {base: floor + built}
    for space, height in map(places.get, goal.pyramids[built:]):
        lowest[space] = min(height, lowest.get(space, height))
    return sum(len(board[space]) - height for space, height in lowest.items())
