"""The plan and its keeper, on a model of Discord. `tests/wire` has them on the stand-in."""

import asyncio
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tables.table import TABLE_SLOT, Post, Posts
from bot.ui.posting.plan import NONCE_SECONDS, Message
from bot.ui.screen import Screen
from bot.ui.transport.components import draw
from bot.ui.transport.message_sender import TOKEN_SECONDS, nonce_of
from tests.ui.posting.model import FAULTS, Owner

CHANNEL, READER = 10, 20
PLACES = {
    TABLE_SLOT: {"channel_id": CHANNEL},
    "reminder": {"channel_id": CHANNEL},
    "goals": {"user_id": READER},
}


def declaring(**texts):
    return {slot: Message(Screen([f"{slot} {text}"]), **PLACES[slot]) for slot, text in texts.items()}


def expected(declared):
    return sorted((each.channel_id or each.user_id, *each.screen.blocks) for each in declared.values())


rounds = st.fixed_dictionaries(
    {
        "texts": st.dictionaries(st.sampled_from(list(PLACES)), st.sampled_from("AB")),
        "faults": st.lists(st.sampled_from([None] * 8 + list(FAULTS)), max_size=10),
        "typed": st.sampled_from([None, None, "at once", "deferred"]),
        "wait": st.sampled_from([0, 1, NONCE_SECONDS + 1, 3 * NONCE_SECONDS, 2 * TOKEN_SECONDS]),
        "deleted": st.sampled_from([None] * 9 + list(PLACES)),
    }
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(rounds, min_size=1, max_size=8))
def test_after_any_changes_failures_and_crashes_exactly_the_declared_messages_exist(history):
    async def play():
        owner, deleted = Owner(), set()
        discord = owner.discord
        for each in history:
            owner.declared = declaring(**each["texts"])
            typed = TABLE_SLOT if each["typed"] and TABLE_SLOT in owner.declared else None
            await owner.run(each["faults"], typed, each["typed"] == "deferred")
            discord.time += each["wait"]
            if slot := each["deleted"]:
                deleted.add(slot)
                discord.messages = {key: it for key, it in discord.messages.items() if slot not in it.text}
        # Discord does not tell the bot of a deleted message, so it is missed only at its next change.
        texts = {slot: "C" if slot in deleted else text for slot, text in history[-1]["texts"].items()}
        owner.declared = declaring(**texts)

        assert await owner.run() == {}
        assert discord.shown == expected(owner.declared)
        assert (set(owner.stored.messages), owner.stored.pending) == (set(owner.declared), ())
        discord.requests.clear()
        await owner.run()
        assert discord.requests == []

    asyncio.run(play())


@pytest.fixture
def owner():
    owner = Owner()
    owner.declared = declaring(table="A")
    return owner


async def test_without_trouble_each_change_takes_one_request_which_is_noted_first(owner):
    for texts, request in (({TABLE_SLOT: "A"}, "send"), ({TABLE_SLOT: "B"}, "edit"), ({}, "remove")):
        owner.declared = declaring(**texts)
        owner.discord.requests.clear()
        await owner.run()
        assert owner.discord.requests == ["save", request, "save"]


@pytest.mark.parametrize(("wait", "request_made"), [(1, "send"), (3 * NONCE_SECONDS, "find")])
async def test_a_lost_answer_is_settled_by_the_nonce_or_later_by_looking(owner, wait, request_made):
    await owner.run([None, "answer is lost"])
    owner.discord.time += wait
    owner.discord.requests.clear()

    await owner.run()

    assert [each for each in owner.discord.requests if each != "save"] == [request_made]
    assert owner.discord.shown == [(CHANNEL, "table A")]


async def test_a_refused_message_is_not_tried_again_and_holds_up_no_other(owner):
    owner.declared = declaring(table="A", reminder="A")

    assert await owner.run([None, "is refused"]) == {}

    assert (owner.stored.refused, owner.discord.shown) == ((TABLE_SLOT,), [(CHANNEL, "reminder A")])


async def test_a_message_that_is_only_edited_is_neither_sent_nor_replaced(owner):
    await owner.run()
    owner.discord.messages.clear()
    declared = declaring(table="B", reminder="B")
    owner.declared = {slot: replace(each, edit_only=True) for slot, each in declared.items()}

    assert (await owner.run(), owner.discord.shown) == ({}, [])


async def test_a_reply_that_an_earlier_format_left_pending_is_found_and_edited(owner):
    discord, drawn = owner.discord, await draw(Screen(["old"]))
    old, reply = discord.make(CHANNEL, drawn), discord.make(CHANNEL, drawn, "token")
    pending = Post(CHANNEL, 0, "", "token", discord.time)
    owner.stored = Posts(messages={TABLE_SLOT: Post(CHANNEL, old, "old"), f"reply:{discord.time}": pending})

    await owner.run()

    assert (list(discord.messages), discord.shown) == ([reply], [(CHANNEL, "table A")])


async def test_standings_that_an_earlier_format_left_pending_are_found_and_edited(owner):
    discord, slot = owner.discord, "standings_post"
    sent = await discord.send(CHANNEL, await draw(Screen(["old"])), nonce_of(1, slot))
    owner.stored = Posts(messages={slot: Post(CHANNEL, 0, "")})
    owner.declared = {slot: Message(Screen(["new"]), CHANNEL)}

    await owner.run()

    assert (list(discord.messages), discord.shown) == ([sent.message_id], [(CHANNEL, "new")])


async def test_a_message_that_changed_before_its_send_was_repeated_is_edited(owner):
    await owner.run([None, "answer is lost"])
    owner.declared = declaring(table="B")

    await owner.run()

    assert owner.discord.shown == [(CHANNEL, "table B")]
