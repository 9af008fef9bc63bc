"""The messages and pictures of events keep to Discord's limits, and the export's names stay text."""

from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.community.tournaments import rounds
from bot.community.tournaments.tournament import Format
from bot.ui.layouts.events.export import as_text
from bot.ui.layouts.events.pictures import page_count, picture_page
from bot.ui.layouts.events.standings import podium_screen, private_screen, public_screen
from bot.words.catalogue import LANGUAGES, catalogue
from support.community.rounds import played_round, seeded_event
from tests.ui.layouts.fitting import assert_fits


@pytest.mark.parametrize("format", [Format.SWISS, Format.KNOCKOUT])
@pytest.mark.parametrize("players", [2, 5, 17, 200])
def test_every_message_fits_with_the_longest_names_and_the_most_rounds(format, players):  # noqa: A002
    event = seeded_event(players, format, lambda _: "_" * 32, rounds_asked=12, days=7, role_id=1 << 62)
    event, random, says = replace(event, name="*" * 50), Random(players), list(map(catalogue, LANGUAGES))
    while rounds.has_next_round(event):
        event = played_round(event, random)
        for say in says:
            assert_fits(public_screen(event, 1, 20, say))
    event = replace(event, closed_at=1, ended_at=1)
    for say in says:
        assert_fits(podium_screen(event, say))
        for page in range(page_count(event)):
            assert_fits(private_screen(event, 1, players, True, page, say))
    for page in {0, page_count(event) - 1}:
        width, height = Image.open(BytesIO(picture_page(event, page, say)[0].draw())).size
        assert (width, height <= 1300) == (720, True)


def test_the_pages_of_a_large_bracket_show_everybody_and_begin_with_the_final():
    event, random = seeded_event(40, Format.KNOCKOUT, lambda number: f"<{number}>"), Random(1)
    while rounds.has_next_round(event):
        event = played_round(event, random)
    last, *early = (picture_page(event, page, catalogue())[0].alt for page in range(page_count(event)))
    assert f"<{event.matches[-1].goes_on}> ✓" in last.partition("Final: ")[2]
    first_round = "".join(each.partition("Round 2")[0] for each in early)
    assert [first_round.count(f"<{number}>") for number in range(1, 41)] == [1] * 40


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+49",
        "-x",
        "@SUM(A1)",
        " =1",
        "＝1",
        "007",
        "1/2",
        "1e5",
        "$5",
        "(3)",
        "TRUE",
        "wahr",
        "Mar 1",
        "sept2",
    ],
)
def test_a_name_that_a_spreadsheet_would_convert_gets_an_apostrophe(name):
    assert as_text(name) == f"'{name}"


def test_other_names_stay_as_they_are_unless_the_other_separator_would_uncover_a_formula():
    names = ["Fox", "player1", "Marta", "王", "🦊", "Zoë, Jr.", "truely"]
    assert list(map(as_text, names)) == names
    assert as_text("a;=cmd,@b") == "a;'=cmd,'@b"
