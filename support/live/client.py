"""A page's side of the protocol, over any kind of socket."""

import json
import secrets
from itertools import count

_ids = count()


def patched(old, changes):
    if not isinstance(changes, dict):
        return changes
    merged = dict(old or {}) | {name: patched((old or {}).get(name), new) for name, new in changes.items()}
    return {name: value for name, value in merged.items() if value is not None}


class Client:
    """`texts` is all that it was sent, and `answers` has each action's refusal, or `None`."""

    def __init__(self, link, session=None):
        self.session = session or secrets.token_urlsafe(32)
        self.hello = {"session": self.session} | ({} if session else {"link": link.partition("#")[2]})
        self.texts, self.frame, self.answers = [], {}, {}
        self.words = self.bye = self.closed = None
        self.answers_pings = True

    def send_text(self, text):
        raise NotImplementedError

    def send(self, **message):
        self.send_text(json.dumps(message))

    def action(self, do):
        return {"id": str(next(_ids)), "do": do, "table": self.frame["table"], "seen": self.frame["stamp"]}

    def begin(self, do):
        """Sends an action, and gives its id."""
        action = self.action(do)
        self.send(**action)
        return action["id"]

    def hear(self, text):
        self.texts.append(text)
        message = json.loads(text)
        self.frame = patched(self.frame, message.get("frame", {}))
        self.words, self.bye = message.get("words", self.words), message.get("bye")
        if "done" in message:
            self.answers[message["done"]] = message.get("refused")
        if "ping" in message and self.answers_pings:
            self.send(pong=message["ping"])
