"""`/history`, reviews, hints and `/puzzle`, played from text and alt text alone."""

import re

import pytest
from sqlalchemy import update

from bot.engines.pieces import Colour, Move
from bot.engines.twinwin.board import Goal, Shape
from bot.store import schema
from bot.store.records.periods import DAY_SECONDS
from support import alt_text
from support.twinwin import plain_search
from tests.cogs.playing import forfeit, solve_daily
from tests.cogs.server import Seen
from tests.twinwin.playing import lose_by_carelessness, set_up_red_tree


def moves_in(text):
    return [Move(*spaces) for spaces in re.findall(r"([A-C][1-3])→([A-C][1-3])", text)]


def typed(moves):
    return ", ".join(f"{move.source} {move.target}" for move in moves)


def goals_in(message):
    return [
        Goal(Colour(colour), Shape(shape))
        for colour, shape in re.findall(r"(\w+) (tree|nest)", message.alts[0])
    ]


async def test_a_review_opens_on_the_losing_turn_and_its_advice_works_when_tried(server):
    one, table = server.one, await lose_by_carelessness(server)
    review = await one.press(table, "Review")
    blame = re.search(
        r"On turn 1 you left the red tree one move away\. (.+) would have stopped it\.", review.text
    )
    assert (review.private, review.enabled) == (True, ["Next", "Key moment", "Try from here", "Share"])
    assert re.search(r"\u2068two\u2069: red tree \(1\), \w+ \w+ \(\d+\)", review.text)
    assert re.fullmatch(r"Moves from a win, up to this turn: P1: \d+; P2: 1", review.alts[1])
    board = alt_text.stacks(review.alts[0])
    assert plain_search.is_safe(board, moves_in(blame[1]), [], [Goal(Colour.RED, Shape.TREE)])
    assert "turn 1 \u2068one\u2069 left" in (await server.three.press(table, "Review")).text

    await server.restart()
    await one.press(review, "Key moment")
    assert (review.enabled, review.text.endswith(blame[0])) == (["Back", "Key moment", "Share"], True)
    await one.press(review, "Back")
    assert "turn 2 of 2" in review.text
    await one.press(review, "Back")

    trial = await one.press(review, "Try from here")
    assert (trial.private, alt_text.stacks(trial.alts[0]), f"{one.mention} to play" in trial.text) == (
        True,
        board,
        True,
    )
    trial = await one.type("twinwin move", move=typed(moves_in(blame[1])))
    await server.wait(3)
    assert "Turn 3 ·" in trial.text
    await one.type("leave")
    assert ("1 game, 0 wins" in (await one.type("stats")).text, len(server.posts)) == (True, 1)


async def test_trying_from_here_keeps_your_own_seat_when_the_other_is_to_play(server):
    review = await server.two.press(await lose_by_carelessness(server), "Review")
    trial = await server.two.press(review, "Try from here")
    assert f"**P1** Computer (hard) · **P2** {server.two.mention}" in trial.text
    await server.wait(3)
    assert f"{server.two.mention} to play" in trial.text
    assert "red tree" in (await server.two.press(trial, "Goals")).alts[0]


async def test_history_pages_with_results_ratings_and_the_score_against_a_player(server):
    one, two = server.one, server.two
    for loser, winner in [(one, two)] * 4 + [(two, one), (server.three, two)]:
        await forfeit(loser, winner)
        await server.wait(1)
    own = await one.type("history")
    assert (own.private, own.labels) == (True, ["Review"] * 5)
    assert re.findall(r"\*\*(\w+)\*\* · Twin Win\n-# Against \u2068two", own.text) == ["Won", *["Lost"] * 4]
    assert "947 (-53)" in own.text.splitlines()[-1]
    theirs = await one.type("history", player=two)
    assert "Twin Win: 1 won, 0 level, 4 lost" in theirs.text
    await one.press(theirs, "Next")
    assert (theirs.enabled, "1053 (+53)" in theirs.text) == (["Review", "Previous"], True)
    assert "Review ·" in (await one.press(theirs, "Review")).text
    await two.press(await two.type("forgetme"), "Forget me")
    assert "/forgetme" in (await one.type("history", player=two)).text
    assert "Against A former player" in (await one.type("history")).text


