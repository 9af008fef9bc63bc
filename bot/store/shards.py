"""Which servers a process serves."""

from dataclasses import dataclass

from sqlalchemy import BigInteger, ColumnElement, literal, true

_TIMESTAMP_BITS = 22


@dataclass(frozen=True, slots=True)
class Shards:
    """Assigns servers to shards as Discord does. Tables outside any server belong to shard 0."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def serves(self, guild_id: int) -> bool:
        return self.of(guild_id) in self.ids

    def of(self, guild_id: int) -> int:
        return (guild_id >> _TIMESTAMP_BITS) % self.count

    def serving(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        """`serves`, as an SQL condition."""
        if len(self.ids) == self.count:
            return true()
        return (guild_id // literal(1 << _TIMESTAMP_BITS, BigInteger) % self.count).in_(self.ids)
