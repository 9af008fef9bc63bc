"""What this process knows of a table's messages while it is posting them."""

from dataclasses import replace
from typing import Any

from bot.tables.table import TABLE_SLOT, Post, Posts
from bot.ui.transport.message_sender import nonce_of

PENDING_SLOT = "reply:"
"""Begins the key of a new message for the table that is being sent, and whose id is not known yet."""
REPLACED_SLOT = "replaced:"
"""With a message's id, the key of a message that is to be removed."""
_FORMER_KEPT = 8


def replaced_slot(message_id: int) -> str:
    return f"{REPLACED_SLOT}{message_id}"


class PostRecord:
    """A table's latest `Posts`, which its own post and its side messages both add to as they get through."""

    def __init__(self, table_id: int, posts: Posts) -> None:
        self._table_id = table_id
        self.posts = posts

    @property
    def table_message(self) -> Post | None:
        return self.posts.messages.get(TABLE_SLOT)

    @property
    def pending(self) -> dict[str, Post]:
        return {slot: post for slot, post in self.posts.messages.items() if slot.startswith(PENDING_SLOT)}

    def catch_up(self, stored: Posts) -> None:
        """Take the store's posts if they are later, as when another process has posted."""
        self.posts = max(self.posts, stored, key=lambda posts: (posts.version, posts.serial))

    def change(self, **fields: Any) -> None:
        self.posts = replace(self.posts, serial=self.posts.serial + 1, **fields)

    def put(self, slot: str, post: Post) -> None:
        self.change(messages={**self.posts.messages, slot: post})

    def drop(self, slot: str) -> None:
        self.change(messages={key: post for key, post in self.posts.messages.items() if key != slot})

    def retire(self, slot: str, to_be_removed: bool) -> None:
        """Empty a slot, so that its next message gets another nonce."""
        if old := self.posts.messages.get(slot):
            self.drop(slot)
            if slot.startswith(REPLACED_SLOT):
                return
            former = {key: each for key, each in self.posts.former.items() if key != slot} | {
                slot: old.message_id
            }
            self.change(former=dict(list(former.items())[-_FORMER_KEPT:]))
            if to_be_removed:
                self.put(replaced_slot(old.message_id), old)

    def set_table_message(self, post: Post) -> None:
        """Any other message that showed the table is kept for removal."""
        old = self.table_message
        if old and old.message_id != post.message_id:
            self.put(replaced_slot(old.message_id), old)
        others = {
            slot: each
            for slot, each in self.posts.messages.items()
            if not slot.startswith(PENDING_SLOT) and each.message_id != post.message_id
        }
        self.change(messages=others | {TABLE_SLOT: post})

    def nonce(self, slot: str) -> str:
        """For the slot's next message. It names the message before, so a deleted one is not returned."""
        old = self.posts.messages.get(slot)
        return nonce_of(self._table_id, slot, old.message_id if old else self.posts.former.get(slot))
