"""Every public name of a release imports from its old place, and takes its old arguments."""

import ast
import inspect
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from bot.catalogue import catalogue
from bot.engines.triovision.state import Mode, Options
from bot.tables.requests import Opening
from bot.tables.table import Venue
from bot.ui.layouts.scene import SideMessage
from bot.ui.screen import Screen
from tests.answers import right_answer
from tests.cogs.server import running_server
from tests.interface.record import instance_attributes
from tests.tables.room import GUILD, Room

RELEASES = sorted(Path(__file__).parent.glob("*.txt"))


def listed(release):
    """Each module's name, with the lines under it."""
    modules = {}
    for line in release.read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            modules[next(reversed(modules))].append(line.strip())
        else:
            modules[line] = []
    return modules


def has_member(owner, name):
    ours = [each for each in owner.__mro__ if each.__module__.startswith("bot.")]
    return (
        hasattr(owner, name)
        or any(name in inspect.get_annotations(each) for each in ours)
        or any(name in instance_attributes(ast.parse(inspect.getsource(each))) for each in ours)
    )


def check_arguments(function, released):
    """Every call that fitted then fits now, and each argument reaches the parameter that it named."""
    then = inspect.signature(eval(f"lambda {released}: None")).parameters.values()
    now = inspect.signature(function)
    positional = [each.name for each in then if each.kind <= each.POSITIONAL_OR_KEYWORD]
    keywords = [each.name for each in then if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)]
    required = [each.name for each in then if each.default is each.empty]
    given = now.bind(*positional, **{name: name for name in keywords if name not in positional}).arguments
    assert {name: given.get(name) for name in keywords} == {name: name for name in keywords}
    now.bind(
        *(name for name in positional if name not in keywords),
        **{name: name for name in keywords if name in required},
    )
    open_ended = {each.kind for each in then} & {
        inspect.Parameter.VAR_POSITIONAL,
        inspect.Parameter.VAR_KEYWORD,
    }
    assert open_ended <= {each.kind for each in now.parameters.values()}


def check(module, line):
    path, bracket, rest = line.partition("(")
    owner, _, member = path.partition(".")
    found = getattr(import_module(module), owner)
    if member:
        assert has_member(found, member)
    if bracket:
        check_arguments(getattr(found, member) if member else found, rest.removesuffix(")"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_is_in_its_old_place_and_takes_its_old_arguments(release):
    modules, broken = listed(release), []
    for module, lines in modules.items():
        import_module(module)
        for line in lines:
            try:
                check(module, line)
            except (AssertionError, AttributeError, TypeError) as error:
                broken.append(f"{module}:{line}: {error}")
    assert broken == []
    assert "Stage.screen(self, table)" in modules["bot.ui.stage"]


@pytest.mark.parametrize(
    "line",
    [
        "no_such_name",
        "Tag.no_such_member",
        "read_tag(text)",
        "read_tag(custom_id=...)",
        "read_tag(custom_id, strict=...)",
        "Tag(argument, verb)",
    ],
)
def test_the_check_notices_a_break(line):
    with pytest.raises((AssertionError, AttributeError, TypeError)):
        check("bot.ui.tags", line)


def test_an_old_name_is_the_very_class_that_has_the_new_one():
    for old, new in [
        ("bot.ui.stage:Stage", "bot.ui.screen_builder:ScreenBuilder"),
        ("bot.ui.layouts.scene:Note", "bot.ui.layouts.scene:SideMessage"),
        ("bot.tables.requests:Reason", "bot.tables.requests:TableReason"),
    ]:
        assert pkgutil.resolve_name(old) is pkgutil.resolve_name(new)


def test_an_old_module_can_be_the_first_import_and_an_unknown_one_still_fails():
    code = "from bot.tables import occasions; print(occasions.day_of(86400)); import bot.tables.occasion"
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=Path(__file__).parents[2]
    )
    assert done.stdout == "1\n"
    assert "No module named 'bot.tables.occasion'" in done.stderr


async def test_code_that_was_written_for_the_release_runs_with_its_old_keywords(database):
    from bot.ui.stage import Stage

    from bot.cogs.base import BaseCog, Services
    from bot.tables import occasions
    from bot.tables.summary import summarise
    from bot.ui.layouts.records import stats_screen

    class OldLayout:
        def notes(self, scene):
            return {"hello": SideMessage(Screen(["hello"]), scene.view.viewer)}

    async with Room(database) as room:
        tables, opening = room.tables, Opening("triovision", Options(Mode.SOLO, 1), Venue(GUILD, 7))
        table = await occasions.daily(tables=tables, press=room.press(1), opening=opening)
        stage = Stage(tables=tables, layouts={"triovision": OldLayout()})
        assert list(stage.notes(await tables.ledger.load(table.id))) == ["hello:0"]
        cog = BaseCog(Services(tables=tables, presenter="a presenter", stage=stage))
        assert (cog.store, cog.presenter, cog.stage) == (tables.store, "a presenter", stage)

        ended = await room.act(1, table, right_answer(table.state))
        assert (await summarise(tables=tables, table=ended)).daily.streak == 1
        record = await tables.store.records.record(GUILD, "triovision", 1)
        assert "Accuracy: 100%" in stats_screen(1, {"triovision": record}, 1, catalogue()).blocks[1]
        await occasions.forget(tables, 1)
        assert await tables.store.games.load(table.id) is None


async def test_the_released_functions_for_posting_still_post(tmp_path):
    from bot.ui.courier import Courier
    from bot.ui.notes import deliver_notes

    from bot.ui.table_message import post_table

    async with running_server(tmp_path / "twinvision.db") as server:
        message = await server.one.type("twinwin start")
        table, courier = await server.stored(), Courier(server.bot, server.clock.now)
        with server.env.time_context():
            await post_table(courier, table, Screen(["edited"]), table.posts.messages["table"], None)
            posts = await deliver_notes(
                courier, table, {"dm": SideMessage(Screen(["hello"]), 0)}, table.posts
            )

        assert (message.text, [each.text for each in server.one.dms]) == ("edited", ["hello"])
        assert set(posts.messages) == {"table", "dm"}
