"""Turns a database address, as hosts hand them out, into one for aiosqlite or asyncpg."""

import os
import re
import ssl
from urllib.parse import urlencode

import certifi
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_EXAMPLES = "Write sqlite:///twinvision.db or postgresql://USER:PASSWORD@HOST/DATABASE."
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_SSL_MODE_OF_FLAG = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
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
_SECURITY_PARAMETER = re.compile("ssl|tls|crypt|cert|auth|requir|verif|secur|gss|krb|binding")
_VALUES_THAT_DEMAND_NOTHING = {"disable", "allow", "prefer", "false", "0", "accept_invalid_certs"}
_IGNORED = {"sslcompression", "sslsni"}
# asyncpg has no channel binding. Verifying the certificate and host name stops the same attack.
_NEED_VERIFICATION = {("channel_binding", "require"), ("channelbinding", "require"), ("sslaccept", "strict")}


def async_url(text: str) -> URL:
    """Raises `ValueError`. Its text follows the setting's name in a message, and holds no secret."""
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
    # A password among the parameters moves into the URL's own field, which SQLAlchemy hides when printing.
    url = url.set(
        drivername="postgresql+asyncpg",
        username=given.get("user"),
        password=given.get("password"),
        database=given.get("dbname"),
    )
    return url.set(query=_asyncpg_query(given))


def _asyncpg_query(given: dict[str, str]) -> dict[str, str]:
    """Drops the parameters that asyncpg lacks, except that a demand for security is met or else refused."""
    query = {name: value for name, value in given.items() if name in _KEYWORDS}
    in_dsn = {name: value for name, value in given.items() if name in _DSN_ONLY}
    others = {name: given[name].lower() for name in given.keys() - _KEYWORDS - _DSN_ONLY - _IGNORED}
    modes = [mode for name, value in others.items() if (mode := _ssl_mode(name, value))]
    if _NEED_VERIFICATION & others.items():
        in_dsn.setdefault("sslrootcert", os.environ.get("PGSSLROOTCERT") or "system")
    if in_dsn.get("sslrootcert") == "system":
        # Windows, and python.org's Python on macOS, have no system file of authorities.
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
        if (mode := _SSL_MODE_OF_FLAG.get(value, value)) not in _SSL_MODES:
            raise ValueError(f"has an unknown sslmode. Use one of {', '.join(_SSL_MODES)}.")
        return mode
    if _SECURITY_PARAMETER.search(name) and value not in _VALUES_THAT_DEMAND_NOTHING:
        raise ValueError(
            f"asks for protection that the driver cannot give, with {name}. Remove that, and use "
            "sslmode=verify-full with sslrootcert, sslcert and sslkey as needed."
        )
    return None
