"""At 360×667, the board, what is asked, the clock and the controls are on screen together.

Messages have the preview page's own measures. One demo serves all these tests.
"""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bot.engines.triovision.search import shortest_win, winnable
from support import alt_text
from support.demo_browser import (
    VIEWERS,
    answered,
    button,
    from_menu,
    messages,
    needs_chromium,
    opened,
    places,
    press,
    run,
    view_as,
)
from tests.demo.process import ForkedDemo

pytestmark = needs_chromium

MEASURE = Path(__file__).with_name("measure.js").read_text(encoding="utf-8")
ONE_ROW = 33
"""A row of buttons is higher if it wraps, or if a label does."""


@pytest.fixture(scope="module")
def phone(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    with ForkedDemo(folder, folder) as demo, opened(browser, demo) as page:
        run(page, "/settings")
        press(page, "Slower clocks: off")  # So that a busy machine loses no turn.
        press(page, "Threads: off")  # A chat without history is quick to draw.
        press(page, "Dismiss")
        from_menu(page, "Close table")
        yield page


@pytest.fixture
def page(phone):
    go_to_channel(phone)
    return phone


def go_to_channel(page):
    with answered(page):
        places(page).select_option(index=0)


def measure(page, words):
    measured = page.wait_for_function(MEASURE, arg=words).json_value()
    rows = [each for each in measured["parts"] if each["kind"] == "buttons"]
    assert [each["text"] for each in rows if each["bottom"] - each["top"] > ONE_ROW] == []
    return measured["parts"], measured["window"]


def assert_on_screen(page, asks, clock=None, controls=()):
    """With the chat at its foot, as it is when a message arrives."""
    parts, window = measure(page, asks or controls[0])
    seen = [each for each in parts if each["top"] >= 0 and each["bottom"] <= window]
    assert [each for each in parts if each["kind"] == "picture"][-1] in seen, parts
    assert not asks or any(asks in each["text"] and (clock or "") in each["text"] for each in seen), parts
    labels = [label for each in seen for label in each["text"].split("|")]
    assert [name for name in controls if not any(label.endswith(name) for label in labels)] == []


def seat_people(page, line, count):
    run(page, line)
    host = page.get_by_label("Viewing as").locator("option:checked").text_content()
    for name in [each for each in VIEWERS if each != host][: count - 1]:
        view_as(page, name)
        press(page, "Join")
    press(page, "Start")


def last_alts(page):
    parts, _ = measure(page, "")
    return "; ".join(each["text"] for each in parts if each["kind"] == "picture")


TWIN_WIN_CONTROLS = ["Goals", "Claim", "Swap", "Undo", "A1→B1", "B2→B3", "B3→A3"]
PAD = [column + row for row in "1234" for column in "ABCD"]


@pytest.mark.parametrize(("pace", "people"), [("live", 3), ("blitz", 2)])
def test_twin_win_and_its_goals_under_the_board(page, pace, people):
    seat_people(page, f"/twinwin start pace:{pace}", people)
    assert_on_screen(page, "to play", "time runs out", TWIN_WIN_CONTROLS)

    for _ in range(2):
        press(page, "Goals")
    expect(page.get_by_role("img", name="Goals: ")).to_have_count(1)
    expect(page.get_by_role("img", name="Goals: ")).to_be_in_viewport(ratio=1)
    parts, _ = measure(page, "to play")
    (board,) = [each for each in parts if each["kind"] == "picture"]
    heading = (board["bottom"] - board["top"]) * 72 / 608
    assert board["top"] + heading >= 0, "the goals push spaces of the board off the screen"
    press(page, "Dismiss")


def test_twin_win_at_relaxed_pace_with_its_reminder_under_it(page):
    seat_people(page, "/twinwin start pace:relaxed", 2)
    expect(messages(page).last).to_contain_text("it is your turn in Twin Win. It passes in 24 hours")
    assert_on_screen(page, None, controls=TWIN_WIN_CONTROLS)
    expect(messages(page).last).to_be_in_viewport(ratio=1)


def test_classic_with_six_seats(page):
    seat_people(page, "/triovision start mode:classic", 6)
    cards = [str(number) for number in range(1, 13)]
    assert_on_screen(page, "Press its number", controls=[*cards, "Stop", "Dead end"])
    press(page, "Stop")
    assert_on_screen(page, "Name your card", "Time runs out", cards)
    press(page, "12")
    assert_on_screen(page, "Tap the piece", "Time runs out", PAD)


def test_solo_with_both_hints(page):
    run(page, "/triovision start mode:solo")
    press(page, "Hint")
    press(page, "Hint")
    assert_on_screen(page, "Press its number", controls=["1", "12", "Dead end", "Hint"])
    press(page, "1")
    assert_on_screen(page, "Tap the piece", controls=[*PAD, "Back"])


def assert_each_hand_has_a_screen(page, seats, words, in_each):
    """From each picture of hands to the next lie its menus and `in_each`, within the window's height."""
    parts, window = measure(page, words)
    starts = [
        index for index, each in enumerate(parts) if each["kind"] == "picture" and "Card " in each["text"]
    ]
    numbers, menus = [], []
    for start, end in zip(starts, [*starts[1:], len(parts)], strict=True):
        picture, *rest = parts[start:end]
        assert rest[-1]["bottom"] - picture["top"] <= window, parts[start:end]
        assert all(any(text in each["text"] for each in rest) for text in in_each)
        numbers += re.findall(r"Card (\d+)", picture["text"])
        menus.append(sum(each["kind"] == "menu" for each in rest))
    assert numbers == [str(number) for number in range(1, 10 * seats + 1)]
    assert menus == [2] * (seats // 2)


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_dashing(page, seats):
    stealable = []
    while not stealable:  # Nearly every deal lets the last seat, who is viewing, steal a card.
        go_to_channel(page)
        seat_people(page, "/triovision start mode:dashing", seats)
        board, cards = alt_text.pieces_and_cards(last_alts(page))
        stealable = [number for number in winnable(board, cards) if number <= 10 * (seats - 1)]
    assert_each_hand_has_a_screen(page, seats, "Can one move build a card", ["Stop"])
    press(page, "Stop")
    assert_each_hand_has_a_screen(page, seats, "Name your card", ["Name your card", "Time runs out"])

    number = stealable[0]
    run(page, f"/stop card:{number}")
    assert_on_screen(page, "Tap the piece", "Time runs out", PAD)
    (move,) = shortest_win(board, cards[number])
    run(page, f"/stop move:{move}")
    gifts = [f"Give {each}" for each in range(10 * seats - 9, 10 * seats + 1)]
    assert_on_screen(page, "choose a card to give", "Your lowest number goes", gifts)


def test_the_daily(page):
    run(page, "/daily")
    assert_on_screen(page, "Press its number", controls=["1", "10", "Dead end", "Hint"])
    press(page, "Dismiss")


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        ("Twin Win", [("Bring the small red", ["A1→B1", "B1→B2"]), ("Finish your red tree", ["B1→C1"])]),
        ("Triovision", [("Press 1 for the card", ["1", "D2", "B2"]), ("Win the card", ["1"])]),
    ],
)
def test_the_tutorials(page, game, steps):
    run(page, "/tutorial")
    press(page, f"{game} tutorial")
    for task, labels in steps:
        for label in labels:
            parts, window = measure(page, task)
            asks = next(each for each in parts if task in each["text"])
            assert asks["bottom"] - 44 >= 0, "the task's last two lines are off the screen"
            assert parts[-1]["bottom"] <= window
            press(page, re.compile(f"(^|[^\\w→]){label}$"))
        if button(page, "Next").count():
            press(page, "Next")
