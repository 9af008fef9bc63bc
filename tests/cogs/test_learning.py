from support import alt_text


async def test_help_gives_both_games_rules_and_leads_to_the_commands_that_really_exist(server):
    page = await server.one.type("help")
    assert page.private
    assert all(word in page.text for word in ("**tree**", "**nest**", "mirror image", "Dead end"))
    listed = (await server.one.press(page, "Commands")).text
    offered = server.moderator.member.available_commands(server.channel)
    assert [name for name in offered if f"`/{name}`" not in listed] == ["help"]


async def test_the_twin_win_tutorial_is_private_forgiving_and_leaves_no_record(server):
    learner = server.one
    lobby = await server.two.type("twinwin start")
    lesson = await learner.press(lobby, "Tutorial")
    assert lesson.private
    for label in ("C1→C2", "C2→B2"):
        await learner.press(lesson, label)
    assert "set it up again" in lesson.text
    for step, labels in enumerate([("A1→B1", "B1→B2"), ("B1→C1",), ("A2→B2", "B3→B2")], 1):
        assert f"{step} of 5" in lesson.text
        for label in (*labels, "Next"):
            await learner.press(lesson, label)
    choice = await learner.press(lesson, "Swap")
    assert "You drew the **green tree**" in (await learner.press(choice, "Swap red tree")).text
    await learner.press(lesson, "Next")
    lesson = await learner.type("twinwin claim")
    assert lesson.private
    await learner.press(lesson, "Finish")
    assert "Ready for a real game?" in lesson.text
    assert ("wins" in lesson.text, lesson.labels) == (False, ["Play the computer"])
    assert "Join" in lobby.labels
    assert learner.dms == []
    assert (await learner.type("stats")).text.count("No games here yet") == 2


async def test_the_triovision_tutorial_teaches_turning_mirror_images_and_dead_end(server):
    learner = server.one
    lesson = await learner.press(await learner.type("tutorial"), "Triovision tutorial")
    calls = []
    for step in range(1, 5):
        if step == 3:
            lesson = await learner.type("stop", card=1, move="A1 B3")
            assert "builds the **mirror image**" in lesson.text
        calls.append(alt_text.answer_to(lesson))
        await alt_text.tap_answer(learner, lesson, calls[-1])
        await learner.press(lesson, "Next" if step < 4 else "Finish")
    assert [call.moves[-1].target for call in calls[:3]] == ["B2", "C2", "C2"]
    assert [call.dead_end for call in calls] == [False, False, False, True]
    game = await learner.press(lesson, "Play the computer")
    assert not game.private
    assert "Computer (easy)" in game.text


async def test_starting_a_tutorial_again_replaces_the_earlier_one(server):
    menu = await server.one.type("tutorial")
    first = await server.one.press(menu, "Twin Win tutorial")
    await server.wait(2)
    second = await server.one.press(menu, "Twin Win tutorial")
    assert "This table was closed" in first.text
    assert "1 of 5" in second.text


async def test_a_hint_leaves_the_tutorials_dead_end_call_standing(server):
    learner = server.one
    lesson = await learner.press(await learner.type("tutorial"), "Triovision tutorial")
    for _ in range(3):
        await alt_text.tap_answer(learner, lesson, alt_text.answer_to(lesson))
        await learner.press(lesson, "Next")
    for label in ("Dead end", "1", "Hint", "1"):
        await learner.press(lesson, label)
    first, second = alt_text.answer_to(lesson).moves
    await alt_text.tap_moves(learner, lesson, [first])
    assert "Move 2 of 2" in lesson.text
    await alt_text.tap_moves(learner, lesson, [second])
    assert lesson.labels == ["Finish"]
