import re
from io import BytesIO

import pytest
from PIL import Image

from bot.words.catalogue import catalogue
from support import alt_text
from tests.cogs.server import ROW, running_server
from tests.twinwin.playing import ONE_MOVE_FROM_A_RED_TREE, on_turn, set_up_red_tree, start


def moves_in(labels):
    return re.findall(r"\w\d→\w\d", " ".join(labels))


def pinged(server):
    """Whom each request so far allowed to be notified."""
    bodies = [request.json for request in server.env.http_requests if isinstance(request.json, dict)]
    allowed = [body.get("data", body).get("allowed_mentions") for body in bodies]
    assert not any(each["parse"] for each in allowed if each)
    return [int(user_id) for each in allowed if each for user_id in each.get("users", ())]


async def test_a_whole_game_by_buttons_ends_with_the_goals_shown_a_replay_and_a_rematch(server):
    table = await start(server)
    builder = server.one
    goal = alt_text.goals(builder.dms[0].alts[0])[0]
    plan = list(alt_text.way_to(goal, alt_text.stacks(table.alts[0])))
    actions = 0
    while "Rematch" not in table.labels:
        if "Not mine" in table.enabled:
            await server.two.press(table, "Not mine")
            continue
        actions += 1
        if on_turn(server, table.text) is builder:
            await builder.press(table, str(plan.pop(0)))
        else:
            choice = await server.two.press(table, "Swap")
            await server.two.press(choice, choice.labels[0])

    assert f"{builder.mention} wins" in table.text
    assert f"won with the **{goal.colour} {goal.shape}** on" in table.text
    assert all(
        person.dms[0].alts[0].removeprefix("Goals: ") in table.text for person in (server.one, server.two)
    )
    assert len(table.files) == 1
    assert "Claim" not in builder.dms[0].labels
    replay = await server.three.press(table, "Replay")
    assert Image.open(BytesIO(replay.files["replay.gif"])).n_frames == 1 + actions
    rematch = await server.two.press(table, "Rematch")
    assert f"{server.one.mention} is invited" in rematch.text
    assert "A1→B1" in moves_in((await server.one.press(table, "Rematch")).labels)


async def test_a_whole_game_can_be_played_from_words_and_typed_commands_alone(server):
    await start(server)
    plan, text = None, ""
    while " wins" not in text:
        words = (await server.one.type("board", text=True)).text
        if "stands!" in words:
            await server.wait(16)
        elif on_turn(server, words) is server.one:
            position = re.search(r"^[A-C]\d: .*$", words, re.M)[0]
            plan = plan or list(alt_text.way_to(alt_text.goals(words)[0], alt_text.stacks(position)))
            typed = str(plan.pop(0)).replace("→", " ")
            assert typed in words.partition("Your moves")[2]
            text = (await server.one.type("twinwin move", move=typed)).text
        else:
            goal = alt_text.goals((await server.two.type("board", text=True)).text)[0]
            await server.two.type("twinwin swap", goal=f"{goal.colour} {goal.shape}")
    assert f"{server.one.mention} wins" in text
    assert [each.text for each in server.messages() if not each.private] == [text]


async def test_the_table_has_16_move_buttons_that_are_disabled_where_the_stack_is_empty(server):
    table = await start(server)
    moves = moves_in(table.labels)
    assert len(set(moves)) == 16
    assert {move[:2] for move in moves_in(table.enabled)} == {"A1", "C1", "B2", "A3", "C3"}
    await on_turn(server, table.text).press(table, "A1→B1")
    assert moves_in(table.labels) == moves
    assert "B1→C1" in moves_in(table.enabled)


async def test_move_buttons_lie_as_their_spaces_do_and_have_the_colour_of_their_pyramid(server):
    table = await set_up_red_tree(server)
    keypad = [[each["label"] for each in row["components"]] for row in table.parts(ROW)[2:]]
    assert keypad == [
        ["A1→B1", "B1→C1", "C1→C2"],
        ["A2→A1", "B1→B2", "C2→B2"],
        ["A2→B2", "★B2→B1", "C2→C3"],
        ["★B2→A2", "B2→B3", "★B2→C2"],
        ["A3→A2", "B3→B2", "C3→B3"],
        ["Undo", "B3→A3", "Swap"],
    ]
    styles = [table.style(label).name for label in ("A1→B1", "B1→C1", "A3→A2", "C3→B3")]
    assert styles == ["secondary", "danger", "primary", "success"]


async def test_claim_stands_out_only_while_a_formation_stands(server):
    def standing_out():
        return [each.style("Claim").name == "success" for each in (table, *server.two.dms)]

    table = await set_up_red_tree(server)
    assert standing_out() == [False, False]
    await server.one.press(table, "B1→C1")
    await server.wait(16)
    assert standing_out() == [True, False, True]
    await server.one.press(table, "C1→C2")
    assert standing_out() == [False, False]


