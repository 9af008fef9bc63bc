"""Database addresses: reading them as hosts hand them out, and what to do about one that fails."""

import os
import re
import ssl
from pathlib import Path
from urllib.parse import urlencode

import certifi
from sqlalchemy import URL, false, make_url
from sqlalchemy.exc import ArgumentError

from bot.store.database.connection import Database
from bot.store.database.sqlite_file import data_loss, sqlite_file
from bot.store.schema import facts

_EXAMPLES = "Write sqlite:///twinvision.db or postgresql://USER:PASSWORD@HOST/DATABASE."
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_SSL_SWITCH = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
_KEYWORDS = {"host", "port", "passfile", "target_session_attrs", "prepared_statement_cache_size", "dsn"}
# asyncpg has no keyword for these, but reads them from a `dsn` given beside the keywords.
_DSN_ONLY = {
    "application_name",
    "options",
    "ssl_max_protocol_version",
    "ssl_min_protocol_version",
    "sslcert",
    "sslcrl",
    "sslkey",
    "sslnegotiation",
    "sslrootcert",
}
_ABOUT_PROTECTION = re.compile("ssl|tls|crypt|cert|auth|requir|verif|secur|gss|krb|binding")
_NO_DEMAND = {"disable", "allow", "prefer", "false", "0", "accept_invalid_certs"}
_HARMLESS = {"sslcompression", "sslsni"}
# asyncpg has no channel binding. A check of the certificate and the host's name keeps out the same impostor.
_NEED_VERIFICATION = {("channel_binding", "require"), ("channelbinding", "require"), ("sslaccept", "strict")}
# What SQLite or PostgreSQL said, and the fix. The first match counts.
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


def async_url(text: str) -> URL:
    """Raises `ValueError` with the end of a sentence about the address, which quotes no value in it."""
    if re.match(r"[\w+]+://[^:/]*:[^@]*@.*@", text):
        raise ValueError("has more than one @. Write an @ in the password as %40.")
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError(f"is not a database address. {_EXAMPLES}") from None
    match url.drivername.lower().partition("+")[0]:
        case "sqlite" | "sqlite3":
            return _sqlite(url)
        case "postgres" | "postgresql":
            return _postgresql(url)
    raise ValueError(f"is neither SQLite nor PostgreSQL. {_EXAMPLES}")


def file_fault(path: Path) -> str | None:
    """Why SQLite could not write here, with the fix. Its own message is the same for most causes."""
    if os.path.isdir(path):
        return f"{path} is a folder. Name a file in it, such as {path / 'twinvision.db'}."
    if not os.path.isdir(path.parent):
        return f"the folder {path.parent} does not exist, or is closed to this user. Create it, or open it."
    for each in (path.parent, path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if os.path.exists(each) and not os.access(each, os.R_OK | os.W_OK):
            return f"{each} is read-only for this user. Change its owner or its permissions."
    return data_loss(path)


async def check_writable(database: Database) -> None:
    """A write that changes nothing. A read-only database would otherwise fail at somebody's first move."""
    await database.write(facts.delete().where(false()))


def with_fix(url: URL, cause: str) -> str:
    """A database's own complaint, followed by what to do about it."""
    path = sqlite_file(url)
    if path and (fault := file_fault(path)):
        return fault
    otherwise = (
        "Check that the file can be written."
        if path
        else "Check that PostgreSQL is running, and the host and the port in the address."
    )
    fix = next((fix for sign, fix in _FIXES.items() if re.search(sign, cause, re.I)), otherwise)
    return f"{cause.rstrip('.')}. {fix}"


def _sqlite(url: URL) -> URL:
    if url.host or url.username:
        raise ValueError("needs three slashes before a SQLite file: sqlite:///twinvision.db.")
    if not url.database or ":memory:" in url.database or url.query.get("mode") == "memory":
        raise ValueError("names no file, so a restart would lose every game. Write sqlite:///twinvision.db.")
    return url.set(drivername="sqlite+aiosqlite", database=os.path.expanduser(url.database))


def _postgresql(url: URL) -> URL:
    if url.port is not None and not 0 < url.port < 2**16:
        raise ValueError("has a port outside 1 to 65535. PostgreSQL usually listens on 5432.")
    given = {name.lower(): values[-1] for name, values in url.normalized_query.items()}
    # As part of the address proper, a password is hidden wherever the address is printed.
    url = url.set(
        drivername="postgresql+asyncpg",
        username=given.get("user"),
        password=given.get("password"),
        database=given.get("dbname"),
    )
    return url.set(query=_asyncpg_query(given))


def _asyncpg_query(given: dict[str, str]) -> dict[str, str]:
    """A parameter that asyncpg lacks is dropped. One that asks for protection is honoured, or refused."""
    query = {name: value for name, value in given.items() if name in _KEYWORDS}
    in_dsn = {name: value for name, value in given.items() if name in _DSN_ONLY}
    others = {name: given[name].lower() for name in given.keys() - _KEYWORDS - _DSN_ONLY - _HARMLESS}
    modes = [mode for name, value in others.items() if (mode := _ssl_mode(name, value))]
    if _NEED_VERIFICATION & others.items():
        in_dsn.setdefault("sslrootcert", os.environ.get("PGSSLROOTCERT") or "system")
    if in_dsn.get("sslrootcert") == "system":
        # Windows, and python.org's Python on macOS, have no such file.
        in_dsn["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
        modes.append("verify-full")
    if modes:
        query["ssl"] = max(modes, key=_SSL_MODES.index)
    if in_dsn:
        query["dsn"] = f"postgresql://?{urlencode(in_dsn)}"
    return query


def _ssl_mode(name: str, value: str) -> str | None:
    """The `sslmode` that gives what a parameter asks for. Raises `ValueError` if none does."""
    if (name, value) in _NEED_VERIFICATION:
        return "verify-full"
    if name in ("sslmode", "ssl", "requiressl"):
        if (mode := _SSL_SWITCH.get(value, value)) not in _SSL_MODES:
            raise ValueError(f"has an unknown sslmode. Use one of {', '.join(_SSL_MODES)}.")
        return mode
    if _ABOUT_PROTECTION.search(name) and value not in _NO_DEMAND:
        raise ValueError(
            f"asks for protection that the driver cannot give, with {name}. Remove that, and use "
            "sslmode=verify-full with sslrootcert, sslcert and sslkey as needed."
        )
    return None
