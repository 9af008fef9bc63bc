"""Seeded races for a card between a near page and a far one, on a test's clock."""

from functools import partial
from random import Random

from bot.tables.acting.closing import close_all
from bot.tables.table import Closing
from support.triovision.answers import right_answer

WINDOW = 0.15
ROUND_TRIPS = (0.020, 0.250)
JITTER = 0.020
"""The standard deviation of a round trip. No message takes less than no time."""
HEAD_START = 0.060


async def share_won_by_the_sooner(room, races, seed=16):
    """For the near page and for the far one. Each is the sooner to react in half of the races."""
    random, won, table = Random(seed), [0, 0], None
    for number in range(races):
        if table is None:
            table = await room.triovision()
            delays = [
                lambda trip=trip: max(0, random.gauss(trip / 2, JITTER / 2**0.5)) for trip in ROUND_TRIPS
            ]
            pages = [await room.page(user_id, table, delays[user_id - 1]) for user_id in (1, 2)]
        sooner, reaction = number % 2, random.uniform(0.4, 0.8)
        for seat, page in enumerate(pages):
            page.on_frame = partial(_react, room, page, reaction + HEAD_START * (seat != sooner))
        # A card that is won brings a new position, which each page sees when its frame arrives.
        winner = table.state.attempt.seat if table.state.attempt else 0
        room.begin(room.press(winner + 1), table, right_answer(table.state))
        await room.wait(1.5)
        table = await room.load(table)
        won[sooner] += table.state.attempt.seat == sooner
        if len(table.state.pile) < 2:
            await close_all(room.tables, [table.id], Closing.CANCELLED)
            for page in pages:
                page.connection.closed()
            table = None
    return [2 * each / races for each in won]


def _react(room, page, reaction):
    if "stop" in page.frame["legal"]:
        page.on_frame = lambda: None
        state = room.live.viewed_by(page.connection.page).table.state
        call = page.action("dead-end" if right_answer(state).dead_end else "stop")
        room.clock.call_later(reaction, partial(page.send, **call))
