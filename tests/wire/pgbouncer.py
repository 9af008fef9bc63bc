"""The real PgBouncer in front of a test's database."""

import asyncio
import os
import shutil
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from sqlalchemy import make_url

from support.wire.site import free_port

PROGRAM = shutil.which("pgbouncer", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/sbin")


@asynccontextmanager
async def pgbouncer(database_url, mode="transaction"):
    """Gives the pooled address. Its three server connections take turns, so no client keeps one."""
    if not PROGRAM:
        pytest.skip("needs PgBouncer: install the package pgbouncer")
    url, port = make_url(database_url), free_port()
    with tempfile.TemporaryDirectory() as folder:
        _configure(Path(folder), url, port, mode)
        process = await asyncio.create_subprocess_exec(
            PROGRAM,
            *(["--user", "nobody"] if os.geteuid() == 0 else []),  # It refuses to run as root.
            "pgbouncer.ini",
            cwd=folder,
            stderr=asyncio.subprocess.PIPE,
        )
        try:
            await process.stderr.readuntil(b"process up")
            yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
        finally:
            process.kill()
            await process.communicate()


def _configure(folder, url, port, mode):
    folder.chmod(0o755)
    (folder / "users.txt").write_text(f'"{url.username}" "{url.password or ""}"\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n{url.database} = host={url.host} port={url.port or 5432}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_file = users.txt\npool_mode = {mode}\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        "log_connections = 0\nlog_disconnections = 0\n"
    )