async def test_what_cannot_be_reviewed_is_refused_in_private_with_its_cause(server):
    one, ended = server.one, await lose_by_carelessness(server)
    button = ended.button("Review")["custom_id"]
    review = await one.press(ended, "Review")
    await set_up_red_tree(server)
    running = (await server.stored()).id

    async def refusal(person, custom_id):
        await person.press_unseen(ended, custom_id)
        return server.notes[-1].text

    assert "still going on" in await refusal(one, f"x|review|{running}||")
    assert "still going on" in await refusal(one, f"x|review.try|{running}||0")
    assert "no longer stored" in await refusal(one, "x|review|12345||")
    assert "older review" in await refusal(one, review.button("Next")["custom_id"].replace("|1:", "|99:"))
    table_id = int(button.split("|")[2])
    stored = await server.bot.store.games.load(table_id)
    elsewhere = stored.snapshot.replace(str(server.guild.id), "77")
    await server.bot.database.write(update(schema.tables).filter_by(id=table_id).values(snapshot=elsewhere))
    assert "somewhere else" in await refusal(server.three, button)
    await server.bot.database.write(
        update(schema.actions).filter_by(table_id=table_id, kind="play").values(payload="{")
    )
    await server.restart()
    assert "cannot read that game's moves" in await refusal(one, button)


async def test_a_daily_is_reviewed_only_by_those_who_have_finished_it_until_its_day_is_over(server):
    one, two, three = server.one, server.two, server.three
    table = await one.type("daily")
    await one.press(table, "Dead end")
    review = await one.press(await solve_daily(server, one, table), "Review")
    assert ("won card" in review.text, "took longest" in review.text) == (True, True)
    await one.press(review, "Key moment")
    call = alt_text.answer_to(review)
    assert f"would have won card {call.card}" in review.text

    async def opens(person):
        answer = await person.press(await person.type("history", player=one), "Review")
        assert "Review ·" in answer.text or "give the puzzle away" in answer.text
        return "Review ·" in answer.text

    await server.wait(3600)
    await three.type("daily")
    assert not await opens(two)
    await solve_daily(server, two, await two.type("daily"))
    assert (await opens(two), await opens(three)) == (True, False)
    await server.wait(DAY_SECONDS - 600)
    assert (await opens(server.moderator), await opens(three)) == (True, False)


async def test_a_hint_is_for_your_own_turn_against_the_computer_alone(server):
    one, table = server.one, await set_up_red_tree(server, holder=0)
    assert "Hint" not in table.labels
    assert "against the computer alone" in (await one.type("twinwin hint")).text
    state = (await server.stored()).state
    await one.type("leave")
    table = await one.type("twinwin start", computer="hard")
    rival = (await server.stored()).state.players[1]
    await server.deal(board=state.board, players=(state.players[0], rival), turn=0)
    hint = await one.press(table, "Hint")
    assert (hint.private, hint.text) == (True, "💡 B1→C1 builds your red tree.")
    assert "against the computer alone" in (await server.two.press(table, "Hint")).text
    await server.deal(players=(state.players[1], rival))
    hint = await one.type("twinwin hint")
    assert "could build next: red tree" in hint.text
    await server.deal(turn=1)
    assert "Computer P2's turn" in (await one.press(table, "Hint")).text


@pytest.mark.parametrize(
    ("presses", "figures"),
    [
        (["B1→C1"], "1 game, 1 win\nAgainst the hard computer: 1 won, 0 drawn, 0 lost\n"),
        (["Hint", "B1→C1"], "1 game, 0 wins · {0}\nAgainst the hard computer: 0 won, 0 drawn, 0 lost · {0}"),
    ],
)
async def test_a_win_with_a_hint_is_counted_apart(server, presses, figures):
    one = server.one
    await set_up_red_tree(server, holder=0)
    state = (await server.stored()).state
    await server.moderator.type("end")
    table = await one.type("twinwin start", computer="hard")
    rival = (await server.stored()).state.players[1]
    await server.deal(board=state.board, players=(state.players[0], rival), turn=0)

    for label in presses:
        await one.press(table, label)

    assert figures.format("wins with hints: 1") in (await one.type("stats")).text


