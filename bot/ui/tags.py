"""What a button carries in its `custom_id`. Posted buttons must keep working: never change this format."""

from typing import NamedTuple

_ON_TABLE, _ELSEWHERE = "t", "x"


class Tag(NamedTuple):
    """What a button does, and at which table. `str` gives its `custom_id`."""

    verb: str
    argument: str = ""
    table_id: int = 0
    seen: int | None = None
    """The stamp of the position, if the button works only in that position."""
    on_table: bool = False
    """Whether the button is on the table's own message."""

    def __str__(self) -> str:
        where = _ON_TABLE if self.on_table else _ELSEWHERE
        return f"{where}|{self.verb}|{self.table_id}|{'' if self.seen is None else self.seen}|{self.argument}"


def read_tag(custom_id: str) -> Tag | None:
    try:
        where, verb, table_id, seen, argument = custom_id.split("|", 4)
        return Tag(verb, argument, int(table_id), int(seen) if seen else None, where == _ON_TABLE)
    except ValueError:
        return None
