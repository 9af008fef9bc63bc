"""Every screen, in the longest language, at 360×640 and 667×360.

The line that says what to do is in view together with the message's pictures and controls, except those that
a test names. No row of buttons wraps. Upright, messages have the preview page's own measures; on its side,
the demo lays pictures beside the rest, which Discord does not. One demo serves all these tests.
"""

import re

import pytest
from playwright.sync_api import expect

from bot.engines.triovision.search import shortest_win, winnable
from bot.engines.twinwin.board import GOALS
from support import alt_text
from support.demo_browser import (
    PHONE,
    VIEWERS,
    answered,
    from_menu,
    messages,
    needs_chromium,
    opened,
    places,
    run,
    view_as,
)
from support.triovision.answers import right_call
from tests.demo.phone import LONGEST, Phone, in_english, line, pattern, say
from tests.demo.process import ForkedDemo

pytestmark = needs_chromium

ABOVE_THE_BOARD = ("offer-draw", "resign", "hint", "play-live")
"""A table's seldom-used buttons, for which a player may have to scroll."""
WITH_CLAIMS = (*ABOVE_THE_BOARD, "goals", "claim", "not-mine")
HEADING, FIRST_ROW = 27, 97
"""How far down Twin Win's board these end, in pixels."""
GOAL_CARDS = f"img[alt^='{say('alt-goals', goals='')}']"
TO_PLAY = line("twinwin-to-move", actions=2)
TURN_CLOCK = line("twinwin-timing")
CALL_CLOCK = line("triovision-time-left")
TAP_A_PIECE = line("triovision-tap-piece")
SOLO_PROMPT = line("triovision-prompt", mode="solo")
DISMISS = say("demo-dismiss")


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    with ForkedDemo(folder, folder) as demo, opened(browser, demo, LONGEST) as page:
        page.evaluate("document.body.style.opacity = 0")  # Measuring needs no painting, which is costly.
        run(page, "/settings")
        # So that a busy machine loses no turn, and since a chat without history is quick to draw.
        Phone(page).press("slow-clocks", "threads", DISMISS, state="off")
        from_menu(page, say("demo-close-table"))
        yield page


@pytest.fixture
def phone(page):
    go_to_channel(page)
    if viewer(page) != "Fox":
        view_as(page, "Fox")
    return Phone(page)


def go_to_channel(page):
    if places(page).evaluate("picker => picker.selectedIndex"):
        with answered(page):
            places(page).select_option(index=0)


def viewer(page):
    return page.locator("#viewer-picker option:checked").text_content()


def join(phone, count):
    """Fills the viewer's lobby up to `count` seats."""
    host = viewer(phone.page)
    for name in [each for each in VIEWERS if each != host][: count - 1]:
        view_as(phone.page, name)
        phone.press("join")


def view_as_mover(phone):
    turn = messages(phone.page).locator("strong", has=phone.page.locator(".mention")).last
    if (name := turn.locator(".mention").text_content().removeprefix("@")) != viewer(phone.page):
        view_as(phone.page, name)


def own_goals(phone):
    phone.press("goals")
    alt = phone.page.locator(GOAL_CARDS).get_attribute("alt")
    return alt_text.goals(in_english(alt))


def answer(phone, prompt):
    return right_call(*alt_text.pieces_and_cards(phone.alt_text(prompt)))


def resign(phone):
    phone.press("resign", "resign")


def from_last_picture(parts):
    last = max(index for index, each in enumerate(parts) if each.kind == "picture")
    return [each for index, each in enumerate(parts) if index >= last or each.kind == "line"]


def test_the_command_bar_with_every_command(phone):
    assert {"/daily", "/twinwin start", "/moderate void"} < set(phone.types_every_command())
    assert phone.faults == []


# Private tables come first, while the channel has no history to draw.


def test_the_daily_to_its_end(phone):
    run(phone.page, "/daily")
    phone.sees("daily", SOLO_PROMPT, but=["play-live"])
    for _ in range(10):
        call = answer(phone, SOLO_PROMPT)
        moves = ", ".join(map(str, call.moves))
        run(phone.page, f"/{'deadend' if call.dead_end else 'stop'} card:{call.card} move:{moves}")
    phone.sees("ending", line("daily-finished"), line("daily-next"), but=["picture"])
    phone.press(DISMISS)
    assert phone.faults == []


