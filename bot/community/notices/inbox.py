"""Which of a person's notices share a message. Field names are a stored format."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.tables.table import Posts

TOGETHER_SECONDS = 60
"""A notice that comes this soon after a message joins it, and so makes no second ping."""


class Address(NamedTuple):
    audience: int
    """The channel whose readers may see the message. Only notices with one audience can share it."""
    channel_id: int
    """That channel, or one of its threads."""


BY_DM, NOWHERE = Address(0, 0), Address(-1, 0)


@dataclass(frozen=True, slots=True)
class Batch:
    """The notices of one message."""

    slot: str
    address: Address
    at: float
    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Inbox:
    batches: tuple[Batch, ...] = ()
    posts: Posts = field(default_factory=Posts)
    dms_closed_until: float = 0
    """Discord has refused a DM, and no other is tried before then."""

    def told_at(self, key: str) -> float | None:
        return next((batch.at for batch in self.batches if key in batch.keys), None)

    def is_empty(self, now: float) -> bool:
        return not (self.batches or self.posts.messages or self.posts.pending or self.dms_closed_until > now)

    def holding(self, due: Mapping[str, Address | None], now: float) -> "Inbox":
        """The inbox with just these notices, by key. A new one is left out while it has no address."""
        kept = (replace(each, keys=tuple(key for key in each.keys if key in due)) for each in self.batches)
        batches = {each.slot: each for each in kept if each.keys}
        for key, address in due.items():
            if address is None or self.told_at(key) is not None:
                continue
            recent = (
                each
                for each in batches.values()
                if each.address.audience == address.audience and now - each.at < TOGETHER_SECONDS
            )
            batch = next(recent, Batch(f"{address.audience}:{key}", address, now, ()))
            batches[batch.slot] = replace(batch, keys=(*batch.keys, key))
        return replace(self, batches=tuple(batches.values()))
