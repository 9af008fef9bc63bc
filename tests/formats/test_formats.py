"""A database of each released format opens whole in the real program, and its old buttons play on."""

import asyncio
import json
import shutil
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.community.community import Community
from bot.config import parse_database_url
from bot.engines.twinwin.state import Options
from bot.games import COGS, GAMES
from bot.store import schema
from bot.store.database.connection import Database
from bot.store.database.migrate import migrate
from bot.store.people.notices import NOTICES_JOB
from bot.tables.deciding.changes import replayed
from bot.ui.tags import read_tag
from support.room import Room, refused
from support.standin import ForkedProgram
from support.standin.messages import COMPONENTS_V2, Message
from support.standin.places import TEXT_CHANNEL, Channel
from support.wire.site import open_site
from tests.tables.finished.playing import compact, compacted_ids
from tests.wire.crowd import play_out

FORMATS = sorted(path.parent for path in Path(__file__).parent.glob("*/tables.json"))
# By an event's name, and whether it has started.
POINTS = {("", True): [2, 0], ("Cup", True): [2, 0], ("Cup", False): [], ("League", True): [2, 0, 0]}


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
    jobs = await database.rows(select(schema.jobs))
    added = {job for job in jobs if (job.kind, job.due_at) == (NOTICES_JOB, 1)}  # By the migration.
    assert sorted(job.kind for job in jobs if job not in added) == recorded.get("jobs", [])
    (relaxed,) = (each for each in recorded["tables"] if each["name"] == "relaxed")
    table = await room.tables.find(relaxed["channel"], None)
    assert [each.subject_id for each in await room.store.notices.of(relaxed["user"])].count(table.id) >= 1
    await room.open("twinwin", Options(), host=5, guild=recorded["guild"], channel=relaxed["channel"])
    for (tournament_id,) in await database.rows(select(schema.tournaments.c.id)):
        tournament = await Community(room.tables, room.store).tournaments.load(tournament_id)
        points = [entrant.points for _, entrant in tournament.standings]
        assert points == POINTS[tournament.name, bool(tournament.began_at)]
    for line in await room.store.moderation.lines(recorded["guild"], 0, 10):
        if line.kind == "void":
            assert (await room.tables.load(line.table_id)).voided
        elif line.kind == "ban":
            assert await room.store.banned_in(line.guild_id) == [line.user_id]
            with refused("banned"):
                await room.tables.access_rules.require_unbanned(line.guild_id, line.user_id)
    for session, link, user_id in recorded.get("passes", ()):
        holder, table = await Community(room.tables, room.store).passes.enter(session, link)
        assert (holder.user_id, holder.user_id in table.people) == (user_id, True)
    await database.close()


async def test_every_finished_game_is_compacted_and_reads_as_before(recorded, tmp_path):
    database = Database(parse_database_url(f"sqlite:///{tmp_path}/twinvision.db"))
    await migrate(database)
    room = Room(database, games=GAMES)
    room.clock.time = max(at for (at,) in await database.rows(select(schema.actions.c.at)))
    rows, games = await database.rows(select(schema.tables)), room.store.games
    before = [(await games.load(row.id), await games.log(row.id)) for row in rows]

    await compact(room)

    assert await compacted_ids(database) == {row.id for row in rows if not row.open} != set()
    assert [(await games.load(row.id), await games.log(row.id)) for row in rows] == before
    await database.close()


async def test_every_game_goes_on_from_its_old_buttons_and_both_games_play_to_their_end(recorded, tmp_path):
    async with open_site(f"sqlite:///{tmp_path}/twinvision.db", start=False, program=ForkedProgram) as site:
        discord, guild = site.discord, site.guild()
        guild.id = recorded["guild"]
        messages = [old_message(guild, each) for each in recorded["tables"]]
        for (user_id,) in await site.database.rows(select(schema.attendance.c.user_id).distinct()):
            discord.users[user_id] = person = discord.add_user()
            person.id = user_id
        await site.program.start()

        for each, message in zip(recorded["tables"], messages, strict=True):
            person, before = discord.add_user(), {other.id: other.text for other in message.channel.messages}
            person.id = each["user"]
            await person.press(message, custom_id=each["buttons"][each["press"]])
            await discord.until(partial(has_come_to_say, each["says"], message.channel, before))
            if each["name"] in ("relaxed", "tournament"):  # Edited, and not posted again.
                with_buttons = [other for other in message.channel.messages if other.buttons]
                assert (each["says"] in message.text, with_buttons) == (True, [message])

        playing = [each for each in recorded["tables"] if each["name"] in ("relaxed", "solo")]
        table_ids = [read_tag(each["buttons"][each["press"]]).table_id for each in playing]
        ended = await asyncio.gather(*(play_out(site, table_id) for table_id in table_ids))
        assert {(each.game, each.closing) for each in ended} == {
            ("twinwin", "finished"),
            ("triovision", "finished"),
        }
        assert "Traceback" not in site.program.output


def old_message(guild, table):
    channel = Channel(guild.discord, TEXT_CHANNEL, "games", guild=guild, channel_id=table["channel"])
    for thread_id in table.get("threads", ()):
        channel.add_thread(thread_id=thread_id)
    message = Message(channel, flags=COMPONENTS_V2)
    message.id = table["message"]
    channel.add(message)
    return message


def has_come_to_say(text, channel, before):
    return any(text in each.text and each.text != before.get(each.id) for each in channel.messages)
