import pytest
from discord import AllowedMentions, Object
from discord.http import Route

from support.standin.components import check_message
from support.standin.errors import RuleBroken
from support.standin.messages import File
from support.standin.schema import SPECIFICATION
from tests.standin.puppet import gallery, layout, refusal, row, upload


def text(length=1):
    return {"type": 10, "content": "x" * length}


def buttons(*custom_ids, label="Go"):
    return {
        "type": 1,
        "components": [{"type": 2, "style": 1, "label": label, "custom_id": c} for c in custom_ids],
    }


def select(count):
    options = [{"label": "x", "value": str(number)} for number in range(count)]
    return {"type": 1, "components": [{"type": 3, "custom_id": "s", "options": options}]}


def picture(alt_length):
    return {"type": 12, "items": [{"media": {"url": "attachment://a"}, "description": "x" * alt_length}]}


@pytest.mark.parametrize(
    ("limit", "build"),
    [
        (40, lambda n: ([{"type": 17, "components": [text()] * (n - 1)}], [])),
        (4000, lambda n: ([text(2000), text(n - 2000)], [])),
        (5, lambda n: ([buttons(*"abcdef"[:n])], [])),
        (25, lambda n: ([select(n)], [])),
        (100, lambda n: ([buttons("x" * n)], [])),
        (1, lambda n: ([buttons("same")] * n, [])),
        (80, lambda n: ([buttons("a", label="x" * n)], [])),
        (1024, lambda n: ([picture(n)], [])),
        (10, lambda n: ([text()], [File(1, "a.png", 1, "", None, None)] * n)),
    ],
)
def test_each_limit_is_exact(limit, build):
    check_message("", [], *build(limit), v2=True)
    with pytest.raises(RuleBroken):
        check_message("", [], *build(limit + 1), v2=True)


async def test_refused_edit_changes_nothing_and_is_recorded(discord, bot, channel):
    discord.upload_limit = 10
    sent = await bot.at(channel).send(view=layout("Before"))
    for edit, reason in [
        ({"view": layout(row("A", "A"))}, "used twice"),
        ({"view": layout(gallery("gone.png"))}, "not among the attachments"),
        ({"content": "Beside"}, "no content"),
        ({"attachments": [upload("big.png", bytes(11))]}, "too large"),
    ]:
        await refusal(sent.edit(**edit))
        assert reason in discord.violations.pop().reason
    assert (channel.messages[0].text, channel.messages[0].edits) == ("Before", 0)


@pytest.mark.skipif(not SPECIFICATION.exists(), reason="../shared/discord-openapi.json is absent")
async def test_body_is_checked_against_discords_description(discord, bot, channel):
    body = {"flags": 1 << 15, "components": [{"type": 17, "accent_color": 1 << 24, "components": [text()]}]}
    await refusal(bot.http.request(Route("POST", f"/channels/{channel.id}/messages"), json=body))
    assert "accent_color" in discord.violations[0].reason


async def test_unknown_route_is_a_violation(discord, bot):
    await refusal(bot.fetch_sticker(1))
    assert [violation.route for violation in discord.violations] == ["GET /stickers/1"]


async def test_pictures_are_resolved_kept_and_replaced(discord, bot, channel):
    data = b"\r\n--\r\n\r\n\x00"
    sent = await bot.at(channel).send(view=layout(gallery("a.png", "A1: red")), file=upload("a.png", data))
    (message,) = channel.messages
    assert await bot.http.get_from_cdn(sent.components[0].items[0].media.url) == data

    await sent.edit(view=layout(gallery("a.png", "A1: blue")))
    assert ([file.name for file in message.files], message.alt_texts) == (["a.png"], ["A1: blue"])
    await sent.add_files(upload("b.png"))
    assert [file.name for file in message.files] == ["a.png", "b.png"]
    await sent.edit(view=layout(gallery("c.png")), attachments=[upload("c.png")])
    assert [file.name for file in message.files] == ["c.png"]
    assert discord.violations == []


async def test_only_allowed_mentions_in_new_messages_ping(discord, bot, channel, ada):
    bo = discord.add_user("Bo")
    words = f"{ada.mention} {bo.mention} @everyone"
    await bot.at(channel).send(words)
    await bot.at(channel).send(
        view=layout(words), allowed_mentions=AllowedMentions(users=[Object(bo.id)], everyone=False)
    )
    quiet = await bot.at(channel).send(words, allowed_mentions=AllowedMentions.none())
    await quiet.edit(content=words, allowed_mentions=AllowedMentions.all())
    assert [message.pinged for message in channel.messages] == [{ada, bo, "@everyone"}, {bo}, set()]


async def test_edits_to_an_old_message_are_capped(bot, channel):
    sent = await bot.at(channel).send("Old")
    channel.messages[0].age(3601, edits_left=1)
    await sent.edit(content="Once more")
    assert (await refusal(sent.edit(content="Too often"))).code == 30046


async def test_message_has_at_most_one_thread_which_the_bot_can_archive(discord, bot, channel):
    sent = await bot.get_channel(channel.id).send("Lobby")
    thread = await sent.create_thread(name="Game")
    assert (await refusal(sent.create_thread(name="Again"))).code == 160004
    await thread.edit(archived=True)
    assert [(thread.id, thread.name, thread.archived) for thread in channel.threads] == [
        (sent.id, "Game", True)
    ]
    assert discord.violations == []
