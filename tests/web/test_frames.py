"""What pages are sent: no secret, little, and all that the rules allow."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from bot.engines.protocol import Leave
from bot.engines.triovision import state as triovision
from bot.engines.twinwin import state as twinwin
from bot.engines.twinwin.board import GOALS, formations
from bot.games import LIVE_GAMES
from bot.players.protocol import Level
from bot.twinwin.record import TWIN_WIN_RECORD
from bot.web.frames import TABLE_ACTIONS, Timing, frame_of, patch
from bot.words.catalogue import LANGUAGES, catalogue
from support.alt_text import way_to
from support.live.chat_words import chat_words
from support.live.client import patched
from support.live.room import LiveRoom, move_text, quiet_move
from support.triovision.answers import right_answer
from tests.marks import on_sqlite
from tests.ui.layouts.playouts import NOW, playout, press

pytestmark = on_sqlite

MODES = [
    *(("twinwin", twinwin.Options(pace), seats) for pace, seats in zip(twinwin.Pace, (3, 2, 2), strict=True)),
    ("twinwin", twinwin.Options(sudden_death=True), 3),
    ("triovision", triovision.Options(), 6),
    ("triovision", triovision.Options(triovision.Mode.DASHING), 6),
    ("triovision", triovision.Options(triovision.Mode.SOLO, cards=12), 1),
]


def offered(frame):
    """Every action that a page lets its player send."""
    moves = [
        f"move {source} {target}"
        for sources, targets in (frame.get("moves", ()) if frame.get("moving") else ())
        for source in sources.split()
        for target in targets.split()
    ]
    return [*frame["legal"], *moves, *(f"{frame['verb']} {number}" for number in frame.get("usable", ()))]


@pytest.mark.parametrize(("name", "options", "seats"), MODES)
async def test_through_whole_games_updates_are_small_and_what_is_offered_is_legal(
    database, name, options, seats
):
    tables, live, random = LiveRoom(database).tables, LIVE_GAMES[name], Random(1)
    timings = dict.fromkeys(["turn", "pause", "attempt", "give", "sit-out", "lobby"], Timing(120, NOW + 0.25))
    for seed, language in enumerate(LANGUAGES):
        reader, shown = press(2**63 - 1, language), {}
        for table, _ in playout(tables.games[name], options, seats, 0, language, seed, eventful=seed % 2):
            table = replace(table, seats=tuple(replace(each, name="🎲" * 32) for each in table.seats))
            frame = frame_of(tables, live, table, reader, catalogue(language), timings, None)
            frame = json.loads(json.dumps(frame))
            changes = patch(shown, frame)
            update = {"frame": changes, "now": NOW + 0.125, "done": "x" * 16}
            assert len(json.dumps(update, ensure_ascii=False, separators=(",", ":")).encode()) < 2000
            shown = patched(shown, changes)
            assert shown == frame
            assert frame["status"]
            for part in ("status", "news", "aside", "offer", "question"):
                assert chat_words(frame.get(part, ""), catalogue(language)) == []
            actions = [] if table.closing else offered(frame)
            for action in random.sample(actions, min(3, len(actions))):
                meant = TABLE_ACTIONS.get(action) or live.read(action.split())
                tables.decide(replace(reader, seen=frame["stamp"]), table, meant)


async def texts_of_two_games(room, open_game, hide, play):
    """What the first player and a watcher are sent, for each of two ways to `hide` cards."""
    began, first, sent = room.clock.now(), await open_game(), []
    for table, variant in [(first, 0), (await open_game(), 1)]:
        room.clock.time = began
        table = await room.rig(table, **hide(first.state, variant))
        pages = [await room.page(user_id, table) for user_id in (1, 2, 7)]
        await play(table, *pages[:2])
        sent.append(
            [[re.sub(rf'{table.id}|"done":"\d+"', "", text) for text in page.texts] for page in pages]
        )
        for page in pages:
            page.connection.closed()
        await room.act(1, table, Leave())
    return zip(*sent, strict=True)


async def test_twin_win_games_that_differ_in_hidden_goals_send_others_the_same(room):
    """In one of them the second player holds the goal that gets built, and does not claim it."""
    built = GOALS[0]

    def hide(state, variant):
        others = list(GOALS[1:])
        own, rest = others[:2], others[2:]
        rest = [built, *rest] if variant else [*reversed(rest), built]
        players = (twinwin.Player(tuple(own)), twinwin.Player(tuple(rest[:2])))
        return {"players": players, "pile": tuple(rest[2:]), "turn": 0, "board": state.board}

    async def play(table, one, two):
        assert await one.do("offer-draw") is None
        for _ in range(60):
            state = (await room.load(table)).state
            if state.pause:
                if built in [each.goal for each in formations(state.board)]:
                    break
                await (one, two)[state.pause.waiting_for[0]].do("not-mine")
            elif state.turn:
                assert await two.do("swap 1") is None
            else:
                assert await one.do(move_text(way_to(built, state.board)[0])) is None
        assert one.frame["built"] == ["-".join(built)]
        assert await one.do("claim")
        await room.wait(1)

    opponent, holder, watcher = await texts_of_two_games(room, room.twin_win, hide, play)

    assert opponent[0] == opponent[1]
    assert watcher[0] == watcher[1]
    assert holder[0] != holder[1]


async def test_triovision_games_that_differ_in_the_unturned_pile_send_everybody_the_same(room):
    def hide(state, variant):
        top, rest = state.pile[:3], state.pile[3:]
        return {"cards": state.cards, "pile": (*top, *(reversed(rest) if variant else rest))}

    async def play(table, one, _):
        for _ in range(3):
            call = right_answer((await room.load(table)).state)
            for action in (*["dead-end"] * call.dead_end, f"card {call.card}", *map(move_text, call.moves)):
                assert await one.do(action) is None

    for first, second in await texts_of_two_games(room, room.triovision, hide, play):
        assert first == second


async def test_names_are_sent_as_they_are_and_never_inside_a_text(room):
    name = "**<@1>** <img src=x> `"
    table = await room.open("twinwin", twinwin.Options())
    page = await room.page(2, table, name=name)
    await page.do("join")
    await (await room.page(1, table)).do("start")
    await page.do("resign")
    assert page.frame["names"]["1"] == name
    assert sum(text.count("<img") for text in page.texts) == 1


async def test_invitation_says_who_invites_and_a_lobby_that_closes_offers_no_rematch(room):
    table = await room.open("twinwin", twinwin.Options(), invited=(2,))
    host, guest, watcher = [await room.page(user_id, table) for user_id in (1, 2, 7)]
    assert guest.frame["status"] == "**<@0> invites you to play.**\nPress **Join** or **Decline**."
    assert [page.frame.get("watching") for page in (host, guest, watcher)] == [None, None, True]

    await host.do("leave")

    assert host.frame["buttons"] == guest.frame["buttons"] == []
    assert "Discord" in await guest.do("rematch")


async def test_lobby_says_how_long_a_turn_is(database):
    async with LiveRoom(database, games=[TWIN_WIN_RECORD.game]) as room:
        page = await room.page(1, await room.open("twinwin", twinwin.Options(twinwin.Pace.BLITZ)))
        assert "20 seconds" in page.frame["news"]


async def test_whoever_has_resigned_is_told_that_they_watch(room):
    one, two, _ = await room.pages(await room.twin_win((1, 2, 3)))
    await one.do("resign")
    assert (one.frame.get("watching"), two.frame.get("watching")) == (True, None)


async def test_computers_are_told_apart_and_offered_no_draw(room):
    table = await room.twin_win((1,), computers=(Level.EASY, Level.EASY))
    page = await room.page(1, table)
    assert list(page.frame["names"].values()) == ["player 1", "P2 Computer (easy)", "P3 Computer (easy)"]
    assert page.frame["menu"] == ["resign"]


async def test_draw_offer_stands_out_only_for_those_who_must_answer(room):
    one, two = await room.pages(await room.twin_win())
    await one.do("offer-draw")
    assert "<@0> offers a draw" in two.frame["offer"]
    assert "<@0> offers a draw" in one.frame["news"]
    assert ("offer" in one.frame, one.frame["menu"]) == (False, ["offer-draw", "resign"])


async def test_daily_shows_its_time_warns_of_the_only_attempt_and_ends_with_the_ranking(room):
    await room.solve(await room.daily(2, name="**<@0>**"), seconds_a_card=2)
    table, began = await room.daily(1), room.clock.now()
    await room.wait(30)
    page = await room.page(1, table)
    assert page.frame["clock"]["since"] == pytest.approx(began, abs=0.1)
    assert "only attempt" in page.frame["question"]

    await room.solve(table, seconds_a_card=1)

    assert page.frame["ranking"] == {
        "heading": "Today in this server · you are 2 of 2",
        "rows": [
            {"name": "**<@0>**", "result": "0:20.0", "own": False},
            {"name": "player 1", "result": "0:40.0", "own": True},
        ],
    }
    assert (page.frame["buttons"], page.frame.get("clock")) == (["share", "rematch"], None)


async def test_daily_that_was_given_up_cannot_be_shared(room):
    page = await room.page(1, await room.daily(1))
    await page.do("resign")
    assert page.frame["buttons"] == ["rematch"]
    assert await page.do("share")


async def test_a_page_counts_down_to_sudden_death_and_lights_the_goal_that_won(database):
    async with LiveRoom(database) as room:
        table = await room.start("twinwin", twinwin.Options(sudden_death=True), (1, 2))
        page = await room.page(1, table)
        assert "Sudden death in 19 turns" in page.frame["news"]
        assert "Build either of your goals" in page.frame["news"]

        table = await room.start("twinwin", table.options, (3, 4))
        page = await room.page(3, await room.rig(table, turn=0, turns_played=39))
        assert "within **21 moves** of a goal to win. Next turn: 22." in page.frame["news"]
        assert (list(page.frame["goals"]), page.frame["built"]) == (["0"], [])
        for _ in range(2):
            await page.do(quiet_move(await room.load(table)))
        won = (await room.load(table)).state.finish.goal
        assert f"won by sudden death: the **{won.colour} {won.shape}** needed only" in page.frame["news"]
        assert page.frame["built"] == ["-".join(won)]
