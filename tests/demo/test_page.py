import re

import pytest
from playwright.sync_api import expect

from bot.render.icons import SIDE
from support.demo_browser import (
    answered,
    button,
    command_bar,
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


@pytest.fixture
def demo(tmp_path, scratch):
    with ForkedDemo(tmp_path, scratch) as demo:
        yield demo


@pytest.fixture
def page(browser, demo):
    with opened(browser, demo) as page:
        requested = []
        page.on("request", lambda request: requested.append(request.url.removeprefix("blob:")))
        yield page
    assert [each for each in requested if not each.startswith("http://127.0.0.1:")] == []


def wait_for(table, text):
    """False if the deal has brought a formation first."""
    expect(table).to_contain_text(re.compile(f"{text}|stands!|Rematch"))
    return not re.search("stands!|Rematch", table.inner_text())


def computer_answers_a_turn(table):
    moves = table.get_by_role("button", name=re.compile("→"), disabled=False)
    for actions_left in ("2 actions", "one more action"):
        if not wait_for(table, f"@Fox to play: {actions_left}"):
            return False
        moves.first.click()
    return wait_for(table, "Computer P2: .*@Fox to play: 2 actions")


def test_first_visit_plays_both_games_against_the_computer(demo, page, scratch):
    table = messages(page).nth(1)  # After the welcome.
    expect(table.get_by_role("img", name=re.compile("B2: |C1: "))).to_be_in_viewport()
    expect(table).to_contain_text("@Fox to play: 2 actionsThe clock waits for your first move")

    expect(table.locator(".button-emoji img").first).to_have_js_property("naturalWidth", SIDE)

    places(page).select_option(label="Your DMs •")
    expect(page.get_by_role("img", name="Goals: ")).to_be_in_viewport()
    press(page, "Claim")
    expect(messages(page).last).to_contain_text("Neither of your goals stands")
    page.get_by_role("link", name="To the table").click()
    expect(button(table, "Goals")).to_be_in_viewport()

    while not computer_answers_a_turn(table):
        table = messages(page).nth(messages(page).count())
        button(page, "Twin Win").click()

    button(page, "Triovision").click()
    expect(page.get_by_role("img", name="Card 12: ")).to_be_in_viewport()
    expect(messages(page).last).to_contain_text("7 cards to go")

    button(page, "Stop").click()
    expect(page.get_by_text(re.compile("^in [123] seconds?$"))).to_be_visible()

    page.get_by_text("More", exact=True).click()
    button(page, "End the demo").click()
    status, errors = demo.ending()
    assert status == 0
    assert "Traceback" not in errors
    assert not list(scratch.iterdir())


def test_a_failed_press_says_so_and_one_on_a_page_that_is_behind_gets_the_bots_answer(page):
    failed = button(page, "That did not go through. Try again.")
    page.route("**/api/action", lambda request: request.abort())
    for attempt in (
        button(page, "Goals").click,
        lambda: page.get_by_label("Viewing as").select_option(label="Owl"),
    ):
        attempt()
        failed.click()
    page.unroute("**/api/action")
    run(page, "/board text:True")
    expect(messages(page).last).to_contain_text("Goals: ")
    run(page, "/help")
    expect(messages(page).last).to_contain_text("You hold two secret goals")

    page.route("**/api/state", lambda request: request.abort())
    page.get_by_text("More", exact=True).click()
    for name in ("Close table", "Swap"):
        with page.expect_response("**/api/action"):
            button(page, name).dispatch_event("click")
    page.unroute("**/api/state")

    expect(messages(page).last).to_contain_text("That game is over")


def test_the_tutorial_leads_to_a_game_and_a_game_can_be_followed_into_its_thread(page):
    run(page, "/tutorial")
    press(page, "Triovision tutorial")
    run(page, "/leave")
    press(page, "🔒 Triovision tutorial")
    press(page, "Play the computer")
    expect(messages(page).last).to_contain_text("7 cards to go")

    from_menu(page, "Close table")
    run(page, "/settings")
    press(page, "Threads: off")
    press(page, "Twin Win")
    expect(places(page).locator("option:checked")).to_have_text("#Twin Win · Fox")
    with answered(page):
        places(page).select_option(index=0)
    run(page, "/games")
    messages(page).last.get_by_role("link", name="Twin Win").click()
    expect(places(page).locator("option:checked")).to_have_text("#Twin Win · Fox")
    press(page, "Resign")
    press(page, "Resign")
    expect(messages(page).first).to_contain_text("@Fox resigned")

    with answered(page):
        places(page).select_option(index=0)
    page.get_by_text("#Twin Win · Fox", exact=True).last.click()
    expect(messages(page).first).to_contain_text("@Fox resigned")


def test_play_live_opens_the_same_game_in_a_tab_of_its_own_and_the_chat_follows(demo, page):
    press(page, "Play live")
    with page.expect_popup() as opening:
        page.get_by_role("link", name="Open the live table").click()
    live = opening.value
    expect(live.locator("#status")).to_have_text("Fox to play: 2 actions")

    button(live, re.compile("^Swap ")).first.click()

    expect(live.locator("#status")).to_contain_text(re.compile("one more action|wins"))
    expect(messages(page).nth(1)).to_contain_text(re.compile("@Fox ⚡live.*one more action|wins"))
    demo.terminate()
    assert demo.ending() == (0, "")


def test_the_command_bar_completes_runs_and_corrects_what_is_typed(page):
    line, send = command_bar(page), button(page, "Send")
    suggestions = page.get_by_role("listbox", name="Suggestions").get_by_role("option")

    line.fill("/twinwin m")
    suggestions.get_by_text("/twinwin move").click()
    expect(line).to_have_value("/twinwin move move:")
    suggestions.filter(has_text="A1→B1").click()
    with answered(page):
        send.click()
    expect(messages(page).nth(1)).to_contain_text(re.compile("one more action|stands!|wins"))

    line.fill("/stats player:@Boar")
    send.click()
    expect(page.get_by_role("alert")).to_contain_text("“player” takes one of these: @Fox, @Owl, @Bear")
    expect(line).to_have_value("/stats player:@Boar")
    for key in ("Backspace", "Backspace", "Backspace"):
        line.press(key)
    expect(suggestions).to_have_text(["@Bear"])
    for key in ("ArrowDown", "Enter", "Enter"):
        line.press(key)
    expect(messages(page).last).to_contain_text("Statistics for @Bear")

    line.fill("/daily")
    send.dblclick()
    expect(messages(page).last).to_contain_text("0 of 10 won")
    run(page, "good luck")
    expect(messages(page).last).to_contain_text("good luck")
    expect(messages(page)).to_have_count(5)

    line.fill("/nothing")
    line.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no such command")
    button(page, "Clear").click()
    expect(line).to_be_empty()
    expect(page.get_by_role("alert")).to_be_hidden()

    run(page, "/help")
    button(messages(page).last, "/triovision start").click()
    expect(line).to_have_value("/triovision start ")
    expect(suggestions.first).to_contain_text("mode:")

    run(page, "/tournament start game:twinwin starts_in:2")
    for name in ("Owl", "Fox"):
        view_as(page, name)
        press(page, "Join")
    expect(places(page).locator("option")).to_have_count(3)
    expect(places(page).locator("option:checked")).to_have_text("#games")
    press(page, "Start")
    button(page, re.compile("^You are mentioned in #")).click()
    expect(page.get_by_role("log")).to_contain_text("to play: 2 actions")


def test_days_can_be_skipped_across_a_restart_and_closed_dms_get_a_mention(demo, page):
    expect(messages(page).first).to_contain_text("Two board games")
    run(page, "/preferences notify:dm")
    page.locator(".session-menu summary").click()
    with answered(page):
        page.get_by_label("My DMs are closed").check()
    page.locator(".session-menu summary").click()
    run(page, "/triovision start opponent:@Owl")

    for control in ("Skip a day", "Restart the bot", "Skip a day"):
        from_menu(page, control)
    expect(messages(page).last).to_contain_text(re.compile("ends (in 24 hours|tomorrow|in 1 day)"))
    from_menu(page, "Skip a day")
    expect(messages(page).filter(has_text="@Fox")).to_contain_text(["Triovision · duel"])
    expect(messages(page).filter(has_text="ran out, with no answer").first).to_contain_text("@Fox")
