"""What an operator sees and sets: logs, the health port, and limits."""

import asyncio
import logging
import re

from prometheus_client.parser import text_string_to_metric_families

from bot.cogs.typed import MOST_CHARACTERS
from bot.hosting.logs import _Scrubbed
from support.wire.match import BUILDING_MOVE, Match, told
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


async def figures(site):
    _, text = await site.get("/metrics")
    families = text_string_to_metric_families(text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


async def test_debug_log_names_table_and_action_and_holds_no_token_or_goal(site):
    match = await Match(site).start()
    swap = match.swap()
    site.discord.faults.fail(f"POST /interactions/{swap.id}/*", 429)
    await match.advanced()
    holder = await match.build_goal_of_waiting_player()
    await holder.press(holder.dm.messages[-1], "Claim")
    await match.advanced()
    guest = await Match(site, site.channel(has_bot=False)).start()
    trouble = site.discord.faults.fail(guest.edits, 503)
    await guest.swap()
    await guest.advanced()

    log = await site.discord.until(
        lambda: f"table={guest.id} version=2 was not" in site.program.output and site.program.output
    )
    assert trouble.hits

    actions = re.findall(rf"table={match.id} .*action=(.*)", log)
    for word, action in zip(("open", "deal", "swap", BUILDING_MOVE.source, "claim"), actions, strict=True):
        assert word in action
    assert site.discord.token not in log
    assert "interaction-token" not in log
    assert not re.search(r"(?<!cogs.)\b(tree|nest)\b", log, re.IGNORECASE)


async def test_token_in_a_librarys_log_line_is_cut_out():
    line = "PATCH https://discord.com/api/v10/webhooks/1/secret-token/messages/@original responded with 429"
    assert _Scrubbed().format(logging.makeLogRecord({"msg": line})) == line.replace("secret-token", "…")


async def test_metrics_count_actions_refusals_and_open_tables(site):
    match = await Match(site).start()
    before = await figures(site)

    await told(match.waiting.press(match.message, str(match.quiet_move)))
    await match.move()

    after = await figures(site)
    for name in (("twinvision_actions_total", "twinwin"), ("twinvision_interactions_total", "refused")):
        assert after[name] > before.get(name, 0)
    assert after["twinvision_answer_seconds_count",] > before["twinvision_answer_seconds_count",]
    assert after["twinvision_open_tables",] >= 1


async def test_server_is_refused_a_table_beyond_its_limit_until_one_ends(site):
    guild = site.guild()
    first, _ = [await Match(site, guild.add_channel()).open() for _ in range(2)]
    third = Match(site, guild.add_channel())

    refusal = await told(third.people[0].command(third.channel, "triovision start"))

    assert "server has reached its limit of open tables (2)" in refusal.text
    await first.end()
    await third.open()


async def test_person_is_refused_a_seat_beyond_their_limit(site):
    ada, lobby = site.discord.add_user("Ada"), await Match(site).open()
    for _ in range(3):
        await Match(site, people=[ada]).open()

    for action in (ada.command(site.channel(), "twinwin start"), ada.press(lobby.message, "Join")):
        assert "your limit of open tables (3)" in (await told(action)).text


async def test_flood_of_presses_is_refused_and_holds_up_nobody_else(site):
    match, cy = await Match(site).start(), site.discord.add_user("Cy")

    flood = [cy.press(match.message, "Claim") for _ in range(45)]

    too_fast = ["more than 20 actions in a second" in (await told(press)).text for press in flood]
    assert any(too_fast)
    assert not any(too_fast[:20])
    await match.assert_goes_on()


async def test_one_persons_flood_of_hints_is_refused_and_never_taken_for_overload(site):
    other, impatient = await Match(site).start(), await Match(site, names=["Cy"]).open(computer="hard")
    logged = len(site.program.output)

    flood = [impatient.people[0].press(impatient.message, "Hint") for _ in range(300)]
    await other.move()
    await asyncio.gather(*flood, return_exceptions=True)

    assert "Too many interactions" not in site.program.output[logged:]
    assert any("more than 30 actions" in each.text for press in flood for each in press.written)
    await site.requests_done()
    assert set(site.take_violations()) <= {10062}  # A busy machine may answer some too late.


async def test_typed_text_is_limited_in_the_command_and_refused_if_it_comes_anyway(site, monkeypatch):
    match = await Match(site).start()
    subcommands = {each["name"]: each for each in site.discord.commands.registered["twinwin"]["options"]}
    (option,) = subcommands["move"]["options"]
    assert option["max_length"] == MOST_CHARACTERS
    monkeypatch.delitem(option, "max_length")

    refusal = await told(match.on_turn.command(match.channel, "twinwin move", move="A1 B1" + " " * 5000))

    assert f"more than {MOST_CHARACTERS} characters" in refusal.text
