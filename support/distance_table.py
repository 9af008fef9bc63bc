"""Works out the table that `distances.py` reads. `python -m support.distance_table` writes its file."""

import zlib
from array import array

from bot.engines.twinwin.board import SPACES
from bot.twinwin.computer.distances import FAR, TABLE_FILE
from bot.twinwin.computer.position import DEPTHS, SPOTS, UNDO, top


def build_table() -> bytes:
    """Walks back from the finished goals."""
    found = bytearray([FAR]) * SPOTS**3
    finished = [_finished(top(space) + covers) for space in SPACES for covers in range(DEPTHS - 2)]
    reached = seen = set(finished)
    frontier = {_finished(top(space)) for space in SPACES}
    for distance in range(FAR):
        if distance:
            # A whole frontier is moved by one translate, and read back four bytes at a time.
            spots = array("I", frontier).tobytes()
            frontier = set().union(*(array("I", spots.translate(undo)) for undo in UNDO.values())) - seen
            reached, seen = frontier, seen | frontier
        spots = array("I", reached).tobytes()
        for bottom, middle, upper in zip(spots[::4], spots[1::4], spots[2::4], strict=True):
            found[(bottom * SPOTS + middle) * SPOTS + upper] = distance
    return bytes(found)


def _finished(upper: int) -> int:
    """A standing goal's three spots, and a byte that no move changes."""
    return array("I", bytes((upper + 2, upper + 1, upper, SPOTS)))[0]


if __name__ == "__main__":
    TABLE_FILE.write_bytes(zlib.compress(build_table(), 9))
