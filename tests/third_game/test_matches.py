"""A game that the bot has never heard of gets everything from its record, with no change to shared code."""

from collections.abc import AsyncIterator
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.engines.protocol import Ending
from bot.games import COGS, GAMES, LIVE_GAMES
from bot.tables.deciding.changes import replayed
from bot.tables.game import Game
from support.databases import migrated_sqlite
from support.live.room import ADDRESS, RoomClient
from support.room import GUILD, Room
from tests.cogs.server import BUTTON, Person, Seen, Server, running_server
from tests.engines.contract import EngineContract
from tests.third_game.engine import Matches, Options, Take
from tests.third_game.record import MATCHES_RECORD


@pytest.fixture
async def server(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> AsyncIterator[Server]:
    """The bot as it would be with the record listed in `bot/games.py`."""
    monkeypatch.setattr("bot.app.GAMES", GAMES | MATCHES_RECORD.layouts)
    monkeypatch.setattr("bot.app.LIVE_GAMES", LIVE_GAMES | {"matches": MATCHES_RECORD.live})
    monkeypatch.setattr("bot.app.COGS", (*COGS, *MATCHES_RECORD.cogs))
    (tmp_path / "twinvision.db").write_bytes(migrated_sqlite())
    async with running_server(tmp_path / "twinvision.db", public_url=ADDRESS) as server:
        yield server


async def started(server: Server) -> tuple[Seen, Person, Person]:
    """A new game's message, who plays first, and who plays second."""
    table = await server.one.type("matches")
    assert "Whoever takes the last one wins" in table.text
    await server.two.press(table, "Join")
    await server.one.press(table, "Start")
    first = server.named_in(table.text)
    return table, first, server.two if first is server.one else server.one


class TestMatches(EngineContract):
    engine = Matches()
    option_sets = (Options(), Options(20))

    def single_steps(self, state):
        return [Take(count) for count in range(4)]


async def test_it_is_played_stored_timed_and_rated_like_the_others(database):
    game = Game(Matches())
    async with Room(database, games=[game]) as room:
        table = await room.start("matches", Options(), (1, 2))
        while not table.closing:
            table = await room.act(table.people[table.state.turn], table, Take(1))
        assert list(replayed(game, await room.store.games.log(table.id)))[-1] == table.state
        board = await room.store.records.leaderboard(GUILD, "matches", 1, 0, 10)
        assert board.standings[0].user_id == table.people[table.state.winner]

        await room.start("matches", Options(), (1, 2))
        await room.wait(31)
        assert room.told[-1].state.ending is Ending.FORFEIT


async def test_it_is_played_in_the_chat_and_then_reviewed_replayed_and_counted(server: Server) -> None:
    table, first, second = await started(server)
    for player, left in [(first, 7), (second, 5), (first, 3)]:
        assert f"Matches left: {left}\n{player.mention} to play" in table.text
        await player.press(table, "Take 2")
    await second.press(table, "Take 1")
    assert f"{second.mention} wins" in table.text

    review = await first.press(table, "Review")
    assert review.text == f"{second.mention} took 1"
    await first.press(review, "Back")
    assert review.text == f"{first.mention} took 2"
    assert (await first.press(table, "Replay")).files["replay.gif"].startswith(b"GIF")
    assert "### Matches\n1 game" in (await second.type("stats")).text


async def test_its_rules_are_in_the_help(server: Server) -> None:
    assert "Whoever takes the last one wins" in (await server.one.type("help")).text


async def test_it_is_played_at_the_live_table(server: Server) -> None:
    table, first, second = await started(server)
    (link,) = (await first.press(table, "Play live")).parts(BUTTON)
    room = SimpleNamespace(live=server.bot.live, tables=server.bot.tables, wait=server.wait)
    page = RoomClient(room, link["url"], session=None, delay=None)
    with server.env.time_context():
        page.send(**page.hello)
        await server.wait(0)
        assert (page.frame["title"], page.words["buttons"]["take 2"]) == ("Matches", "Take 2")
        assert await page.do("take 2", seconds=3) is None
    assert page.frame["status"].startswith("Matches left: 5")
    assert "take 2" not in page.frame["legal"]
    assert f"Matches left: 5\n{second.mention} to play" in server.table.text


async def test_it_has_tournaments_in_its_own_format(server: Server) -> None:
    (game, *_) = server.bot.tree.get_command("tournament").get_command("start").parameters
    assert [choice.value for choice in game.choices] == ["twinwin", "triovision", "matches"]
    standings = await server.moderator.type("tournament start", game="matches")
    assert "Games of three matches." in standings.text
    for person in (server.one, server.two):
        await person.press(standings, "Join")
    await server.moderator.press(standings, "Start")
    await server.wait(4)

    (thread,) = server.channel.threads
    table = server.messages(thread)[-1]
    await server.named_in(table.text).press(table, "Take 2")
    winner = server.named_in(table.text)
    await winner.press(table, "Take 1")
    await server.wait(4)
    assert f"**1.** \u2068{winner.user.name}\u2069 · 2 points" in standings.text
