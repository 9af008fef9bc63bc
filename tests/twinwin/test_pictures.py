from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.engines.pieces import Move
from bot.engines.protocol import Leave
from bot.engines.twinwin.board import GOALS, MOVES, SPACES
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Player, Swap
from bot.render.palette import GLOW, GOLD, MIST
from bot.twinwin.pictures.board import (
    HEIGHT,
    LOW_TILE_HEIGHT,
    MARGIN,
    TILE_HEIGHT,
    TOP,
    arrow_centre,
    row_heights,
    tile_box,
)
from bot.twinwin.pictures.goals import SMALL_HEIGHT, SMALL_WIDTH, goals_picture, goals_strip
from bot.twinwin.pictures.pyramids import room_needed
from bot.twinwin.pictures.table import CHIP_STEP, CHIP_WIDTH, table_picture
from bot.words.catalogue import catalogue
from support.scenes import PYRAMIDS, twinwin_game, twinwin_start, twinwin_with, twinwin_won
from tests.render.reading import amount, opened, read_stack, same, square

say = catalogue()


def picture(state, viewer=None):
    return table_picture(TWIN_WIN.view(state, viewer), say)


def rows_of(state):
    return row_heights(state.board, TILE_HEIGHT if state.ending else LOW_TILE_HEIGHT)


def tiles(state):
    boxes = {space: tile_box(rows_of(state), space) for space in SPACES}
    return {space: (x, y, x + width, y + height) for space, (x, y, width, height) in boxes.items()}


def read_board(state):
    image = opened(picture(state))
    return tuple(read_stack(image, (x + 50, y, far - 50, low)) for x, y, far, low in tiles(state).values())


def lit_spaces(state):
    image = opened(picture(state))
    return [space for space, box in tiles(state).items() if amount(image, GLOW, box) > 5000]


@pytest.mark.parametrize("seed", range(3))
def test_stacks_of_a_game_read_back_from_the_pixels(seed):
    for state in twinwin_game(seed)[::70]:
        assert read_board(state) == state.board


@pytest.mark.parametrize("height", range(1, 16))
def test_every_pyramid_shows_in_a_stack_of_any_height(height):
    pyramids = Random(height).sample(PYRAMIDS, 15)
    state = twinwin_with(
        **{SPACES[height % 9]: pyramids[:height], SPACES[(height + 4) % 9]: pyramids[height:]}
    )
    assert read_board(state) == state.board


def test_rows_have_room_for_any_stacks_and_the_picture_keeps_its_size():
    for tallest in product(range(16), repeat=3):
        if sum(tallest) <= 15:
            rows = row_heights(twinwin_with(**{f"A{n + 1}": PYRAMIDS[: tallest[n]] for n in range(3)}).board)
            assert sum(rows) == 3 * TILE_HEIGHT
            assert all(row >= room_needed(count) + 24 for row, count in zip(rows, tallest, strict=True))
            assert max(tallest) > 6 or len(set(rows)) == 1


