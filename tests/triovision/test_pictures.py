import re
from dataclasses import replace
from itertools import groupby

import pytest

from bot.engines.protocol import Ending
from bot.engines.triovision.board import SPACES, TRIPLES, Card, Side, move_piece, pieces
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.lesson import TRIOVISION_LESSON
from bot.engines.triovision.state import AskHint, Call, Deed, FaceUp, Hint, Mode, Tap
from bot.render.chips import ChipStyle, chip
from bot.render.palette import BLUSH, GLOW, GOLD, INK
from bot.triovision.pictures import hands as hand_layout
from bot.triovision.pictures.board import cell_centre
from bot.triovision.pictures.cards import ENLARGED, IN_HAND, ON_TABLE
from bot.triovision.pictures.hands import card_corner, hand_pictures, paired_hands
from bot.triovision.pictures.table import (
    BOARD_CORNER,
    CARD_CORNERS,
    CHIP_STEP,
    CHIP_WIDTH,
    MARGIN,
    frame,
    table_picture,
)
from bot.words.catalogue import catalogue
from support import scenes
from support.scenes import act, triovision_game, triovision_start, winning_call
from tests.render.reading import amount, opened, read_board, read_card, read_piece, same, square

say = catalogue()


def picture(state):
    return table_picture(TRIOVISION.view(state, None), say)


def hands(state):
    return hand_pictures(TRIOVISION.view(state, None), say)


def centre(space):
    return tuple(corner + offset for corner, offset in zip(BOARD_CORNER, cell_centre(space), strict=True))


def spaces_in(image, colour):
    return {space for space in SPACES if amount(image, colour, square(centre(space), 34)) > 400}


def lit_cards(image):
    boxes = [(x, y, x + ON_TABLE.size[0], y + 30) for x, y in CARD_CORNERS]
    return [number for number, box in enumerate(boxes, 1) if amount(image, GOLD, box) > 1000]


def shows_chips(image, chips):
    return all(
        same(image.crop((x, MARGIN, x + CHIP_WIDTH, MARGIN + sprite.height)), sprite.convert("RGB"))
        for place, (label, standing, score) in enumerate(chips)
        for x, sprite in [(MARGIN + place * CHIP_STEP, chip(label, standing, CHIP_WIDTH, score))]
    )


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.SOLO])
def test_board_and_cards_of_a_game_read_back_from_the_pixels(mode):
    for state in triovision_game(5, mode, seats=1)[::4]:
        image = opened(picture(state))
        assert read_board(image, BOARD_CORNER) == state.board
        read = {number: read_card(image, corner, ON_TABLE) for number, corner in enumerate(CARD_CORNERS, 1)}
        assert {n: card for n, card in read.items() if card} == {c.number: c.card for c in state.cards}


@pytest.mark.parametrize("side", Side)
def test_every_card_reads_back_and_never_as_its_mirror_image(side):
    cards = tuple(FaceUp(number, Card(letters, side), 0) for number, letters in enumerate(TRIPLES, 1))
    read = [
        read_card(image, card_corner(place), IN_HAND)
        for hand in hands(replace(triovision_start(Mode.DASHING), cards=cards))
        for image in [opened(hand.picture)]
        for place in range(len(hand.numbers))
    ]
    assert read == [face_up.card for face_up in cards]


def test_named_card_is_lit_and_enlarged_and_the_picked_piece_marked():
    state = triovision_start()
    call = winning_call(state)
    image = opened(picture(act(state, 1, Call(card=call.card), Tap(call.moves[0].source))))
    assert lit_cards(image) == [call.card]
    assert read_card(image, (430, 101), ENLARGED) == state.cards[call.card - 1].card
    assert spaces_in(image, GOLD) == {call.moves[0].source}
    assert shows_chips(image, [("P1", ChipStyle.WAITING, 0), ("P2", ChipStyle.ACTIVE, 0)])


def test_moves_made_so_far_in_a_dead_end_show():
    state, call = scenes.three_move_dead_end()
    first, second, _ = call.moves
    image = opened(picture(act(state, 0, replace(call, moves=(first, second)))))
    board = move_piece(move_piece(state.board, first), second)
    assert read_board(image, BOARD_CORNER) == board
    vacated = {first.source, second.source} - set(pieces(board))
    assert vacated
    assert all(amount(image, INK, square(centre(space), 11)) > 100 for space in vacated)


def test_a_win_outlines_the_three_pieces_and_shows_the_move_and_the_card():
    state = triovision_game(2)[20]
    (won,) = state.last
    image = opened(picture(state))
    assert spaces_in(image, GLOW) == set(won.spaces)
    assert amount(image, INK, square(centre(won.moves[0].source), 11)) > 100
    assert read_card(image, (430, 170), ENLARGED) == won.card.card


def test_a_mirror_image_is_outlined_and_shown_beside_the_card():
    state = scenes.triovision_miss(Deed.MIRRORED)
    (miss,) = state.last
    image = opened(picture(state))
    assert spaces_in(image, BLUSH) == set(miss.spaces)
    assert [read_card(image, (x, 208), IN_HAND) for x in (395, 567)] == [
        miss.card.card,
        miss.card.card.mirrored,
    ]


