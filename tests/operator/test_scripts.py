"""What `./run` and `./run-tests` say on a machine that lacks something. `.ci/run` tries their installing."""

import os
import subprocess

import pytest

from bot.hosting.extras import needed_for
from support.standin.program import CHECKOUT


@pytest.mark.parametrize("script", ["run", "run-tests"])
@pytest.mark.parametrize(
    ("failing_code", "fix"), [("version_info", "needs Python 3.11 or newer"), ("ensurepip", "python3-venv")]
)
def test_unfit_python_is_refused_with_the_fix(tmp_path, script, failing_code, fix):
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\ncase "$*" in *{failing_code}*) exit 1 ;; esac\n')
    python.chmod(0o755)
    environment = {"PATH": os.environ["PATH"], "PYTHON": python, "TWINVISION_VENV": tmp_path / "venv"}

    ended = subprocess.run([CHECKOUT / script], cwd=tmp_path, env=environment, capture_output=True, text=True)

    assert ended.returncode == 1
    assert fix in ended.stderr
    assert not (tmp_path / "venv").exists()


@pytest.mark.parametrize(
    ("arguments", "saved", "extras"),
    [
        (["--or-demo"], "", ["demo"]),
        (["--or-demo"], "DISCORD_TOKEN=paste-your-token-here", ["demo"]),
        (["--or-demo"], "DISCORD_TOKEN=a.b.c", []),
        (["--or-demo"], "DISCORD_TOKEN=a.b.c\nDATABASE_URL=postgres://db.invalid/x", ["postgres"]),
        (["--or-demo"], "SHARD_COUNT=none", []),
        (["doctor"], "", []),
        (["demo", "--no-browser"], "DISCORD_TOKEN=a.b.c", ["demo"]),
        (["move-to-postgres", "postgres://db.invalid/x"], "", ["postgres"]),
    ],
)
def test_only_the_needed_extras_are_installed(tmp_path, monkeypatch, arguments, saved, extras):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_URL", "SHARD_COUNT"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / ".env").write_text(saved)

    assert needed_for(arguments) == extras
