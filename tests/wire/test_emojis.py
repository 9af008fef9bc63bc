"""Pieces on buttons and commands in texts, which need ids from Discord."""

import re
from io import BytesIO

from PIL import Image

from bot.engines.twinwin.board import INDEX, legal_moves
from bot.games import ICONS
from support.wire.match import Match, told
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop

UPLOAD = "POST /applications/*/emojis"


def emojis_in(match):
    return {each.label.lstrip("★"): each.emoji for each in match.message.buttons if each.emoji}


async def test_emojis_are_uploaded_once_and_play_goes_on_while_an_upload_fails(own_site):
    site = await own_site(start=False)
    discord = site.discord
    discord.emojis.ids.clear()
    discord.faults.fail(
        lambda route: route.endswith("/emojis") and len(discord.emojis.ids) == 5, 400, times=None
    )
    await site.program.start()
    await discord.until(lambda: "stay plain for now" in site.program.output)
    match = Match(site)
    await site.store.servers.change(match.channel.guild.id, all_icons=True)
    await (await match.start()).move()
    assert emojis_in(match) == {}

    discord.faults.clear()
    await site.program.terminate()
    await site.program.start()
    await discord.until(lambda: len(discord.emojis.ids) == len(ICONS))
    await site.requests_done()
    await match.move()

    assert [each.status for each in discord.requests_to(UPLOAD)].count(200) == len(ICONS)
    assert len(set(discord.emojis.images.values())) == len(ICONS)
    assert {Image.open(BytesIO(each)).size for each in discord.emojis.images.values()} == {(128, 128)}
    assert len(emojis_in(match)) == len(legal_moves(match.table.state.board))
    for move, name in emojis_in(match).items():
        top = match.table.state.board[INDEX[move[:2]]][-1]
        assert name == f"{top.size}_{top.colour}_pyramid"


async def test_a_move_is_shown_although_an_emoji_was_deleted_in_the_portal(own_site):
    site = await own_site()
    match = await Match(site).start()
    assert emojis_in(match)
    assert site.discord.requests_to(UPLOAD) == []
    message = match.message
    site.discord.emojis.ids.clear()

    await match.move()

    assert (match.message, emojis_in(match)) == (message, {})
    await match.move()
    assert site.discord.statuses[400] == 1


async def test_texts_name_commands_by_their_ids_and_live_is_registered_only_while_it_is_on(site):
    person, channel, registered = site.discord.add_user(), site.channel(), site.discord.commands.registered
    rules = await told(person.command(channel, "help"))
    listed = await told(person.press(rules, "Commands"))

    assert f"</twinwin start:{registered['twinwin']['id']}> `computer:easy`" in rules.text
    assert "`/" not in rules.text + listed.text
    mentioned = set(re.findall(r"</(\w+)[ \w]*:(\d+)>", listed.text))
    assert mentioned == {
        (name, each["id"]) for name, each in registered.items() if name not in ("help", "Challenge")
    }
    assert "live" not in registered
