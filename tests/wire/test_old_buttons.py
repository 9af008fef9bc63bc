"""Buttons that are pressed long after they were posted, or after their table has moved on."""

import pytest

from support.wire.match import Match, told
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


async def age(match, seconds):
    await match.site.expire_token(match.id)
    match.message.age(seconds)
    for interaction in match.site.discord.interactions.values():
        if interaction.channel is match.channel:
            interaction.age(seconds)


@pytest.mark.parametrize("seconds", [16 * 60, 24 * 3600])
async def test_button_works_when_every_token_has_expired(site, seconds):
    match = await Match(site).start(pace="relaxed")
    message = match.message
    await age(match, seconds)

    await match.move()

    assert (match.message, match.count()) == (message, 1)
    await age(match, seconds)
    await match.assert_goes_on()


async def test_table_too_old_to_edit_is_posted_afresh_by_its_deadline(site):
    match = await Match(site).start(pace="relaxed")
    old = match.message
    await age(match, 24 * 3600)

    await match.run_out("turn")

    assert old.deleted
    await site.discord.until(
        lambda: [each.pinged for each in match.channel.messages if not each.buttons] == [{match.on_turn}]
    )
    await match.assert_goes_on()


@pytest.mark.parametrize("label", ["move", "Claim", "Swap"])
async def test_button_of_an_ended_game_is_refused_and_leaves_the_next_game_alone(site, label):
    match = await Match(site).start()
    on_screen, player, move = match.message.snapshot(), match.on_turn, str(match.quiet_move)
    await match.end()
    later = await Match(site, match.channel, people=match.people).start()

    refusal = await told(player.press(on_screen, move if label == "move" else label))

    assert "That game is over" in refusal.text
    assert (await match.in_step()).count() == (await later.in_step()).count() == 0
    await later.assert_goes_on()


async def test_claim_in_the_dm_of_an_ended_game_is_refused(site):
    match = await Match(site).start()
    cards = match.waiting.dm.messages[0].snapshot()
    await match.end()

    assert "That game is over" in (await told(match.waiting.press(cards, "Claim"))).text


async def test_move_on_an_older_picture_is_refused_at_no_cost(site):
    match = await Match(site).start()
    on_screen, move = match.message.snapshot(), str(match.quiet_move)
    await match.move()

    refusal = await told(match.on_turn.press(on_screen, move))

    assert "cost you nothing" in refusal.text
    assert (await match.in_step()).table.state.actions_left == 1
    await match.assert_goes_on()


async def test_older_copy_that_could_not_be_removed_goes_when_it_is_pressed(site):
    match = await Match(site).start()
    old, move = match.message, str(match.quiet_move)
    for route in (match.edits.replace("PATCH", "DELETE"), f"DELETE /channels/{match.channel.id}/*"):
        site.discord.faults.fail(route, code=50001)
    await match.move(typed=True)

    refusal = await told(match.on_turn.press(old, move))

    assert "cost you nothing" in refusal.text
    await site.discord.until(lambda: old.deleted)
    await (await match.in_step()).assert_goes_on()