async def test_a_tree_built_by_the_opponent_is_claimed_from_the_dm(server):
    table = await set_up_red_tree(server)
    await server.one.press(table, "B1→C1")
    assert "A **red tree** stands!" in table.text
    assert (len(server.one.dms), len(server.two.dms)) == (1, 2)
    assert "Your **red tree** stands on C1" in server.two.dms[1].text
    assert "you win" in (await server.two.press(server.two.dms[0], "Claim")).text
    assert f"on C1. {server.one.mention} built it for them" in table.text
    assert f"{server.two.mention} wins" in table.text


async def test_a_pause_ends_after_15_s_or_when_all_others_pass_and_a_claim_is_good_afterwards(server):
    table = await set_up_red_tree(server, third=server.three)
    await server.one.press(table, "B1→C1")
    assert "paused" in (await server.one.type("twinwin move", move="C1 C2")).text
    await server.three.press(table, "Not mine")
    await server.wait(14)
    assert "stands!" in table.text
    await server.wait(2)
    assert "one more action" in table.text
    await server.one.press(table, "C1→C2")
    assert len(server.two.dms) == 1
    await server.deal(board=ONE_MOVE_FROM_A_RED_TREE, turn=0, actions_left=2)
    await server.one.press(table, "B1→C1")
    await server.two.press(table, "Not mine")
    await server.three.press(table, "Not mine")
    assert "one more action" in table.text
    assert f"{server.two.mention} wins" in (await server.two.type("twinwin claim")).text


async def test_relaxed_pace_claims_for_you_and_pings_at_each_turn(server):
    table = await set_up_red_tree(server, pace="relaxed")
    await server.wait(2)
    assert ("It is your turn" in server.messages()[-1].text, pinged(server)[-1]) == (True, server.one.id)
    await server.wait(24 * 3600 + 5)
    turns = [each.text.partition(" in [")[0] for each in server.messages() if "your turn" in each.text]
    assert turns == [f"{server.two.mention} It is your turn"]
    assert pinged(server)[-1] == server.two.id
    await server.deal(turn=0)
    await server.one.press(table, "B1→C1")
    assert f"{server.two.mention} wins" in table.text
    await server.wait(2)
    assert [each.text.partition(" [")[0] for each in server.messages()[1:]] == [
        f"{server.two.mention} 🏆 You won"
    ]


async def test_a_goal_built_after_the_reminder_still_alerts_its_holder(server):
    table = await set_up_red_tree(server)
    await server.wait(46)
    assert len(server.messages()) == 2

    await server.one.press(table, "B1→C1")

    assert "red tree" in server.two.dms[-1].text
    assert len(server.two.dms) == 2
    assert [each.id for each in server.messages()] == [table.id]  # The turn's clock has stopped.


async def test_a_reminder_is_in_the_tables_language_and_goal_cards_in_their_holders(server):
    await server.bot.store.servers.change(server.guild.id, language="en")
    server.one.locale = "fr"
    await set_up_red_tree(server)
    await server.wait(46)

    reminder = server.messages()[-1].text
    countdown = re.search(r"<t:\d+:R>", reminder)[0]
    assert reminder == catalogue()("twinwin-reminder", player=server.one.mention, countdown=countdown)
    assert catalogue("fr")("button-claim") in server.one.dms[0].labels


async def test_a_reminder_pings_only_the_late_player_and_two_lost_turns_give_up_the_seat(server):
    table = await set_up_red_tree(server)
    assert pinged(server) == [server.two.id]  # The invitation.
    await server.wait(46)
    assert pinged(server) == [server.two.id, server.one.id]
    await server.wait(75)
    assert len(server.messages()) == 1
    assert "ran out of time" in table.text
    await server.two.press(table, "A1→B1")
    await server.two.press(table, "A3→A2")
    assert "seat lost <t:" in table.text
    await server.wait(46)
    assert "you lose your seat <t:" in server.messages()[-1].text
    await server.wait(75)
    assert f"{server.two.mention} wins" in table.text
    assert f"{server.one.mention} lost the seat by letting two turns run out" in table.text


async def test_a_swap_is_private_updates_the_dm_and_shows_only_that_it_happened(server):
    table = await set_up_red_tree(server)
    assert [each["value"] for each in await server.one.suggestions("twinwin swap", "goal", "")] == [
        "red nest",
        "yellow tree",
    ]
    answer = await server.one.type("twinwin swap", goal=" Yellow-TREE ")
    assert answer.private
    assert answer.alts == server.one.dms[0].alts == ["Goals: red nest, green tree"]
    assert "swapped a goal" in table.text
    assert "tree" not in table.text
    assert await server.three.suggestions("twinwin swap", "goal", "") == []


async def test_autocomplete_offers_the_legal_moves_and_its_own_wording_can_be_sent(server):
    await set_up_red_tree(server)
    offered = await server.one.suggestions("twinwin move", "move", "a1 nach")
    assert [(each["name"], each["value"]) for each in offered] == [("A1→B1 (small black)", "A1 B1")]
    assert "small black A1→B1" in (await server.one.type("twinwin move", move=offered[0]["name"])).text


