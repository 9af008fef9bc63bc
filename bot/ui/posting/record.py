"""What is known of one owner's messages, and the ways in which that changes."""

from dataclasses import replace
from typing import Any

from bot.tables.table import TABLE_SLOT, PendingPost, Post, Posts
from bot.ui.transport.message_sender import nonce_of

_REPLACED = "replaced:"
"""With a message's id, its slot once another has taken its place. Nobody declares it, so it is deleted."""
_FORMER_KEPT = 8


class PostRecord:
    """Holds an owner's latest `Posts`, to which several keepers may add at once."""

    def __init__(self, owner_id: int, posts: Posts) -> None:
        self._owner_id = owner_id
        self._load(posts)

    def catch_up(self, stored: Posts) -> None:
        """Take the store's posts if they are later, as when another process has posted."""
        if (stored.version, stored.serial) > (self.posts.version, self.posts.serial):
            self._load(stored)

    def _load(self, posts: Posts) -> None:
        self.posts = posts
        for slot, old in posts.messages.items():
            if not old.message_id:  # Formats before 9 store a pending message so, a table's under `reply:`.
                self._drop(slot)
                slot = TABLE_SLOT if slot.startswith("reply:") else slot
                nonce = self.nonce(slot) if slot == TABLE_SLOT else nonce_of(self._owner_id, slot)
                self.add_pending(PendingPost(slot, nonce, old.channel_id, "", old.token_at, old.token))

    def get(self, slot: str) -> Post | None:
        return self.posts.messages.get(slot)

    def shows(self, slot: str, digest: str) -> bool:
        return slot in self.posts.messages and self.posts.messages[slot].digest == digest

    def pending(self, slot: str) -> list[PendingPost]:
        return [each for each in self.posts.pending if each.slot == slot]

    def nonce(self, slot: str) -> str:
        """For the slot's next message. It depends on the one before, so Discord returns no deleted one."""
        old = self.get(slot)
        return nonce_of(self._owner_id, slot, old.message_id if old else self.posts.former.get(slot))

    def change(self, **fields: Any) -> None:
        self.posts = replace(self.posts, serial=self.posts.serial + 1, **fields)

    def place(self, slot: str, post: Post) -> None:
        """Make this the slot's message. Any other that the slot had is to be deleted."""
        old = self.get(slot)
        if old is None or old.message_id != post.message_id:
            self._drop(f"{_REPLACED}{post.message_id}")
            for each in self.pending(slot):
                self.update_pending(each, replace(each, may_repeat=False))
            if old:
                self.discard(old)
        self._put(slot, post)

    def discard(self, post: Post) -> None:
        """Note a message that is to be deleted."""
        self._put(f"{_REPLACED}{post.message_id}", replace(post, digest=""))

    def note_deleted(self, slot: str) -> None:
        if (old := self.get(slot)) and not slot.startswith(_REPLACED):
            former = [each for each in self.posts.former.items() if each[0] != slot]
            self.change(former=dict([*former, (slot, old.message_id)][-_FORMER_KEPT:]))
        self._drop(slot)

    def forget_content(self, slot: str) -> None:
        """For a message that may have been changed. It is then edited, whatever is declared."""
        if (post := self.get(slot)) and post.digest:
            self._put(slot, replace(post, digest=""))

    def set_refused(self, slot: str, is_refused: bool) -> None:
        """A refused slot is not tried again, since Discord bans a host for too many refused requests."""
        if is_refused != (slot in self.posts.refused):
            self.change(refused=tuple(sorted(set(self.posts.refused) ^ {slot})))

    def add_pending(self, pending: PendingPost) -> None:
        self.change(pending=(*self.posts.pending, pending))

    def update_pending(self, old: PendingPost, new: PendingPost | None) -> None:
        """With `None` it is no longer pending."""
        kept = (new if each.nonce == old.nonce else each for each in self.posts.pending)
        self.change(pending=tuple(filter(None, kept)))

    def confirm(self, pending: PendingPost, found: Post) -> None:
        """A pending message has been found. Of it and the slot's own, the newer one stays."""
        self.update_pending(pending, None)
        current = self.get(pending.slot)
        if current is None or current.message_id < found.message_id:
            self.place(pending.slot, found)
        elif current.message_id != found.message_id:
            self.discard(found)

    def _put(self, slot: str, post: Post) -> None:
        self.change(messages={**self.posts.messages, slot: post})

    def _drop(self, slot: str) -> None:
        self.change(messages={key: post for key, post in self.posts.messages.items() if key != slot})


def without_tokens(posts: Posts) -> Posts:
    """For keeping a long time: only the messages that can be edited through their channel."""
    messages = {
        slot: Post(post.channel_id, post.message_id, post.digest)
        for slot, post in posts.messages.items()
        if post.token is None or post.in_channel
    }
    return replace(posts, messages=messages)
