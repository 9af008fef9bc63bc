"""Results, dailies and settings through the real commands, on simcord."""

from support import alt_text

CHANNEL_SELECT = 8


async def forfeit(loser, winner):
    await winner.press(await loser.type("twinwin start", opponent=winner), "Join")
    await loser.server.play_round()
    return await loser.type("leave")


async def choose_daily_channel(server, *channels):
    panel = await server.moderator.type("settings")
    return await server.moderator.choose(panel, panel.parts(CHANNEL_SELECT)[1]["custom_id"], *channels)


async def solve_daily(server, person, table, stumbles=()):
    for card in range(10):
        await server.wait(2)
        if card in stumbles:
            await person.press(table, "Hint")
        table = await alt_text.type_answer(person, alt_text.answer_to(table))
    return table
