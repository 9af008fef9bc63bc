"""A write of the kind that a move makes."""

from bot.store.games import Entry, Write


def write(table_id, version, interaction_id=None):
    return Write(
        table_id,
        version,
        1,
        table_id,
        None,
        True,
        str(version),
        0,
        Entry("play", 0, interaction_id),
        occupies=table_id,
    )
