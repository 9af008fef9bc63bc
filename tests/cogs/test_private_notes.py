"""Private answers do not pile up under the table."""

from io import BytesIO

from PIL import Image

from tests.triovision import playing as triovision
from tests.twinwin.playing import set_up_red_tree


async def test_a_lost_race_is_one_line_that_soon_goes(server):
    table = await triovision.start(server)
    await server.one.press(table, "Stop")
    await server.two.press(table, "3")
    await server.two.type("stop")
    assert [each.text for each in server.notes] == [f"-# {server.one.mention} was faster, by 0 ms."]
    await server.wait(6)
    assert server.notes == []


async def test_the_answer_to_a_typed_slip_stays_until_the_next_and_leaves_other_peoples_alone(server):
    await set_up_red_tree(server)
    await server.two.type("twinwin move", move="A1 B1")
    await server.one.type("twinwin move", move="C2 C3")
    await server.wait(40)
    await server.one.type("twinwin move", move="B3 A3")
    assert [each.text[:25] for each in server.notes] == [
        f"It is {server.one.mention}"[:25],
        "There is no pyramid on B3",
    ]


async def test_one_set_of_goals_is_on_screen_with_a_new_card_marked(server):
    table = await set_up_red_tree(server)
    await server.one.press(table, "Goals")
    await server.one.type("twinwin goals")
    await server.one.press(await server.one.press(table, "Swap"), "Swap yellow tree")
    assert [(each.text, each.alts) for each in server.notes] == [
        ("-# Your new goal: **green tree**", ["Goals: red nest, green tree"])
    ]
    await server.one.type("twinwin swap", goal="red nest")
    await server.one.press(table, "Claim")
    await server.wait(20)
    assert [(each.text, each.alts) for each in server.notes] == [
        ("-# Your new goal: **green nest**", ["Goals: green nest, green tree"])
    ]


async def test_in_the_bots_dm_the_goals_are_as_low_as_under_any_table(server):
    await server.one.user.slash("twinwin start", computer="easy")
    table, goals = server.one.dms
    assert ("Claim" in table.labels, goals.labels) == (True, [])
    assert Image.open(BytesIO(goals.files["goals.png"])).height == 130


async def test_a_note_about_sitting_out_goes_with_the_penalty(server):
    table = await triovision.start(server)
    await server.one.press(table, "Stop")
    await server.wait(7)
    assert "sit out" in (await server.one.type("stop")).text
    await server.wait(10)
    assert len(server.notes) == 1
    await server.wait(6)
    assert server.notes == []


async def test_a_note_that_it_is_not_your_turn_goes_when_it_is_and_goals_go_with_the_game(server):
    table = await set_up_red_tree(server)
    await server.two.press(table, "Goals")
    await server.two.type("twinwin move", move="A1 B1")
    await server.one.press(table, "A3→A2")
    assert len(server.notes) == 2
    await server.one.press(table, "A2→A1")
    assert [bool(each.alts) for each in server.notes] == [True]
    await server.two.press(table, "B1→C1")
    assert server.notes == []


async def test_a_hint_stays_for_its_whole_turn_and_no_longer(server):
    table = await server.one.type("twinwin start", computer="easy")
    await server.deal(turn=0)
    hint = await server.one.press(table, "Hint")
    await server.one.press(table, "A1→B1")
    assert [each.id for each in server.notes] == [hint.id]
    await server.one.press(table, "C1→C2")
    assert server.notes == []


async def test_a_tutorial_leaves_no_note_of_an_earlier_step_under_the_next(server):
    one = server.one
    lesson = await one.press(await one.type("tutorial"), "Twin Win tutorial")
    await one.type("twinwin goals")
    await one.type("twinwin move", move="B1 C1")
    assert len(server.notes) == 4
    for label in ("A1→B1", "B1→B2", "Next"):
        await one.press(lesson, label)
    assert server.notes[-1].id == lesson.id
