"""What a page sends: each action counts once, and nothing else counts at all."""

import json
from random import Random

import pytest

from bot.engines.triovision.state import Mode, Options
from bot.engines.twinwin import state as twinwin
from bot.store.database.connection import StoreUnavailable
from bot.web.connection import MOST_WAITING_ACTIONS
from bot.web.live_table import MESSAGES_AT_ONCE
from bot.web.page import GOING_AWAY, POLICY, SILENT_SECONDS
from support.live.room import move_text, quiet_move
from support.triovision.answers import right_answer
from tests.marks import on_sqlite

pytestmark = on_sqlite


async def on_turn(room, **details):
    """A game of Twin Win, the page on turn, and the other."""
    table = await room.rig(await room.twin_win(**details), turn=0)
    return table, *await room.pages(table)


async def test_lobby_is_filled_and_started_from_pages(room):
    table = await room.open("twinwin", twinwin.Options())
    host, guest = await room.page(1, table), await room.page(2, table)
    assert (guest.frame["buttons"], "start" in host.frame["legal"]) == (["join"], False)

    for page, action in [(guest, "join"), (host, "add-computer"), (host, "level hard")]:
        assert action in page.frame["legal"]
        assert await page.do(action) is None
    assert host.frame["chosen"] == "level hard"
    assert await host.do("start") is None

    assert guest.frame["names"] == {"0": "player 1", "1": "player 2", "2": "Computer (hard)"}
    assert (guest.frame["phase"], guest.frame["me"], list(guest.frame["goals"])) == ("playing", 1, ["1"])


async def test_move_undo_swap_and_draw_reach_the_other_page(room):
    table, one, two = await on_turn(room)
    board, goals = two.frame["board"], one.frame["goals"]

    assert await one.do(quiet_move(table)) is None
    assert two.frame["board"] == one.frame["board"] != board
    assert await one.do("undo") is None
    assert two.frame["board"] == board
    assert await one.do("offer-draw") is None
    assert two.frame["menu"] == ["accept-draw", "resign"]
    assert await one.do("swap 1") is None
    assert one.frame["goals"] != goals
    assert await two.do("accept-draw") is None

    assert one.frame["phase"] == "ended"
    assert set(one.frame["goals"]) == {"0", "1"}


async def test_action_sent_again_after_a_lost_answer_counts_once_and_is_not_refused(room):
    table, one, _ = await on_turn(room)
    swap = one.action("swap 0")
    one.send(**swap)
    one.send(**swap)
    await room.wait(0)
    one.connection.closed()

    again = await room.connect("", one.session)
    again.send(**swap | {"seen": again.frame["stamp"]})
    await room.wait(0)

    assert again.answers == one.answers == {swap["id"]: None}
    assert (await room.load(table)).version == table.version + 1


async def test_two_people_may_choose_the_same_id(room):
    table, one, two = await on_turn(room)
    for page in (one, two):
        page.send(**page.action("offer-draw") | {"id": "1"})
        await room.wait(0)
    assert (await room.load(table)).closing


async def test_refusals_say_why_in_the_players_language_and_change_nothing(room):
    table, one, two = await on_turn(room)
    watcher, german = await room.page(7, table), await room.page(2, table, language="de")
    outdated = one.action("swap 1")
    await one.do("swap 0")
    one.send(**outdated)
    one.send(**(foreign := one.action("swap 0") | {"table": str(table.id + 1)}))

    refusals = [await page.do(quiet_move(table)) for page in (two, german, watcher)]

    assert "<@0>" in refusals[0]
    assert all(refusals)
    assert len(set(refusals)) == 3
    assert "cost you nothing" in one.answers[outdated["id"]]
    assert one.answers[foreign["id"]]
    assert (watcher.frame["legal"], watcher.frame["moves"]) == ([], [])
    assert (await room.load(table)).version == table.version + 1


async def test_action_that_the_database_did_not_take_says_so_and_can_be_repeated(room, monkeypatch):
    _, one, _ = await on_turn(room)

    async def fail(*_):
        raise StoreUnavailable("gone")

    with monkeypatch.context() as patch:
        patch.setattr(room.store.games, "load", fail)
        assert "database" in await one.do("swap 0")
    assert await one.do("swap 0") is None


