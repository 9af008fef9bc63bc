"""Checks that the database can be used, and tells the operator what to fix if not."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, false

from bot.config import SettingsError
from bot.hosting.extras import require_extra
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.database.sqlite_file import data_loss, sqlite_file
from bot.store.schema import facts

# Each host is recognised by an environment variable that it sets.
_HOSTS_THAT_WIPE_THEIR_DISK = {
    "DYNO": "Heroku",
    "K_SERVICE": "Cloud Run",
    "VCAP_APPLICATION": "Cloud Foundry",
    "RAILWAY_DEPLOYMENT_ID": "Railway",
    "RENDER_INSTANCE_ID": "Render",
    "FLY_MACHINE_ID": "Fly.io",
    "KOYEB_APP_ID": "Koyeb",
}
# A pattern in the database's error message, and the fix. The first match counts.
_FIXES = {
    "newer Twinvision": "Or restore the backup that was made before the upgrade.",
    "not a database": "Name another file, or restore a backup.",
    "malformed": "The file is damaged: restore a backup.",
    "locked": "Close the program that is holding it.",
    "disk is full|no space": "Free some disk space.",
    "prepared statement|transaction blocks not allowed": "Set the pooler to transaction or session mode.",
    "unsupported startup parameter": "Take it out of the address, or add it to the pooler's ignored ones.",
    "(table|relation|index) .* already exists": "It holds another program's tables: name an empty database.",
    "ssl|certificate": "Check sslmode and the certificates in the address.",
    "password|SASL|no such user|role .* exist|pg_hba": "Check the user and the password in the address.",
    "database .* exist|no such database": "Create it (createdb NAME), or correct its name in the address.",
    "permission denied|read-only": "Name the primary server, and a user who owns the database.",
}


def require_lasting_database(url: URL) -> None:
    """Raises `SettingsError` if the host would wipe the file. An absolute path counts as a volume."""
    if not sqlite_file(url) or os.path.isabs((url.database or "").removeprefix("file:")):
        return
    for variable, host in _HOSTS_THAT_WIPE_THEIR_DISK.items():
        if os.environ.get(variable):
            raise SettingsError(
                f"{host} wipes its disk at each restart, and every game in the SQLite file with it. Set "
                "DATABASE_URL to a PostgreSQL database, or to an absolute path on a mounted volume, "
                "such as sqlite:////data/twinvision.db."
            )


async def check_writable(database: Database) -> None:
    """Makes a write that changes nothing, so that a read-only database fails before anybody's first move."""
    await database.write(facts.delete().where(false()))


@contextmanager
def explaining_database(url: URL, name: str = "The database in DATABASE_URL") -> Iterator[None]:
    """Turns this database's failures into a `SettingsError` that gives the cause and the fix."""
    path = sqlite_file(url)
    if not path:
        require_extra("postgres", f"{name} is PostgreSQL, which", "asyncpg")
    try:
        yield
    except StoreUnavailable as error:
        cause = str(error).rstrip(".")
        general_fix = (
            "Check that the file can be written."
            if path
            else "Check that PostgreSQL is running, and the host and the port in the address."
        )
        fix = next((fix for pattern, fix in _FIXES.items() if re.search(pattern, cause, re.I)), general_fix)
        explanation = (path and file_fault(path)) or f"{cause}. {fix}"
        raise SettingsError(f"{name} cannot be used: {explanation}") from None


def file_fault(path: Path) -> str | None:
    """Why SQLite cannot write to this file, with the fix. Its own message rarely names the cause."""
    if os.path.isdir(path):
        return f"{path} is a folder. Name a file in it, such as {path / 'twinvision.db'}."
    if not os.path.isdir(path.parent):
        return f"the folder {path.parent} does not exist, or is closed to this user. Create it, or open it."
    for each in (path.parent, path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if os.path.exists(each) and not os.access(each, os.R_OK | os.W_OK):
            return f"{each} is read-only for this user. Change its owner or its permissions."
    return data_loss(path)