async def test_with_closed_dms_goals_shows_the_cards_and_its_claim_wins(server):
    server.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    table = await set_up_red_tree(server)
    await server.one.press(table, "B1→C1")
    goals = await server.two.press(table, "Goals")
    assert (goals.private, goals.alts) == (True, ["Goals: red tree, yellow nest"])
    await server.two.press(goals, "Claim")
    assert f"{server.two.mention} wins" in table.text
    assert sum(request.path == "/users/@me/channels" for request in server.env.http_requests) == 2


async def test_what_does_not_count_is_refused_in_private_with_a_reason_and_changes_nothing(server):
    one, two, three = server.one, server.two, server.three
    assert "no game here" in (await one.type("twinwin move", move="A1 B1")).text
    assert "only one seat" in (await one.type("twinwin start", opponent=one)).text
    assert "room for 3" in (await one.type("twinwin start", opponent=two, third=three, computer="easy")).text
    table = await set_up_red_tree(server)
    question = await one.press(table, "Swap")
    outdated = question.button(question.labels[0])["custom_id"]
    await one.press(table, "A3→A2")
    before = await server.stored()
    await one.press_unseen(table, outdated)
    assert "The board changed" in server.notes[-1].text
    for attempt, says in [
        (two.press(table, "A1→B1"), f"It is {one.mention}'s turn"),
        (two.press(table, "Swap"), f"It is {one.mention}'s turn"),
        (two.press(table, "Claim"), "Neither of your goals stands"),
        (three.press(table, "A1→B1"), "no seat"),
        (three.press(table, "Goals"), "no seat"),
        (three.type("tournament stop"), "Manage Messages"),
        (one.type("twinwin move", move="B1 A1"), "you can play B1→C1, B1→B2"),
        (one.type("twinwin move", move="C2 C3"), "no pyramid on C2"),
        (one.type("twinwin move", move="D4 A1"), "no space D4"),
        (one.type("twinwin move", move="@everyone"), "such as `A1 B1`"),
        (one.type("twinwin swap", goal="blue nest"), "`red nest` or `yellow tree`"),
        (one.type("stop"), "the other game"),
        (one.type("end"), "moderator"),
    ]:
        answer = await attempt
        assert answer.private
        assert says in answer.text
    assert await server.stored() == before


async def test_after_a_restart_old_buttons_timers_and_the_dms_claim_still_work(server):
    table = await set_up_red_tree(server)
    await server.one.press(table, "A3→A2")
    await server.restart(down_for=3600)
    await server.one.press(table, "B1→C1")
    await server.restart()
    assert "stands!" in table.text
    await server.wait(16)
    assert on_turn(server, table.text) is server.two
    await server.two.press(server.two.dms[0], "Claim")
    assert f"{server.two.mention} wins" in table.text


async def test_with_three_seats_the_others_play_on_after_a_leaver_and_a_moderator_can_end_it(server):
    await set_up_red_tree(server, third=server.three)
    table = await server.one.type("leave")
    assert on_turn(server, table.text) is server.two
    assert "given up your seat" in (await server.one.press(table, "Goals")).text
    ended = await server.moderator.type("end")
    assert "A moderator ended this table.\nIt does not count" in ended.text
    assert "red tree" in ended.text
    assert "rating" not in ended.text
    assert "Rematch" in ended.labels


async def test_the_hundredth_turn_ends_in_a_draw(server):
    table = await set_up_red_tree(server)
    await server.deal(turns_played=99, actions_left=1)
    await server.one.press(table, "A1→B1")
    assert "A draw" in table.text
    assert "within 100 turns" in table.text
    assert " wins" not in table.text


async def test_a_lobby_takes_computers_which_then_play_by_themselves(server):
    lobby = await server.one.type("twinwin start")
    for label in ("Add computer", "Easy", "Add computer", "Start"):
        await server.one.press(lobby, label)
    assert lobby.text.count("Computer (easy)") == 2
    await server.deal(turn=1)
    await server.wait(6)
    assert on_turn(server, lobby.text) is server.one


@pytest.mark.parametrize("third", [False, True])
async def test_games_that_differ_only_in_hidden_cards_look_the_same_in_public(tmp_path, third):
    async def public_record(holder):
        async with running_server(tmp_path / f"{holder}.db") as server:
            table = await set_up_red_tree(server, holder, **({"third": server.three} if third else {}))
            record, table_id = [], str((await server.stored()).id)
            for step in [
                server.one.press(table, "B1→C1"),
                server.one.press(table, "Claim"),
                server.wait(16),
                server.one.press(table, "C1→C2"),
                server.two.press(table, "Goals"),
                server.two.type("twinwin swap", goal="tree" if holder == 1 else "nest"),
                server.wait(46),
                server.three.type("board"),
            ]:
                await step
                public = [each for each in server.messages() if not each.private]
                record.append(
                    [
                        (each.text, each.alts, each.files, repr(each.parts(2)).replace(table_id, ""))
                        for each in public
                    ]
                )
            return record

    held, in_the_pile = await public_record(1), await public_record(None)
    assert "stands!" in held[0][0][0]
    assert "swapped a goal" in held[-1][-1][0]
    assert held == in_the_pile
