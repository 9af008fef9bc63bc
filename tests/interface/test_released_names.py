"""Every public name of a release imports from its old place, and takes its old arguments."""

import ast
import inspect
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.interface.record import instance_attributes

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
