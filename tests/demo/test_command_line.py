import pytest

from bot.demo.command_line import CommandLine, Mistake
from bot.words.catalogue import catalogue

STRING, INTEGER, BOOLEAN, USER = 3, 4, 5, 6
LEVELS = [
    {"name": name, "value": name, "name_localizations": {"de": german}}
    for name, german in (("easy", "leicht"), ("hard", "sehr schwer"), ("harder", "schwerer"))
]


def option(name, kind, **more):
    return {"name": name, "type": kind, "description": f"the {name}", **more}


COMMANDS = {
    name: {"description": f"does {name}", "options": options}
    for name, options in {
        "daily": [],
        "stats": [option("player", USER)],
        "stop": [
            option("card", INTEGER, min_value=1, max_value=60),
            option("move", STRING, autocomplete=True),
        ],
        "game move": [option("move", STRING, required=True, autocomplete=True, min_length=1, max_length=12)],
        "game start": [option("computer", STRING, choices=LEVELS), option("rated", BOOLEAN)],
    }.items()
}


def bar(locale="en-US"):
    return CommandLine(COMMANDS, {"Fox": "fox", "Bear": "bear"}, {}, catalogue(locale), locale)


async def autocomplete(command, name, text, others):
    return [{"name": f"{command} {name} {text!r} {others}", "value": "A1 B1"}]


@pytest.mark.parametrize(
    ("line", "command", "values"),
    [
        ("/daily", "daily", {}),
        (" /Daily ", "daily", {}),
        ("/stats player:@Bear", "stats", {"player": "bear"}),
        ("/stats Player: bear", "stats", {"player": "bear"}),
        ("/stats @Bear", "stats", {"player": "bear"}),
        ("/stats player:", "stats", {}),
        ("/stop move:A1 B1, B1 C1 card:7", "stop", {"card": 7, "move": "A1 B1, B1 C1"}),
        ("/game  move A1 B1", "game move", {"move": "A1 B1"}),
        ("/game move move:12", "game move", {"move": "12"}),
        ("/game start computer:hard rated:false", "game start", {"computer": "hard", "rated": False}),
        ("/game start computer:e", "game start", {"computer": "easy"}),
    ],
)
def test_a_whole_command_is_read_with_its_options(line, command, values):
    assert bar().read(line) == (command, values)


@pytest.mark.parametrize("typed", ["sehr schwer", "hard"])
def test_a_choice_is_read_in_the_readers_language_or_in_english(typed):
    assert bar("de").read(f"/game start computer:{typed}") == ("game start", {"computer": "hard"})


@pytest.mark.parametrize(
    ("line", "explanation", "completed"),
    [
        ("/nothing", "You have no such command here. Type / alone to see your commands.", None),
        ("/game", "Choose a command from the list.", None),
        ("/dai", "", "/daily "),
        ("/game move", "Fill in “move” first.", "/game move move:"),
        ("/daily now", "Nothing may follow /daily.", None),
        ("/stop 7", "After /stop, begin each value with one of these: card:, move:", None),
        ("/stop crad:7", "After /stop, begin each value with one of these: card:, move:", None),
        ("/stop card:61", "“card” takes a whole number from 1 to 60.", None),
        ("/stop card:seven", "“card” takes a whole number from 1 to 60.", None),
        ("/game move move:A1 B1 A1 B1 A1", "“move” takes 1 to 12 characters.", None),
        ("/game start computer:h", "“computer” takes one of these: easy, hard, harder.", None),
        ("/stats player:@Boar", "“player” takes one of these: @Fox, @Bear.", None),
    ],
)
def test_a_line_that_cannot_run_is_explained_or_completed(line, explanation, completed):
    with pytest.raises(Mistake) as raised:
        bar().read(line)
    assert (str(raised.value), raised.value.line) == (explanation, completed)


@pytest.mark.parametrize(
    ("line", "hint", "lines"),
    [
        ("/st", "", ["/stats ", "/stop "]),
        ("/move", "", ["/game move move:"]),
        ("/daily", "does daily", []),
        ("/game start", "does game start", ["/game start computer:", "/game start rated:"]),
        ("/game start r", "does game start", ["/game start rated:"]),
        ("/game start rated:", "rated: the rated", ["/game start rated:True ", "/game start rated:False "]),
        ("/game start rated:True ", "does game start", ["/game start rated:True computer:"]),
        ("/game start rated:True c", "rated: the rated", ["/game start rated:True computer:"]),
        ("/stats player:b", "player: the player", ["/stats player:@Bear "]),
        ("/stats pl", "player: the player", ["/stats player:"]),
        ("/game move ", "move: the move", ["/game move move:A1 B1 "]),
        ("/stop move:A1 ", "move: the move", ["/stop move:A1 B1 ", "/stop move:A1 card:"]),
    ],
)
async def test_suggestions_go_on_from_the_end_of_the_line(line, hint, lines):
    described, suggestions = await bar().suggest(line, autocomplete)
    assert (described, [each.line for each in suggestions]) == (hint, lines)


async def test_the_bot_is_asked_about_an_empty_field_and_told_the_other_options():
    _, (suggestion,) = await bar().suggest("/stop card:7 move:", autocomplete)
    assert suggestion.label == "stop move '' {'card': 7}"
