"""Records today's format for `test_formats.py`: `python -m tests.formats.record NAME`.

It leaves a running game of every mode, each with the buttons that were posted and one press to go on with.
Some of its finished games are compacted.
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Options
from bot.store.jobs import Job
from bot.tables.requests import Opening
from bot.tables.table import Sitter, Venue
from support import alt_text
from tests.cogs.events import Club, started
from tests.cogs.playing import choose_daily_channel
from tests.cogs.server import BUTTON, SELECT, Person, running_server
from tests.tables.finished.playing import compact
from tests.triovision.playing import ITS_MIRROR_IMAGE, WINNABLE
from tests.twinwin.playing import lose_by_carelessness, set_up_red_tree


async def play(server):
    """Yields each table's name, who presses what on which message, and what the answer must say."""
    one, two = server.one, server.two
    await server.moderator.press(await server.moderator.type("settings"), "Slower clocks: off")
    await server.moderator.press(await server.moderator.type("settings"), "All pieces: off")

    await set_up_red_tree(server)
    await server.play_round()
    ended = await one.type("leave")
    yield "finished", two, ended, "Rematch", f"{one.mention} is invited"
    yield "league", two, await league(server), "Join", "4 players"
    yield "lobby", two, await one.type("twinwin start"), "Join", f"**P2** {two.mention}"
    table = await set_up_red_tree(server, third=server.three)
    await one.press(table, "B1→C1")
    yield "paused", two, table, "Claim", f"{two.mention} wins"
    yield "relaxed", one, await set_up_red_tree(server, pace="relaxed"), "A1→B1", "one more action"
    table = await one.type("twinwin start", computer="hard")
    await server.deal(turn=0)
    await one.press(table, "Hint")
    yield "computer", one, table, "A1→B1", "one more action"

    table = await set_up_red_tree(server, pace="blitz")
    for label in ("A1→B1", "Undo", "Offer draw"):
        await one.press(table, label)
    yield "blitz with an undo and an offer", two, table, "Accept draw", "agreed to a draw"
    await set_up_red_tree(server, third=server.three)
    table = await one.type("twinwin move", move="A3 A2, A2 A1")
    await server.three.press(await server.three.press(table, "Resign"), "Resign")
    yield "whole turn and resignation", two, table, "C3→B3", "one more action"
    lobby = await one.type("twinwin start", opponent=two, pace="relaxed")
    await two.press(lobby, "Join")
    await server.deal(turn=0)
    lobby = await one.press(await server.moderator.type("end"), "Rematch")
    yield "rematch", two, lobby, "Join", f"P1 {two.mention} to play"
    table = await one.type("triovision start")
    await two.press(table, "Join")
    for label in ("Add computer", "Start"):
        await one.press(table, label)
    await server.deal(cards=(WINNABLE, ITS_MIRROR_IMAGE))
    for person in (one, two, one):
        table = await person.type("stop", card=2, move="D2 B2")
    await two.press(await two.press(table, "Resign"), "Let a computer play on")
    yield "long wait and hand-over", server.three, table, "1", "goes for card 1"

    for mode, label, says in [("classic", "3", "goes for card 3"), ("dashing", "Stop", "called Stop")]:
        lobby = await one.type("triovision start", mode=mode)
        await two.press(lobby, "Join")
        await one.press(lobby, "Start")
        table = await alt_text.type_answer(one, alt_text.answer_to(lobby))
        yield mode, two, table, label, says
    table = await one.type("triovision start", mode="solo", cards=1, mirrors=True)
    for label in ("Hint", "1", "Back", "1", "A2"):
        await one.press(table, label)
    yield "solo", one, table, "▲ B1", "Tap where B1 goes"
    table = await two.type("triovision start", mode="solo", cards=1)
    await server.wait(2)
    table = await alt_text.type_answer(two, alt_text.answer_to(table))
    await compact(server.bot)  # The games so far stay compacted, but for this one, whose log goes on.
    (game, *_) = await server.moderator.suggestions("moderate void", "game", "Triovision")
    await server.moderator.type("moderate void", game=game["value"])
    await server.bot.store.spare_threads.keep(server.guild.id, server.channel.id, [1])
    await server.wait(0)
    yield "voided", two, table, "Rematch", "0 of 1 won"

    yield "daily", two, await two.type("daily"), "Hint", "1 hint"
    position = replace(TWIN_WIN.setup(1, [False, False], Options()), turn=0)
    venue = Venue(server.guild.id, server.channel.id)
    opening = Opening("twinwin", Options(), venue, position=position, jobs_at_end={"at-end": "data"})
    with server.env.time_context():
        await server.bot.tables.open_for("request", [Sitter(one.id, "one"), Sitter(two.id, "two")], opening)
        await server.bot.tables.schedule(Job("timed", "key", "data"), server.clock.now() + 60)
    await server.wait(0)
    yield "given position", one, server.table, "A1→B1", "one more action"
    yield "announcement", two, await in_busy_channel(server), "Join", "1 free seat"
    standings = await server.moderator.type("tournament start", game="twinwin", minutes=180)
    for person in (one, two):
        await person.press(standings, "Join")
    await server.moderator.press(standings, "Start")
    await server.wait(2)
    await two.type("leave", channel=server.channel.threads[0])
    await server.wait(2)
    yield "tournament", server.three, standings, "Join", "3 players"
    await server.moderator.type("moderate ban", player=Person(server, "banned"))
    await choose_daily_channel(server, server.guild.create_text_channel("daily"))
    await server.wait(0)
    for kind in ("build", "defend"):
        person = Person(server, kind)
        puzzle = await person.type("puzzle", kind=kind)
        await person.press(puzzle, "Give up")
        await person.press(puzzle, "Next")
        yield f"puzzle to {kind}", person, await person.press(puzzle, "Hint"), "Give up", "0 of 2 solved"
    table = await set_up_red_tree(server)
    secrets = [(await person.type("live")).parts(BUTTON)[0]["url"].partition("#")[2] for person in (one, two)]
    await server.bot.community.passes.enter("session", secrets[0])
    server.passes = [["session", None, one.id], ["another session", secrets[1], two.id]]
    yield "live", one, table, "A1→B1", "one more action"
    review = await one.press(await lose_by_carelessness(server), "Review")
    await one.press(review, "Share")
    yield "review", one, review, "Key moment", "Review · the end"
    table = await set_up_red_tree(server, days=3)
    await one.type("preferences", notify="dm", timezone="Europe/Berlin")
    await server.wait(2)
    await two.type("preferences", away_days=2)
    await server.wait(2)
    yield "days, notices and an absence", one, table, "A1→B1", "one more action"
    duel = await one.type("triovision start", opponent=server.three, cards=1)
    attempt = await one.press(duel, "Play")
    await server.wait(2)
    await alt_text.type_answer(one, alt_text.answer_to(attempt))
    await one.press(await one.type("triovision start", mode="duel"), "Play")
    await server.wait(2)
    yield "duel", server.three, duel, "Decline", "was declined"
    table = await set_up_red_tree(server, sudden_death=True)
    yield "sudden death", one, table, "A1→B1", "Sudden death in 19 turns"
    for game, label, says in [("Twin Win", "A1→B1", "1 of 5"), ("Triovision", "1", "goes for card 1")]:
        yield (
            f"{game} tutorial",
            one,
            await one.press(await one.type("tutorial"), f"{game} tutorial"),
            label,
            says,
        )


