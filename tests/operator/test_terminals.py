"""Terminals that cannot show every letter."""

import pytest

from tests.operator.terminal import Operator

TERMINALS = {
    "cp1252": ({"PYTHONIOENCODING": "cp1252"}, "\\u0141"),
    "ascii": ({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, "\\udcc5"),
}


@pytest.mark.parametrize("terminal", TERMINALS)
async def test_commands_escape_what_the_terminal_lacks(discord, tmp_path, terminal):
    settings, escaped = TERMINALS[terminal]
    operator = Operator(discord, tmp_path / "Łódź 100% #1")
    operator.folder.mkdir()
    async with operator.bot():
        for arguments in (["doctor"], ["backup", "Żywiec.db"]):
            status, output = await operator.run(*arguments, unforked=True, **settings)

            assert status == 0, output
            assert escaped in output

    assert (operator.folder / "Żywiec.db").is_file()
