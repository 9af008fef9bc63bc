"""People tap again before the answer to their last tap has reached them."""

import asyncio

from bot.engines.twinwin.board import formations, legal_moves, move_top
from support.triovision.answers import right_answer
from support.wire.match import Match
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


async def tap_all(person, message, *endings):
    """80 ms apart, and all on the buttons as they are now."""
    buttons = [next(each for each in message.buttons if each.label.endswith(end)) for end in endings]
    presses = []
    for button in buttons:
        presses.append(person.press(message, custom_id=button.custom_id))
        await asyncio.sleep(0.08)
    await asyncio.gather(*presses)


async def test_a_piece_that_is_tapped_twice_stays_in_hand_and_the_move_wins(site):
    match = await Match(site).open("triovision start", mode="solo")
    player, answer = match.people[0], right_answer(match.table.state)
    if answer.dead_end:
        await player.press(match.message, "Dead end")
    await player.press(match.message, str(answer.card))

    for move in answer.moves:
        await match.in_step(lambda table: table.state.attempt and table.state.attempt.card)
        await tap_all(player, match.message, move.source, move.source, move.target)

    await match.in_step(lambda table: table.state.last)
    assert "1 of 12 won · 0 misses" in match.message.text


async def test_two_moves_that_are_tapped_on_one_board_are_the_turn(site):
    match = await Match(site).start()
    board, first = match.table.state.board, match.quiet_move
    halfway = move_top(board, first)
    second = next(
        move
        for move in legal_moves(board)
        if move.source != first.source and not formations(move_top(halfway, move))
    )

    await tap_all(match.on_turn, match.message, str(first), str(second))

    await match.in_step(lambda table: table.state.turns_played)
    assert [event.move for event in match.table.state.history] == [first, second]


async def test_a_private_note_is_deleted_by_its_token_when_the_next_one_comes(site):
    match = await Match(site).start()
    first = await match.waiting.press(match.message, "Goals")
    second = await match.waiting.press(match.message, "Goals")

    await site.discord.until(lambda: first.message.deleted)
    assert not second.message.deleted