def taps(call):
    spaces = [space for move in call.moves for space in (move.source, move.target)]
    return [*["dead-end"] * call.dead_end, str(call.card), *spaces]


def learn(phone, game, steps, solve):
    """`solve` gives the buttons for a step and its task."""
    run(phone.page, "/tutorial")
    phone.sees("choice", line("tutorial-choose"), may_wrap=True)
    phone.press(f"{game}-lesson")
    for step in range(1, steps + 1):
        task = pattern(say(f"lesson-{game}-{step}").rpartition("\n")[2])
        for name in solve(step, task):
            phone.sees(f"step {step}", task, needed=from_last_picture)
            phone.press(name)
        phone.sees(f"step {step} done", line(f"lesson-{game}-{step}-done"), but=["picture"])
        phone.press("next" if step < steps else "finish")
    phone.sees("end", line(f"lesson-{game}-end"))
    phone.press(DISMISS, DISMISS)


def test_the_twin_win_tutorial(phone):
    def solve(step, _):
        yield from ["A1→B1 B1→B2", "B1→C1", "A2→B2 B3→B2", "swap", "claim"][step - 1].split()
        if step == 4:
            phone.sees("swap", line("twinwin-choose-swap"), may_wrap=True)
            phone.press("swap-goal", goal=say("goal", colour="red", shape="tree"))

    learn(phone, "twinwin", 5, solve)
    assert phone.faults == []


def test_the_triovision_tutorial(phone):
    learn(phone, "triovision", 4, lambda _, task: taps(answer(phone, task)))
    assert phone.faults == []


@pytest.mark.parametrize("kind", ["build", "defend"])
def test_the_puzzles(phone, kind):
    run(phone.page, f"/puzzle kind:{kind}")
    phone.press("hint")
    phone.sees(
        "puzzle", line(f"puzzle-{kind}"), line("puzzle-hint"), cropped=FIRST_ROW, needed=from_last_picture
    )
    phone.press("give-up")
    phone.sees("solution", line(f"puzzle-{kind}-solution"))
    phone.press(DISMISS)
    assert phone.faults == []


def test_twin_win_with_three_seats_and_its_notes(phone):
    run(phone.page, "/twinwin start")
    phone.sees("lobby", line("lobby-short"))
    join(phone, 3)
    view_as(phone.page, "Fox")
    phone.sees("full lobby", line("lobby-full"))
    phone.press("start")
    phone.sees("first turn", TO_PLAY, TURN_CLOCK, but=ABOVE_THE_BOARD)

    view_as_mover(phone)
    phone.press("goals", "goals")
    goals = phone.page.locator(GOAL_CARDS)
    expect(goals).to_have_count(1)
    expect(goals).to_be_in_viewport(ratio=1)
    phone.sees_upright("under the goals", TO_PLAY, TURN_CLOCK, but=WITH_CLAIMS, cropped=FIRST_ROW)
    phone.press("swap")
    phone.sees("swap", line("twinwin-choose-swap"), may_wrap=True)
    phone.press(DISMISS, "resign")
    phone.sees("resign question", line("resign-question-rated"))
    assert phone.faults == []


def test_twin_win_from_a_draw_offer_and_a_pause_to_its_review(phone):
    run(phone.page, "/twinwin start pace:blitz opponent:@Owl")
    phone.sees("invitation", line("lobby-invited"))
    join(phone, 2)
    held = own_goals(phone)
    view_as(phone.page, "Fox")
    held += own_goals(phone)
    phone.press(DISMISS, "offer-draw")
    offer = line("twinwin-offers-draw", agreed=1)
    phone.sees("draw offer", TO_PLAY, TURN_CLOCK, offer, but=WITH_CLAIMS, cropped=HEADING)

    board = alt_text.stacks(phone.alt_text(TO_PLAY))
    for move in min((alt_text.way_to(goal, board) for goal in GOALS if goal not in held), key=len):
        view_as_mover(phone)
        run(phone.page, f"/twinwin move move:{move}")
        if re.search(line("twinwin-paused"), messages(phone.page).last.text_content()):
            break  # Another formation may stand on the way.
    phone.sees("pause", line("twinwin-paused"), but=ABOVE_THE_BOARD)

    resign(phone)
    phone.press(DISMISS)
    phone.sees("ending", line("winner"), line("departure-resigned"), cropped=HEADING)
    phone.press("replay")
    phone.sees("replay", say("button-share"))
    phone.press(DISMISS, "review")
    phone.sees("review", line("review-no-mistake"))
    assert phone.faults == []


