"""Automatic backups: what is made, what is kept, and what is refused."""

import os
import shutil
import sqlite3
import stat
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.config import Settings
from bot.store.database import backup
from bot.store.database.backup import CopyRefused
from bot.store.database.backup_folder import EXPIRY_SECONDS, BackupFolder
from support.clock import NEW_YEAR
from tests.operator.playing import query

DAY = 24 * 3600


@pytest.fixture
def folder(tmp_path):
    source = tmp_path / "twinvision.db"
    query(source, "PRAGMA journal_mode=WAL")
    query(source, "CREATE TABLE notes AS SELECT 'first' AS note")
    return BackupFolder(source, tmp_path / "backups", kept=2)


@pytest.fixture
def small_disk(monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=40_000_000)
    return lambda: monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)


def names(folder):
    return sorted(each.name.removeprefix("twinvision-") for each in folder.path.iterdir())


def test_one_private_backup_a_day_and_only_the_latest_are_kept(folder):
    folder.path.mkdir(0o700)
    for name in ("mine.db", "other-2020-01-01.db", "twinvision-2020-01-01-mine.db"):
        (folder.path / name).touch()
    for hours in range(0, 72, 12):
        query(folder.source, f"UPDATE notes SET note = {hours}")
        folder.keep_up(NEW_YEAR + 3600 * hours)

    assert names(folder) == [
        *("2020-01-01-mine.db", "2026-01-02.db", "2026-01-03.db"),
        *("mine.db", "other-2020-01-01.db"),
    ]
    assert [query(each, "SELECT note FROM notes") for each in folder.dailies()] == [[(24,)], [(48,)]]
    assert {stat.S_IMODE(each.stat().st_mode) for each in folder.dailies()} == {0o600}


def test_a_backup_holds_no_trace_of_deleted_rows(folder):
    with closing(sqlite3.connect(folder.source, isolation_level=None)) as connection:
        connection.execute("PRAGMA secure_delete=OFF")
        connection.execute("INSERT INTO notes VALUES (?)", ["Ada Lovelace" * 1000])
        connection.execute("DELETE FROM notes WHERE note != 'first'")
    assert b"Lovelace" in folder.source.read_bytes()

    folder.keep_up(NEW_YEAR)

    assert b"Lovelace" not in folder.dailies()[0].read_bytes()


def test_backups_before_migrations_and_a_crashs_draft_expire(folder):
    folder.before_migration("12")
    draft = folder.path / ".backup-crashed" / "draft.db"
    draft.parent.mkdir()
    draft.touch()

    folder.keep_up(time.time())
    assert draft.exists()
    folder.keep_up(time.time() + EXPIRY_SECONDS - 60)
    assert ("before-migration-12.db" in names(folder), draft.parent.exists()) == (True, False)
    folder.keep_up(time.time() + EXPIRY_SECONDS + 60)
    assert "before-migration-12.db" not in names(folder)


def test_keeping_none_makes_none_and_lets_the_old_ones_expire(folder):
    none = BackupFolder(folder.source, folder.path, kept=0)
    none.keep_up(NEW_YEAR)
    assert not folder.path.exists()

    folder.keep_up(NEW_YEAR)
    none.keep_up(time.time())
    assert names(folder) == ["2026-01-01.db"]
    none.keep_up(time.time() + EXPIRY_SECONDS + 60)
    assert names(folder) == []


def test_a_nearly_full_disk_gets_no_backup_and_loses_none(folder, small_disk):
    folder.keep_up(NEW_YEAR)
    folder.keep_up(NEW_YEAR + DAY)
    small_disk()

    with pytest.raises(CopyRefused, match="has 40 MB free, and a backup needs 50 MB"):
        folder.keep_up(NEW_YEAR + 2 * DAY)

    assert names(folder) == ["2026-01-01.db", "2026-01-02.db"]


def test_a_damaged_database_replaces_no_good_backup(folder):
    query(folder.source, "CREATE INDEX by_note ON notes (note)")
    folder.keep_up(NEW_YEAR)
    folder.source.write_bytes(folder.source.read_bytes().replace(b"first", b"wrong", 1))

    with pytest.raises(CopyRefused, match="damaged"):
        BackupFolder(folder.source, folder.path, kept=1).keep_up(NEW_YEAR + DAY)

    assert names(folder) == ["2026-01-01.db"]


@pytest.mark.parametrize("is_abandoned", [False, True])
def test_writes_go_on_in_a_backups_pauses_and_an_abandoned_one_leaves_nothing(
    folder, monkeypatch, is_abandoned
):
    monkeypatch.setattr(backup, "_PART_SECONDS", 0)
    for _ in range(12):
        query(folder.source, "INSERT INTO notes SELECT * FROM notes")

    def pause():
        with closing(sqlite3.connect(folder.source, timeout=0)) as connection, connection:
            connection.execute("INSERT INTO notes VALUES ('later')")
        return is_abandoned

    if is_abandoned:
        with pytest.raises(CopyRefused):
            folder.keep_up(NEW_YEAR, pause)
        assert names(folder) == []
    else:
        folder.keep_up(NEW_YEAR, pause)
        assert query(folder.dailies()[0], "SELECT count(*) FROM notes") == [(4096,)]
    assert query(folder.source, "SELECT count(*) FROM notes") > [(4096,)]


@pytest.mark.parametrize(
    ("given", "path"),
    [("", "/data/backups"), ("old", "/data/old"), ("/mnt/b", "/mnt/b"), ("~/b", os.path.expanduser("~/b"))],
)
def test_the_folder_is_beside_the_database_unless_it_is_absolute(given, path):
    assert Settings(database_url="sqlite:////data/t.db", backup_dir=given).backups.path == Path(path)
    assert Settings(database_url="postgresql://db.invalid/t", backup_dir=given).backups is None