def test_a_miss_shows_a_small_piece_where_it_was_put_on_the_board_as_it_was():
    state = scenes.triovision_miss(Deed.MISSED)
    (move,) = state.last[0].moves
    image = opened(picture(state))
    assert read_board(image, BOARD_CORNER) == state.board
    assert read_piece(image, centre(move.target), 17) == pieces(state.board)[move.source]


def test_a_fresh_miss_is_explained_although_a_hint_stands():
    state = scenes.triovision_miss(Deed.MIRRORED)
    image = opened(picture(replace(state, hint=Hint(5, dead_end=False))))
    assert lit_cards(image) == [5]
    assert read_card(image, (567, 208), IN_HAND) == state.last[0].card.card.mirrored


def test_hints_mark_the_card_and_then_the_piece():
    first = act(triovision_start(Mode.SOLO, seats=1), 0, AskHint())
    second = act(first, 0, AskHint())
    assert lit_cards(opened(picture(first))) == [first.hint.card]
    assert spaces_in(opened(picture(first)), GOLD) == set()
    assert spaces_in(opened(picture(second)), GOLD) == {second.hint.piece}


def test_scores_show_those_present_when_many_have_left():
    image = opened(picture(scenes.crowded_table()))
    assert shows_chips(image, [(f"P{seat + 1}", ChipStyle.WAITING, seat) for seat in range(18, 24)])


def test_dashing_table_has_the_board_the_named_card_and_the_cards_left():
    state = act(scenes.dashing_with_hands(27, 3), 1, Call(card=7))
    image = opened(picture(state))
    assert read_board(image, BOARD_CORNER) == state.board
    assert read_card(image, (430, 101), ENLARGED) == state.cards[6].card
    assert shows_chips(image, [("P1", ChipStyle.WAITING, 27), ("P2", ChipStyle.ACTIVE, 3)])
    assert re.findall(r"Card (\d+)", picture(state).alt) == ["7"]


@pytest.mark.parametrize(
    ("sizes", "seats_by_picture"),
    [
        ((10, 10), [[0, 1]]),
        ((19, 1), [[0, 1]]),
        ((4, 16), [[0, 1]]),
        ((10,) * 6, [[0, 1], [2, 3], [4, 5]]),
        ((16, 16, 3), [[0], [1, 2]]),
        ((27, 3), [[0], [0, 1]]),
    ],
)
def test_every_dashing_card_is_in_one_picture_with_the_board(sizes, seats_by_picture):
    state = scenes.dashing_with_hands(*sizes)
    paired, read = paired_hands(TRIOVISION.view(state, None), say), []
    for each, parts in paired:
        image = opened(each)
        assert read_board(image, hand_layout.BOARD_CORNER) == state.board
        assert image.height < 1000
        read += [read_card(image, corner, IN_HAND) for corner in hand_layout.card_corners(parts)]
    assert read == [face_up.card for face_up in state.cards]
    assert [[part.seat for part in parts] for _, parts in paired] == seats_by_picture


def test_cards_lie_in_the_rows_and_the_order_of_their_buttons():
    assert list(CARD_CORNERS) == sorted(CARD_CORNERS, key=lambda corner: corner[::-1])
    assert [len(list(row)) for _, row in groupby(CARD_CORNERS, key=lambda corner: corner[1])] == [4, 4, 4]


def test_large_hands_are_split_and_small_ones_are_low():
    split = hands(scenes.dashing_with_hands(45, 0, 4))
    assert [(hand.seat, hand.numbers) for hand in split] == [
        (0, tuple(range(1, 21))),
        (0, tuple(range(21, 41))),
        (0, tuple(range(41, 46))),
        (2, tuple(range(46, 50))),
    ]
    assert len({hand.picture.name for hand in split} | {picture(triovision_start()).name}) == 5
    assert opened(split[-1].picture).height < 410


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.DASHING])
def test_the_picture_keeps_its_size_so_that_buttons_stay_put(mode):
    game = triovision_game(1, mode)
    states = [*game[:3], game[-1], act(game[0], 0, Call()), act(game[0], 0, Call(card=3))]
    states += [act(game[0], 0, Call(dead_end=True)), replace(game[0], ending=Ending.ABANDONED)]
    states += [replace(game[0], hint=Hint(None, dead_end=True))]
    assert len({opened(picture(state)).size for state in states}) == 1
    assert len({picture(state).draw() for state in states}) == len(states)


def test_a_finished_exercise_says_solved_and_not_game_over():
    asked = []

    def say(message_id, **arguments):
        asked.append(message_id)
        return catalogue()(message_id, **arguments)

    state = TRIOVISION_LESSON.setup(0, [False], None).inner
    frame(TRIOVISION.view(act(state, 0, winning_call(state)), None), say)
    assert ("picture-solved" in asked, {"picture-game-over", "picture-wins"} & set(asked)) == (True, set())


def test_alt_text_lists_pieces_and_then_cards():
    cards = (FaceUp(7, Card("RBY", Side.LEFT), 0), FaceUp(9, Card("GGR", Side.RIGHT), 0))
    words = "Card 7: red, blue, yellow to the left; Card 9: green, green, red to the right"
    board = "B1: green; C1: green; A2: red; D2: yellow; A3: red; D3: yellow; B4: blue; C4: blue"
    assert picture(replace(triovision_start(), cards=cards)).alt == f"{board}; {words}"
    assert [hand.picture.alt for hand in hands(replace(triovision_start(Mode.DASHING), cards=cards))] == [
        words
    ]