def test_twin_win_at_relaxed_pace_with_its_reminder_under_it(phone):
    run(phone.page, "/twinwin start pace:relaxed opponent:@Owl")
    join(phone, 2)
    for _ in range(2):  # From then on, the host's notice of the acceptance has gone.
        view_as_mover(phone)
        for _ in range(2):
            phone.press("swap")
            with answered(phone.page):
                messages(phone.page).filter(has=phone.page.locator(GOAL_CARDS)).locator(
                    ".component-button"
                ).first.click()
            phone.press(DISMISS)
    expect(messages(phone.page).filter(has_text=re.compile(line("notice-time-runs-out")))).to_have_count(1)
    phone.sees("reminder", line("notice-time-runs-out"))
    phone.sees_upright("relaxed turn", TO_PLAY, TURN_CLOCK, but=WITH_CLAIMS, cropped=HEADING)
    assert phone.faults == []


def test_classic_with_six_seats(phone):
    run(phone.page, "/triovision start mode:classic")
    join(phone, 6)
    phone.sees("lobby of six", line("lobby-full"))
    phone.press("start")
    phone.sees("search", line("triovision-prompt", mode="classic"), but=ABOVE_THE_BOARD)
    phone.press("stop")
    phone.sees("Stop", line("triovision-name-after-stop"), CALL_CLOCK, but=ABOVE_THE_BOARD)
    phone.press("12")
    phone.sees("pad", TAP_A_PIECE, CALL_CLOCK, but=ABOVE_THE_BOARD)
    assert phone.faults == []


def test_solo_with_both_hints_to_its_review(phone):
    run(phone.page, "/triovision start mode:solo cards:1")
    *opening, last_tap = taps(answer(phone, SOLO_PROMPT))
    phone.press("hint", "hint")
    phone.sees("hints", SOLO_PROMPT, line("triovision-hint-piece"), but=["play-live"])
    phone.press(*opening)
    phone.sees("pad", line("triovision-tap-space"), but=["play-live"])
    phone.press(last_tap)
    phone.sees("ending", line("winner"), line("triovision-time"))
    phone.press("review")
    phone.sees("review", line("review-time"))
    assert phone.faults == []


