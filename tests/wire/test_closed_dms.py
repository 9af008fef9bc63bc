import pytest

from support.wire.match import Match, told
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


@pytest.mark.parametrize("code", [50007, 50278, 40003])
async def test_player_whose_dms_are_closed_sees_goals_privately_and_is_tried_once(site, code):
    match = Match(site)
    ada, bo = match.people
    bo.close_dms(code)
    site.discord.requests.clear()
    await match.start()

    goals = await told(bo.press(match.message, "Goals"))

    assert goals.alt_texts == ["Goals: " + ", ".join(match.goals(bo))]
    assert (len(ada.dm.messages), bo.dm.messages) == (1, [])
    await match.assert_goes_on()
    assert [request.code for request in site.discord.requests].count(code) == 1


async def test_player_who_closes_dms_in_mid_game_still_claims_at_the_table(site):
    match = await Match(site).start()
    match.waiting.close_dms()
    holder = await match.build_goal_of_waiting_player()

    await holder.press(match.message, "Claim")

    await match.advanced()
    assert f"{holder.mention} wins" in match.message.text
    (cards,) = holder.dm.messages
    assert "Claim" not in cards.labels
    await match.assert_channel_is_free()


async def test_goal_cards_that_were_deleted_come_again_after_a_swap(site):
    match = await Match(site).start()
    player = match.on_turn
    player.dm.messages[0].delete()

    await match.swap()

    await match.advanced()
    assert [each.alt_texts for each in player.dm.messages] == [["Goals: " + ", ".join(match.goals(player))]]


async def test_goal_cards_that_discord_failed_to_take_come_by_themselves(site):
    match = Match(site)
    bo = match.people[1]
    trouble = site.discord.faults.fail(f"POST /channels/{bo.dm.id}/messages", 503)

    await match.start()

    assert trouble.hits == 1
    assert [each.alt_texts for each in bo.dm.messages] == [["Goals: " + ", ".join(match.goals(bo))]]
