"""Links, and the sessions that they become."""

import pytest

from bot.community.passes import LINK_SECONDS, SESSION_SECONDS
from bot.engines.protocol import Leave
from bot.engines.triovision.state import Mode, Options
from bot.store import schema
from bot.tables.acting.rematch import rematch
from bot.web.live_table import MOST_PAGES_OF_A_PERSON
from bot.web.page import POLICY
from support.live.room import ADDRESS, LiveRoom, quiet_move
from support.room import ELSEWHERE, GUILD, refused
from tests.marks import on_sqlite


def is_turned_away(page, words):
    return (page.closed, page.frame) == (POLICY, {}) and words in page.bye


async def test_link_works_once_and_the_database_holds_neither_secret(room):
    link = await room.link(2, await room.twin_win())

    page, second = await room.connect(link), await room.connect(link)

    assert link.startswith(f"{ADDRESS}/#")
    assert page.frame["me"] == 1
    assert is_turned_away(second, "has been used")
    stored = str(await room.database.rows(schema.passes.select()))
    assert page.session not in stored
    assert link.partition("#")[2] not in stored


async def test_page_whose_first_answer_was_lost_gets_in_with_the_same_hello(room):
    page = await room.page(1, await room.twin_win())
    again = await room.connect(f"#{page.hello['link']}", page.session)
    assert again.frame["me"] == 0


@pytest.mark.parametrize(("age", "works"), [(LINK_SECONDS - 1, True), (LINK_SECONDS + 1, False)])
async def test_link_is_good_for_ten_minutes(room, age, works):
    link = await room.link(1, await room.twin_win())
    room.clock.time += age
    assert bool((await room.connect(link)).frame) == works


async def test_link_is_no_session_and_a_session_is_no_link(room):
    table = await room.twin_win()
    link, page = await room.link(1, table), await room.page(1, table)
    assert is_turned_away(await room.connect("", link.partition("#")[2]), "no longer has a place")
    assert is_turned_away(await room.connect(f"#{page.session}"), "has been used")


async def test_session_outlives_a_restart_but_not_thirty_idle_days(database):
    async with LiveRoom(database) as room:
        table = await room.twin_win()
        session = (await room.page(table.people[table.state.turn], table)).session
    async with LiveRoom(database, clock=room.clock) as room:
        assert await (await room.connect("", session)).do(quiet_move(table)) is None
        room.clock.time += SESSION_SECONDS + 1
        assert is_turned_away(await room.connect("", session), "no longer has a place")


@pytest.mark.parametrize("cause", ["ban", "kick", "forget"])
async def test_ban_kick_and_forgetme_end_sessions_and_unused_links_at_once(room, cause):
    table = await room.twin_win((1, 2, 3))
    page, other, unused = await room.page(1, table), await room.page(2, table), await room.link(1, table)
    elsewhere = await room.page(1, await room.twin_win((1, 4), guild=ELSEWHERE))

    await {
        "ban": lambda: room.moderation.ban(room.moderator(), GUILD, 1),
        "kick": lambda: room.moderation.kick(room.moderator(), 1, [table]),
        "forget": lambda: room.community.forget(1),
    }[cause]()
    await room.wait(0)

    assert (page.closed, other.closed) == (POLICY, None)
    assert "no longer has a place" in page.bye
    assert other.frame["live"] == [1]
    assert bool(elsewhere.closed) == (cause == "forget")
    assert not (await room.connect("", page.session)).frame
    assert not (await room.connect(unused)).frame


@pytest.mark.parametrize(("blocked", "words"), [(1, "blocked you"), (GUILD, "blocked this server")])
async def test_a_block_closes_the_page_and_keeps_its_session_out(room, blocked, words):
    page = await room.page(1, await room.twin_win((1, 2, 3)))
    elsewhere = await room.page(2, await room.twin_win((2, 4), guild=ELSEWHERE))

    await room.community.block(blocked)
    await room.store.blocks.load()
    await room.wait(3)

    assert (page.closed, words in page.bye, elsewhere.closed) == (POLICY, True, None)
    assert is_turned_away(await room.connect("", page.session), words)


async def test_banned_person_gets_no_link_even_to_watch(room):
    table = await room.twin_win()
    await room.moderation.ban(room.moderator(), GUILD, 7)
    with refused("banned"):
        await room.link(7, table)


async def test_session_that_another_process_has_ended_is_closed_within_seconds(room, database):
    page = await room.page(1, await room.twin_win())
    await LiveRoom(database).passes.end(1)
    await room.wait(2.1)
    assert page.closed == POLICY


@on_sqlite
async def test_private_table_has_no_watchers(room):
    table = await room.open("triovision", Options(Mode.SOLO), private=True, start_at_once=True)
    assert (await room.page(1, table)).frame["phase"] == "playing"
    with refused("not-seated"):
        await room.link(2, table)


async def test_pages_and_sessions_follow_to_a_rematch_that_both_press_at_once(room):
    table = await room.twin_win()
    one, two, watcher = [await room.page(user_id, table) for user_id in (1, 2, 7)]
    assert await one.do("resign") is None
    assert (watcher.frame["buttons"], two.frame["buttons"]) == ([], ["rematch"])

    late = two.action("rematch")
    assert await one.do("rematch") is None
    two.send(**late)
    await room.wait(0)

    new = await room.table_of(1)
    assert (new.rematch_of, two.answers[late["id"]]) == (table.id, None)
    for page in (one, two, watcher, await room.connect("", two.session)):
        assert (page.frame["table"], page.frame["phase"]) == (str(new.id), "playing")
    assert list(one.frame["goals"]) == [str(new.seat_of(1))]


async def test_page_follows_a_rematch_that_another_process_has_opened(room, database):
    table = await room.act(1, await room.twin_win(), Leave())
    page, other = await room.page(2, table), LiveRoom(database, clock=room.clock)

    new = await rematch(other.tables, room.press(1), table, table.venue)
    await room.wait(2.1)

    assert page.frame["table"] == str(new.id)
    assert {"join", "decline"} <= set(page.frame["legal"])


@on_sqlite
async def test_pages_of_one_person_and_watchers_are_limited_but_never_shut_a_player_out(room, monkeypatch):
    monkeypatch.setattr("bot.web.live_table.MOST_WATCHERS", 2)
    table = await room.twin_win()
    watchers = [await room.page(user_id, table) for user_id in (7, 8, 9)]
    own = [await room.page(1, table) for _ in range(MOST_PAGES_OF_A_PERSON + 1)]

    assert [bool(page.frame) for page in watchers] == [True, True, False]
    assert is_turned_away(watchers[-1], "2 watchers")
    assert all(page.frame for page in own[:-1])
    assert is_turned_away(own[-1], f"{MOST_PAGES_OF_A_PERSON} times")


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_page_shows_within_a_second_what_another_process_has_committed(room, database):
    table = await room.twin_win()
    page, other = await room.page(2, table), LiveRoom(database, clock=room.clock)
    await other.act(1, table, Leave())
    await room.wait(0.5)
    assert page.frame["phase"] == "ended"