def assert_each_hand_has_a_screen(phone, seats, *lines):
    """Hands are scrolled between. From each picture to the next lie its menus, within the window's height."""
    for _ in phone.both_ways():
        parts, chat = phone.look("hands", lines, but=["picture", "button", "menu"])
        starts = [
            index
            for index, each in enumerate(parts)
            if "Card " in in_english(each.text) and each.kind == "picture"
        ]
        numbers, menus = [], []
        for start, end in zip(starts, [*starts[1:], len(parts)], strict=True):
            hands = parts[start:end]
            assert max(each.bottom for each in hands) - min(each.top for each in hands) <= chat.bottom, hands
            numbers += re.findall(r"Card (\d+)", in_english(hands[0].text))
            menus.append(sum(each.kind == "menu" for each in hands))
        assert numbers == [str(number) for number in range(1, 10 * seats + 1)]
        assert menus == [2] * (seats // 2)


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_dashing(phone, seats):
    prompt, stealable = line("triovision-prompt", mode="dashing"), []
    while not stealable:  # Nearly every deal lets the last seat, who is viewing, steal a card.
        go_to_channel(phone.page)
        run(phone.page, "/triovision start mode:dashing")
        join(phone, seats)
        phone.press("start")
        board, cards = alt_text.pieces_and_cards(phone.alt_text(prompt))
        stealable = [number for number in winnable(board, cards) if number <= 10 * (seats - 1)]
    stops = phone.page.locator("button", has_text=say("button-stop"))
    expect(stops).to_have_count(seats // 2)
    assert_each_hand_has_a_screen(phone, seats, prompt)
    phone.press("stop")
    for each in (line("triovision-name-after-stop"), CALL_CLOCK):
        assert len(re.findall(each, messages(phone.page).last.text_content())) == seats // 2
    assert_each_hand_has_a_screen(phone, seats, line("triovision-name-after-stop"), CALL_CLOCK)

    number = stealable[0]
    run(phone.page, f"/stop card:{number}")
    phone.sees("pad", TAP_A_PIECE, CALL_CLOCK, but=ABOVE_THE_BOARD)
    (move,) = shortest_win(board, cards[number])
    run(phone.page, f"/stop move:{move}")
    phone.sees("gift", line("triovision-give"), needed=from_last_picture)
    assert phone.faults == []


def test_a_tournament(phone):
    run(phone.page, "/tournament start game:twinwin")
    phone.press("join", DISMISS)
    join(phone, 2)
    view_as(phone.page, "Fox")
    phone.sees("sign-up", line("tournament-rules-arena"))
    phone.press("start")
    run(phone.page, "/tournament standings")
    phone.sees("standings", line("tournament-pairing-ends"))
    phone.press(DISMISS)
    with answered(phone.page):
        places(phone.page).select_option(label="#" + say("tournament-thread", number=1))
    phone.sees("table", TO_PLAY, line("twinwin-timing", turn=1), but=ABOVE_THE_BOARD)
    run(phone.page, "/tournament stop")
    resign(phone)
    phone.press(DISMISS, DISMISS)
    phone.sees("ending", line("tournament-earned"), cropped=FIRST_ROW)
    go_to_channel(phone.page)
    phone.sees("podium", line("tournament-podium"))
    assert phone.faults == []


def test_a_league(phone):
    run(phone.page, f"/tournament start game:twinwin format:swiss days:7 role:{say('demo-champion')}")
    phone.press("join", DISMISS)
    join(phone, 2)
    from_menu(phone.page, say("demo-skip-to-event"))
    with answered(phone.page):
        places(phone.page).select_option(label="#" + say("tournament-thread", number=1) + " •")
    phone.press("ready", DISMISS)
    phone.sees_upright("pairing", line("pairing-pressed"))
    from_menu(phone.page, say("demo-skip-to-event"))
    go_to_channel(phone.page)
    phone.press("standings")
    phone.sees_upright("cross-table", line("tournament-over"), line("tournament-legend"))
    assert phone.faults == []


def test_the_pages_to_read(phone):
    """These may be longer than a screen, so only their ends and widths are held."""
    run(phone.page, "/twinwin start")  # For `/games` to list.
    for command, says in {
        "help": "button-privacy",
        "stats": "stats-title",
        "leaderboard": "leaderboard-title",
        "history": "history-title",
        "games": "games-own",
        "settings": "settings-footnote",
        "preferences": "preferences-days-left",
        "forgetme": "forget-question",
    }.items():
        run(phone.page, f"/{command}")
        phone.sees(command, line(says), needed=lambda parts: parts[-1:])
        phone.press(DISMISS)
    from_menu(phone.page, say("demo-close-table"))
    assert phone.faults == []


def test_privacy_and_the_download(phone):
    run(phone.page, "/help")
    phone.press("privacy")
    phone.sees("privacy", line("button-download-data"), needed=lambda parts: parts[-1:])
    phone.press("download-data")
    phone.sees("download", line("export-ready"))
    phone.press(DISMISS, DISMISS, DISMISS)
    assert phone.faults == []


def test_play_and_its_games(phone):
    run(phone.page, "/play")
    phone.sees("play", line("play-start"), needed=lambda parts: parts[-8:])
    for game, says in (("Twin Win", "play-twinwin-relaxed"), ("Triovision", "play-triovision-duel")):
        phone.page.set_viewport_size(PHONE)
        messages(phone.page).last.get_by_role("button", name=game, exact=True).click()
        phone.sees_upright(game, line(says))
        phone.press("back")
    phone.press(DISMISS)
    assert phone.faults == []


def test_a_duel_from_its_challenge_to_its_result(phone):
    phone.page.locator(".session-menu summary").click()
    with answered(phone.page):
        phone.page.locator("#demo-challenge").select_option(label="Owl")
    phone.sees("challenge", line("challenge-apart"))
    phone.press(DISMISS)
    run(phone.page, "/triovision start opponent:@Owl cards:1")
    phone.sees("duel", line("duel-ends"))
    for name in ("Owl", "Fox"):
        view_as(phone.page, name)
        phone.press("play")
        call = answer(phone, SOLO_PROMPT)
        moves = ", ".join(map(str, call.moves))
        run(phone.page, f"/{'deadend' if call.dead_end else 'stop'} card:{call.card} move:{moves}")
        phone.sees("attempt", line("duel-attempt-finished"), but=["picture"])
    phone.press("result")
    phone.sees("result", line("duel-key"))
    phone.press(DISMISS, DISMISS)
    assert phone.faults == []