async def league(server):
    """Also leaves a won knockout, its successor and a block. It comes early, since it takes time."""
    club, players = Club(server), [Person(server, name) for name in ("champion", "finalist")]
    await server.env.settle()
    prized = {"name": "Cup", "organiser": club.organiser, "role": club.prize, "repeat": "weekly"}
    await started(server, *players, game="triovision", format="knockout", **prized)
    await club.organiser.type("tournament settle", player=players[0], result="win")
    await server.wait(4)
    await server.wait(6)
    await server.moderator.type("settings", timezone="Europe/Berlin")
    standings = await started(server, *players, Person(server, "bye"), name="League", format="swiss", days=7)
    await players[0].press(standings, "Ready")
    await server.bot.community.block(Person(server, "blocked").id)
    await server.wait(2)
    return standings


async def in_busy_channel(server):
    await server.three.type("triovision start")
    return await server.one.type("twinwin start", rated=False)


async def record(folder):
    folder.mkdir()  # Refuses a format that has been recorded already.
    with tempfile.TemporaryDirectory() as scratch:
        async with running_server(Path(scratch, "live.db"), public_url="https://play.example.com") as server:
            tables = []
            async for name, person, message, label, says in play(server):
                controls = [
                    each for each in (*message.parts(BUTTON), *message.parts(SELECT)) if "url" not in each
                ]
                tables.append(
                    {
                        "name": name,
                        "channel": server.channel.id,
                        "threads": [thread.id for thread in server.channel.threads],
                        "message": message.id,
                        "buttons": {
                            each.get("label") or each["placeholder"]: each["custom_id"] for each in controls
                        },
                        "user": person.id,
                        "press": message.button(label)["label"],
                        "says": says,
                    }
                )
                server.channel = server.guild.create_text_channel("games")
                await server.env.settle()
        with closing(sqlite3.connect(Path(scratch, "live.db"))) as live:
            live.execute("VACUUM INTO ?", [str(folder / "twinvision.sqlite")])
            jobs = sorted(kind for (kind,) in live.execute("SELECT kind FROM jobs"))
    described = {"guild": server.guild.id, "jobs": jobs, "passes": server.passes, "tables": tables}
    (folder / "tables.json").write_text(
        json.dumps(described, indent=1, ensure_ascii=False) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    asyncio.run(record(Path(__file__).with_name(sys.argv[1])))
