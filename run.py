"""Installs what is missing, then runs the bot, or the demo if no token is set. Arguments go to `twinvision`.

TWINVISION_VENV moves the virtual environment. `--pytest` as the first argument runs the tests instead.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = Path(os.environ.get("TWINVISION_VENV") or ROOT / ".venv").absolute()
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
REQUIRE_RECENT = "import sys; sys.exit(sys.version_info < (3, 11))"


def main(arguments: list[str]) -> None:
    if not succeeds(sys.executable, "-c", REQUIRE_RECENT):
        sys.exit("Twinvision needs Python 3.11 or newer. Install it from python.org.")
    if arguments[:1] == ["--pytest"]:
        install("dev")
        os.chdir(ROOT)
        become(PYTHON, "-m", "pytest", *arguments[1:])
    arguments = arguments or ["--or-demo"]
    install("")
    asking = subprocess.run(
        [PYTHON, "-P", "-m", "bot.hosting.extras", *arguments], stdout=subprocess.PIPE, text=True
    )
    for extra in asking.stdout.split():
        install(extra)
    become(str(PROGRAMS / "twinvision"), *arguments)


def install(extra: str) -> None:
    """Leaves the environment with this checkout and the extra, at the versions in requirements.lock."""
    sources = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock")]
    wanted = hashlib.sha256(b"".join([*sources, bytes(ROOT)])).hexdigest()
    stamp = VENV / f"installed-{extra}"
    if not succeeds(PYTHON, "-c", REQUIRE_RECENT):
        # The environment's Python is missing or too old, so the environment is made anew.
        clear = ["--clear"] if (VENV / "pyvenv.cfg").exists() else []
        if not succeeds(sys.executable, "-m", "venv", *clear, str(VENV)):
            sys.exit(f"Cannot make {VENV}. Set TWINVISION_VENV to a writable place.")
    current = [each for each in VENV.glob("installed-*") if each.read_text() == wanted]
    if stamp in current or (current and not extra):
        return
    what = f"the {extra} extra" if extra else "Twinvision"
    print(f"Installing {what} into {VENV}. This takes up to a minute, once.", file=sys.stderr)
    target = f".[{extra}]" if extra else "."
    if not with_uv_or_pip("--quiet", "--constraint", "requirements.lock", "--editable", target):
        sys.exit("The installation failed; pip says why above. Check the network, and run this again.")
    for outdated in set(VENV.glob("installed-*")).difference(current):
        outdated.unlink()
    stamp.write_text(wanted)


def with_uv_or_pip(*arguments: str) -> bool:
    def installs(*command: str) -> bool:
        return subprocess.run([*command, *arguments], cwd=ROOT, stdout=sys.stderr).returncode == 0

    # uv is many times quicker, but does not read pip's configuration.
    if shutil.which("uv") and installs("uv", "pip", "install", "--python", str(VENV)):
        return True
    if not succeeds(PYTHON, "-c", "import pip"):
        succeeds(PYTHON, "-m", "ensurepip")
    return installs(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-compile")


def succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def become(*command: str) -> None:
    """Replaces this process with the command."""
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches both, and is the program's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    main(sys.argv[1:])
