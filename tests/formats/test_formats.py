"""A database of each released format opens whole in the real program, and its old buttons play on."""

import json
import shutil
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.community.community import Community
from bot.config import parse_database_url
from bot.games import COGS, GAMES
from bot.store import schema
from bot.store.database import Database
from bot.store.migrate import migrate
from bot.tables.changes import replayed
from bot.ui.tags import read_tag
from tests.standin import ForkedProgram, StandIn
from tests.standin.messages import COMPONENTS_V2, Message
from tests.standin.places import TEXT_CHANNEL, Channel
from tests.tables.room import Room, refused

FORMATS = sorted(path.parent for path in Path(__file__).parent.glob("*/tables.json"))


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def recorded(request, tmp_path):
    shutil.copy(request.param / "twinvision.sqlite", tmp_path / "twinvision.db")
    return json.loads((request.param / "tables.json").read_text(encoding="utf-8"))


def test_there_is_a_recorded_format():
    assert FORMATS


async def test_every_table_loads_its_log_replays_and_its_buttons_have_handlers(recorded, tmp_path):
    database = Database(parse_database_url(f"sqlite:///{tmp_path}/twinvision.db"))
    await migrate(database)
    room = Room(database, games=GAMES)
    verbs = {method.verb for cog in COGS for method in vars(cog).values() if hasattr(method, "verb")}
    for each in recorded["tables"]:
        tags = [read_tag(custom_id) for custom_id in each["buttons"].values()]
        assert {tag.verb for tag in tags} <= verbs
    for (table_id,) in await database.rows(select(schema.tables.c.id)):
        table = await room.tables.load(table_id)
        states = [None, *replayed(room.tables.games[table.game], await room.store.games.log(table.id))]
        assert states[-1] == table.state
    assert (await room.store.servers.settings(recorded["guild"])).slow_clocks
    board = await room.store.records.leaderboard(recorded["guild"], "twinwin", 0, 0, 10)
    assert [standing.points for standing in board.standings] == [1053, 947]
    assert sorted(job.kind for job in await database.rows(select(schema.jobs))) == recorded.get("jobs", [])
    for (tournament_id,) in await database.rows(select(schema.tournaments.c.id)):
        tournament = await Community(room.tables, room.store).tournaments.load(tournament_id)
        assert [entrant.points for _, entrant in tournament.standings] == [2, 0]
    for line in await room.store.moderation.lines(recorded["guild"], 0, 10):
        with refused("banned"):
            await room.tables.conduct.require_unbanned(line.guild_id, line.user_id)
    for session, link, user_id in recorded.get("passes", ()):
        holder, table = await Community(room.tables, room.store).passes.enter(session, link)
        assert (holder.user_id, holder.user_id in table.people) == (user_id, True)
    await database.close()


async def test_every_game_goes_on_from_the_buttons_that_were_posted(recorded, tmp_path):
    async with StandIn() as discord:
        guild = discord.add_guild()
        guild.id = recorded["guild"]
        channels = [
            Channel(discord, TEXT_CHANNEL, "games", guild=guild, channel_id=each["channel"])
            for each in recorded["tables"]
        ]
        for each, channel in zip(recorded["tables"], channels, strict=True):
            for thread_id in each.get("threads", ()):
                channel.add_thread(thread_id=thread_id)
        async with ForkedProgram(discord, folder=tmp_path):
            for each, channel in zip(recorded["tables"], channels, strict=True):
                person, message = discord.add_user(), Message(channel, flags=COMPONENTS_V2)
                person.id, message.id = each["user"], each["message"]
                channel.add(message)
                await person.press(message, custom_id=each["buttons"][each["press"]])
                await discord.until(lambda: each["says"] in channel.messages[-1].text)  # noqa: B023
