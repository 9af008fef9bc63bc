"""The host's clock is far from Discord's."""

import re
import time

import pytest

from support.standin.interactions import UPDATE
from support.standin.snowflakes import made_at
from support.wire.match import Match, countdown_in
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


@pytest.mark.parametrize(("error", "words"), [(30, "s ahead of"), (-30, "s behind")])
async def test_answers_countdowns_and_calls_follow_discords_time(own_site, error, words):
    site = await own_site(HOST_CLOCK_ERROR=error)
    match = await Match(site).start()

    assert (await match.move()).callback_type == UPDATE
    assert 110 < countdown_in(match.message) - time.time() < 122

    race = await Match(site).open("triovision start")
    start = await race.people[0].press(race.message, "Start")
    call = await race.people[0].press((await race.advanced()).message, "Stop")
    await race.advanced()
    assert race.table.winning_call.reaction_ms / 1000 == pytest.approx(
        made_at(call.id) - made_at(start.id), abs=2
    )
    assert len(re.findall(f"WARNING .* clock is .* {words} Discord's", site.program.output)) == 1
