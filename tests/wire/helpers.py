"""What the tests of the real process share, besides fixtures."""

import pytest


def moderator_of(site):
    return site.discord.add_user("Organiser", permissions=["manage_messages", "manage_guild"])


in_shared_loop = pytest.mark.asyncio(loop_scope="package")


def assert_spotless(site, since=0):
    assert site.discord.violations == [], site.discord.violations
    assert "Traceback" not in site.program.output[since:], site.program.output[since:]
    for program in site.discord.programs[1:]:
        assert "Traceback" not in program.output, program.output
