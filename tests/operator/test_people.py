"""`twinvision block`, `unblock`, `export` and `forget`."""

import json

import pytest

from bot.cli import main
from bot.community.forgetting import FIRST_STEPS
from bot.config import parse_database_url
from bot.engines.protocol import Leave
from bot.store.database.connection import Database
from bot.store.database.migrate import REVISIONS, migrate
from bot.tables.acting.forgetting import TABLES_A_STEP
from support.community.room import CommunityRoom
from tests.operator.playing import start_game
from tests.tables.finished.playing import everything_stored

ME = 80351110224678912
GAMES = FIRST_STEPS * TABLES_A_STEP + 1


async def test_a_running_bot_shows_a_forgetting_and_obeys_a_block_that_outlives_it(operator, discord):
    guild, (ada, bo, cy) = discord.add_guild(), (discord.add_user(name) for name in ("Ada", "Bo", "Cy"))
    async with operator.bot():
        table = await start_game(guild.add_channel(), ada, bo)
        assert (await operator.run("block", ada.mention)).output.startswith(f"Blocked {ada.id}.")
        assert "Games that name them: 1." in (await operator.run("forget", str(ada.id))).output
        await discord.until(lambda: f"{bo.mention} wins" in table.text)

        assert ada.mention not in table.text
        assert "has blocked you" in (await ada.command(ada.dm, "help")).message.text
        assert "blocked" not in (await cy.command(cy.dm, "help")).message.text


async def test_with_the_bot_stopped_and_no_token(operator, database, database_url):
    async def run(*arguments):
        status, output = await operator.run(*arguments, DATABASE_URL=database_url, DISCORD_TOKEN=None)
        assert status == 0, output
        return output

    async with CommunityRoom(database) as hall:
        for _ in range(GAMES):
            await hall.act(ME, await hall.twin_win((ME, 2)), Leave())

    assert "Blocked" in await run("block", f" <@!{ME}> ")
    exported = json.loads(await run("export", f"<@{ME}>"))
    assert (exported["person"]["blocked"], len(exported["games"])) == (True, GAMES)
    assert "Done" in await run("forget", str(ME))
    assert "Unblocked" in await run("unblock", str(ME))
    assert str(ME) not in await everything_stored(database)


async def test_no_command_creates_or_migrates_a_database(operator):
    for command in ("block", "unblock", "export", "forget"):
        assert "There is no database at" in await operator.refusal(command, str(ME))
    assert list(operator.folder.iterdir()) == []

    database = Database(parse_database_url(f"sqlite:///{operator.database}"))
    await migrate(database, REVISIONS[-2])
    await database.close()
    assert "Start the bot once" in await operator.refusal("forget", str(ME))


async def test_an_empty_postgresql_database_is_refused(operator, postgres_url):
    assert "never run on this database" in await operator.refusal("block", str(ME), DATABASE_URL=postgres_url)


@pytest.mark.parametrize(
    "text", ["ada", "", "0", "1 2", f"<@&{ME}>", f"<#{ME}>", "8.0351E+16", "9" * 19, "١٢"]
)
def test_what_is_no_id_is_refused_with_the_way_to_one(text, capsys):
    with pytest.raises(SystemExit):
        main(["forget", text])
    assert "Copy User ID" in capsys.readouterr().err