async def test_every_kind_of_heavy_work_is_refused_while_the_person_has_another(server):
    one, ended = server.one, await lose_by_carelessness(server)
    table = await one.type("twinwin start", computer="hard")
    await server.deal(turn=0)

    with server.bot.tables.heavy_work_for(one.id):
        asks = [one.press(*each) for each in ((table, "Hint"), (ended, "Review"), (ended, "Replay"))]
        asks += map(one.type, ("puzzle", "games", "history"))
        for ask in asks:
            assert "still working" in (await ask).text


async def test_build_puzzles_are_solved_by_tapping_or_typing_and_a_wrong_move_shows_why(server):
    one = server.one
    await set_up_red_tree(server)
    await server.wait(1)

    def right_and_wrong(puzzle, left):
        board, goals = alt_text.stacks(puzzle.alts[1]), goals_in(puzzle)
        verdicts = {
            move: plain_search.can_build(moved, goals, left - 1)
            for (move,), (moved,) in plain_search.lines_of(board, 1)
        }
        return max(verdicts, key=verdicts.get), min(verdicts, key=verdicts.get)

    def length(puzzle):
        return int(re.search(r"Build the \w+ \w+ in (\d) moves", puzzle.text)[1])

    puzzle = await one.type("puzzle", kind="build")
    assert puzzle.private
    for left in range(length(puzzle), 0, -1):
        await one.press(puzzle, str(right_and_wrong(puzzle, left)[0]))
    assert ("Solved" in puzzle.text, "1 of 1 solved · streak: 1" in puzzle.text) == (True, True)

    await one.press_together(puzzle, "Next", "Next")
    assert len(await server.bot.store.games.ids_mentioning(one.id)) == 3  # The game, and two puzzles.
    board, goals, (_, wrong) = (
        alt_text.stacks(puzzle.alts[1]),
        goals_in(puzzle),
        right_and_wrong(puzzle, length(puzzle)),
    )
    failed = await one.type("twinwin move", move=typed([wrong]))
    assert f"{wrong} brings it no nearer" in failed.text
    assert plain_search.standing(
        plain_search.after(board, moves_in(failed.text.partition("From here")[2])), goals
    )
    assert re.search(r"Puzzle rating: \d+ · 1 of 2 solved · streak: 0", (await one.type("stats")).text)
    assert "Puzzle" not in (await server.two.type("stats", player=one)).text
    assert (await server.stored()).state.history == ()

    await one.press(await one.type("forgetme"), "Forget me")
    assert "Puzzle" not in (await one.type("stats")).text


async def test_a_defence_takes_any_safe_turn_and_shows_how_another_loses_also_in_a_dm(server):
    one = server.one

    def turns(puzzle, safe):
        board, goals = alt_text.stacks(puzzle.alts[1]), goals_in(puzzle)
        return [
            moves
            for moves, _ in plain_search.lines_of(board, 2)
            if len(moves) == 2 and plain_search.is_safe(board, moves, goals, goals) == safe
        ]

    puzzle = await one.type("puzzle", kind="defend")
    sources = {moves[0].source for moves in turns(puzzle, True)}
    assert "Hint and Give up cost rating points" in puzzle.text
    await one.press(puzzle, "Hint")
    assert re.search(r"top pyramid of (..)", puzzle.text)[1] in sources
    assert "2 moves left" in (await one.type("twinwin move", move="A1 B1, B1 C1, C1 C2")).text
    assert "Solved" in (await one.type("twinwin move", move=typed(turns(puzzle, True)[-1]))).text

    answer = (await one.user.slash("puzzle", kind="defend")).response
    puzzle = Seen(server.env, answer.channel_id, answer.id)
    board, goals = alt_text.stacks(puzzle.alts[1]), goals_in(puzzle)
    losing = next(
        moves
        for moves in turns(puzzle, False)
        if not plain_search.standing(plain_search.after(board, moves[:1]), goals)
    )
    for move in losing:
        await one.user.click(puzzle.handle, label=puzzle.button(str(move))["label"])
    why, solution = (line for line in puzzle.text.splitlines() if "→" in line)
    assert plain_search.standing(plain_search.after(board, moves_in(why)), goals)
    assert plain_search.is_safe(board, moves_in(solution), goals, goals)