async def test_solo_has_hints_and_a_way_back(room):
    table = await room.open("triovision", Options(Mode.SOLO), start_at_once=True)
    page = await room.page(1, table)
    assert await page.do("first-hint") is None
    assert page.frame["marked"] == right_answer(table.state).card
    assert await page.do("hint") is None
    assert list(page.frame["marks"].values()) == ["hinted"]
    assert await page.do("card 1") is None
    assert await page.do("back") is None
    assert not page.frame["moving"]


async def test_in_dashing_a_stolen_card_is_paid_for_with_one_of_ones_own(room):
    table = await room.triovision(options=Options(Mode.DASHING))
    call = right_answer(table.state)
    victim = next(card.owner for card in table.state.cards if card.number == call.card)
    thief = (await room.pages(table))[1 - victim]

    assert await thief.do(f"card {call.card}") is None
    assert await thief.do(move_text(*call.moves)) is None

    own = [int(number) for number, code in thief.frame["cards"].items() if code[4:] == str(1 - victim)]
    assert (thief.frame["verb"], thief.frame["usable"]) == ("give", own)
    assert await thief.do(f"give {own[-1]}") is None
    assert thief.frame["cards"][str(own[-1])][4:] == str(victim)


ODD_VALUES = [None, True, -1, 2**31, 1e400, 0.5, "", "x" * 41, "\0", "\ud800", "٣", [], {}, [[[]]], {"do": 1}]
ODD_ACTIONS = "move|move A1|move A1 A1|move A1 Z9|move a1 b1 c1|swap 2|swap -1|card|card -1|card ²|card 1e3"
ODD_ACTIONS += (
    f"|card {'9' * 35}|give 0|give 999|level god|__class__|resign now| resign|timeout turn|close|kick 2"
)


def malformed(random, valid):
    text = json.dumps(valid)
    match random.randrange(7):
        case 0:
            return text[: random.randrange(len(text))]
        case 1:
            return random.choice([random.randbytes(20), text.encode(), "[" * 500, "null", "7", "{}"])
        case 2:
            return json.dumps(valid | {random.choice(["user", "seat", "at", "pong", "session"]): 1})
        case 3:
            return json.dumps({name: valid[name] for name in random.sample(list(valid), 3)})
        case 4:
            return json.dumps(valid | {"do": random.choice(ODD_ACTIONS.split("|"))})
        case 5:
            return json.dumps({random.choice(["pong", "away", "session"]): random.choice(ODD_VALUES[2:])})
    return json.dumps(valid | {random.choice(list(valid)): random.choice(ODD_VALUES)})


@pytest.mark.parametrize("game", ["twin_win", "triovision"])
async def test_seeded_malformed_messages_change_nothing(room, game):
    random, table = Random(16), await getattr(room, game)()
    pages = await room.pages(table)
    before = await room.load(table)

    for _ in range(600):
        page = random.choice(pages)
        heard = len(page.texts)
        page.send_text(text := malformed(random, page.action("resign")))
        await room.wait(0.05)
        assert any("refused" in json.loads(each) for each in page.texts[heard:]), text

    assert (await room.load(table)).state == before.state
    assert await pages[0].do("resign") is None


async def test_socket_that_does_not_begin_with_a_session_is_closed(room):
    table, one, _ = await on_turn(room)
    for first in [one.action("resign"), {"pong": 1}, {"session": "short"}]:
        stranger = type(one)(room, "#", None, None)
        stranger.send(**first)
        stranger.send(session=one.session)
        await room.wait(0)
        assert (stranger.closed, stranger.frame) == (POLICY, {})
    assert (await room.load(table)).version == table.version


@pytest.mark.parametrize(
    ("message", "count"), [({"away": False}, MESSAGES_AT_ONCE + 1), (None, MOST_WAITING_ACTIONS + 1)]
)
async def test_flood_closes_only_its_own_socket(room, message, count):
    _, one, two = await on_turn(room)
    for _ in range(count):
        two.send(**message or two.action("undo"))
    await room.wait(0)
    assert (one.closed, two.closed, one.frame["live"]) == (None, POLICY, [0])


async def test_page_that_is_hidden_or_silent_is_not_playing_live(room):
    _, one, two = await on_turn(room)
    seen = []
    for away in (True, False):
        two.send(away=away)
        await room.wait(0)
        seen.append(one.frame["live"])
    two.answers_pings = False
    await room.wait(SILENT_SECONDS + 3)
    assert (seen, one.frame["live"], two.closed) == ([[0], [0, 1]], [0], GOING_AWAY)