def test_each_move_has_an_arrow_that_points_its_way():
    state = twinwin_start()
    image, boxes = opened(picture(state)), tiles(state)
    for move in MOVES:
        x, y = arrow_centre(rows_of(state), move)
        dx, dy = ((boxes[move.target][n] - boxes[move.source][n]) // 180 for n in (0, 1))
        dx, dy = max(-1, dx), max(-1, dy)
        assert image.getpixel((x + 5 * dx, y + 5 * dy)) == MIST, move
        assert image.getpixel((x - 5 * dx, y - 5 * dy)) != MIST, move


def test_only_the_moves_of_the_last_turn_are_marked():
    state = twinwin_game(1)[14]
    image, rows = opened(picture(state)), rows_of(state)
    marked = {move for move in MOVES if amount(image, GOLD, square(arrow_centre(rows, move), 16)) > 200}
    assert marked == {event.move for event in state.history[-2:]}


@pytest.mark.parametrize("turn", range(3))
def test_the_seat_to_move_is_lit(turn):
    image = opened(picture(replace(twinwin_start(), turn=turn)))
    chips = [(MARGIN + seat * CHIP_STEP, 0, MARGIN + seat * CHIP_STEP + CHIP_WIDTH, TOP) for seat in range(3)]
    assert [seat for seat, box in enumerate(chips) if amount(image, GOLD, box)] == [turn]


def test_actions_left_swaps_and_leavers_show():
    start = twinwin_start()
    swapped = TWIN_WIN.apply(start, start.turn, Swap(0)).state
    left = TWIN_WIN.apply(start, (start.turn + 1) % 3, Leave()).state
    states = [start, replace(start, actions_left=1), swapped, left]
    assert len({picture(state).draw() for state in states}) == len(states)


def test_standing_formations_are_lit():
    state = twinwin_with(A1=PYRAMIDS[:3], B2=PYRAMIDS[5:2:-1], C3=PYRAMIDS[7:10])
    assert lit_spaces(state) == ["A1", "B2"]
    assert read_board(state) == state.board


def test_final_picture_lights_only_the_winning_formation():
    state = twinwin_won()
    assert len(TWIN_WIN.view(state, None).formations) > 1
    assert lit_spaces(state) == ["B1"]


def test_final_picture_shows_everybodys_goals():
    state = twinwin_won()
    image = opened(picture(state))
    bottom = image.height - MARGIN
    lefts = [MARGIN + seat * 235 + slot * (SMALL_WIDTH + 6) for seat in range(3) for slot in range(2)]
    boxes = [(left, bottom - SMALL_HEIGHT, left + SMALL_WIDTH, bottom - 36) for left in lefts]
    assert [read_stack(image, box) for box in boxes] == [
        goal.pyramids for player in state.players for goal in player.goals
    ]
    assert [amount(image, GLOW, box) > 1000 for box in boxes] == [True] + [False] * 5


def test_goals_never_show_before_the_end_even_in_a_players_own_view():
    state = twinwin_start()
    other = replace(state, players=tuple(Player(player.goals) for player in reversed(state.players)))
    public = picture(state)
    assert opened(public).height == HEIGHT - 3 * (TILE_HEIGHT - LOW_TILE_HEIGHT)
    for secret in (picture(state, viewer=0), picture(other, viewer=0), picture(other)):
        assert secret == public
        assert same(opened(secret), opened(public))


@pytest.mark.parametrize("goals", list(zip(GOALS[:5], GOALS[5:], strict=True)))
def test_goal_cards_draw_their_tree_or_nest_under_a_name_that_tells_nothing(goals):
    cards = goals_picture(goals, say)
    image = opened(cards)
    assert [read_stack(image, (x, 30, x + 200, 320)) for x in (82, 438)] == [goal.pyramids for goal in goals]
    assert cards.name == "goals.png"


@pytest.mark.parametrize("goals", list(zip(GOALS[:5], GOALS[5:], strict=True)))
def test_the_strip_of_goals_is_low_and_lights_only_a_new_card(goals):
    halves = [(0, 0, 360, 130), (360, 0, 720, 130)]
    for new in (None, 0, 1):
        strip = goals_strip(goals, say, new)
        image = opened(strip)
        assert (image.height, strip.alt) == (130, goals_picture(goals, say).alt)
        assert [read_stack(image, (x, 12, x + 140, 118)) for x in (24, 376)] == [
            goal.pyramids for goal in goals
        ]
        assert [amount(image, GLOW, box) > 5000 for box in halves] == [new == 0, new == 1]


def test_alt_text_lists_each_stack_from_the_bottom_up():
    state = twinwin_with(A1=[PYRAMIDS[0], PYRAMIDS[10], PYRAMIDS[8]], B2=[PYRAMIDS[14]])
    assert picture(state).alt == "A1: large red, medium blue, small green; B2: small black"
    assert goals_picture((GOALS[0], GOALS[7]), say).alt == "Goals: red tree, blue nest"


def test_one_move_made_twice_is_told_from_one_made_once():
    start = twinwin_start()
    once = TWIN_WIN.apply(start, start.turn, Move("A1", "B1")).state
    twice = TWIN_WIN.apply(once, start.turn, Move("A1", "B1")).state
    box = square(arrow_centre(rows_of(start), Move("A1", "B1")), 18)
    assert not same(opened(picture(once)).crop(box), opened(picture(twice)).crop(box))
