"""One interaction: its event, Discord's rules for answering it, and what came of it."""

import asyncio
import time

from support.standin.commands import GUILD_INSTALL, USER_INSTALL
from support.standin.components import check_choices
from support.standin.errors import NoAnswer, Refused, RuleBroken, require
from support.standin.messages import EPHEMERAL, LOADING, Message
from support.standin.snowflakes import made_at, snowflake

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE, CHOICES = 4, 5, 6, 7, 8
CALLBACKS = {
    COMMAND: (REPLY, DEFERRED_REPLY),
    COMPONENT: (REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE),
    AUTOCOMPLETE: (CHOICES,),
}
ANSWER_SECONDS, TOKEN_SECONDS, USER_APP_FOLLOWUPS = 3, 15 * 60, 5


class Interaction:
    """Sent as soon as it is made. Awaiting it gives it back once the user has an answer, or raises NoAnswer.

    After a deferred reply that is when "thinking…" ends. A deferred update promises nothing more, so wait for
    its edit with `discord.until`.
    """

    def __init__(self, user, channel, kind, data, *, shown=None):
        self._discord = discord = user.discord
        self.id = snowflake(seconds_ago=discord.faults.take_lateness())
        self.token = f"interaction-token-{self.id}"
        self.user, self.channel, self.kind = user, channel, kind
        self.callback_type = None
        self.message = None  # What `@original` names: the reply, or the pressed message after an update.
        self.followups = []
        self.written = []  # A snapshot of each message as this interaction posted or edited it.
        self.choices = None  # An autocompletion's names and values.
        self.latency = None  # Seconds from the event to the accepted callback.
        self._label = data.get("name") or data["custom_id"]
        self._pressed = shown and (shown.original or shown)
        self._user_installed = not (channel.has_bot or (channel.guild and channel.guild.installed))
        self._made_at = made_at(self.id)
        self._acknowledged, self._finished = asyncio.Event(), asyncio.Event()
        channel.wake()
        discord.remember(self)
        self._event = self._describe(data, shown)
        self._sent_at = time.perf_counter()
        self.deliver()

    def __repr__(self):
        return f"<Interaction {self._label!r} by {self.user.name}: {self.callback_type} {self.message}>"

    def __await__(self):
        return self._answer().__await__()

    @property
    def messages(self):
        return [self.message, *self.followups] if self.message else self.followups

    def deliver(self):
        """Send the event; for a second time, if a test calls this."""
        guild = self.channel.guild
        self._discord.gateway.dispatch("INTERACTION_CREATE", self._event, guild and guild.id, intent=0)

    def age(self, seconds):
        """Bring the token `seconds` nearer to its end."""
        self._made_at -= seconds

    def metadata(self):
        return {
            "id": str(self.id),
            "type": self.kind,
            "user": self.user.payload(),
            "authorizing_integration_owners": self._owners(),
        }

    def respond(self, kind, body, uploads):
        if self.callback_type:
            raise RuleBroken(40060)
        if (waited := time.time() - self._made_at) > ANSWER_SECONDS:
            raise RuleBroken(10062, f"answered after {waited:.2f} s")
        require(
            kind in CALLBACKS[self.kind], f"callback type {kind} does not answer interaction type {self.kind}"
        )
        if kind == CHOICES:
            check_choices(body["choices"])
            self.choices = {choice["name"]: choice["value"] for choice in body["choices"]}
        elif kind == REPLY:
            self.message = self._new_message(body).post(body, uploads)
        elif kind == DEFERRED_REPLY:
            self.message = self._new_message(body, LOADING)
            self.channel.add(self.message)
        else:
            self.message = self._pressed.edit(body, uploads) if kind == UPDATE else self._pressed
        if kind in (REPLY, UPDATE):
            self.written.append(self.message.snapshot())
        self.callback_type = kind
        self.latency = time.perf_counter() - self._sent_at
        self._acknowledged.set()
        if kind != DEFERRED_REPLY:
            self._finished.set()

    def callback_payload(self):
        interaction, resource = {"id": str(self.id), "type": self.kind}, {"type": self.callback_type}
        if self.message:
            interaction["response_message_id"] = str(self.message.id)
            interaction["response_message_loading"] = self.message.loading
            interaction["response_message_ephemeral"] = self.message.ephemeral
        if self.callback_type in (REPLY, DEFERRED_REPLY, UPDATE):
            resource["message"] = self.message.payload()
        return {"interaction": interaction, "resource": resource}

    def require_token(self):
        if time.time() - self._made_at > TOKEN_SECONDS:
            raise RuleBroken(50027, "the token is older than 15 minutes")
        if not self.callback_type:
            raise RuleBroken(10015, "the interaction has not been answered")

    def follow_up(self, body, uploads):
        if self.message and self.message.loading and not self.message.deleted:
            # The first follow-up takes the place of "thinking…", and is exactly as private as that was.
            return self.edit(self.message, body, uploads)
        if self._user_installed and len(self.followups) >= USER_APP_FOLLOWUPS:
            raise RuleBroken(40094)
        self.followups.append(self._new_message(body).post(body, uploads))
        self.written.append(self.followups[-1].snapshot())
        self._finished.set()
        return self.followups[-1]

    def find(self, message_id):
        candidates = [self.message] if message_id == "@original" else self.messages
        for message in candidates:
            if message and not message.deleted and message_id in ("@original", str(message.id)):
                return message
        raise Refused(10008)

    def edit(self, message, body, uploads):
        self.written.append(message.edit(body, uploads).snapshot())
        self._finished.set()
        return message

    def delete(self, message):
        message.delete()
        self._finished.set()

    async def _answer(self):
        try:
            async with asyncio.timeout(self._made_at + ANSWER_SECONDS - time.time()):
                await self._acknowledged.wait()
            async with asyncio.timeout(self._discord.patience):
                await self._finished.wait()
        except TimeoutError:
            raise NoAnswer(f"{self} got no answer\n{self._discord.report()}") from None
        return self

    def _new_message(self, body, flags=0):
        if self.channel.deleted:
            raise Refused(10003)
        flags |= (body.get("flags") or 0) & EPHEMERAL
        if self._user_installed and self.channel.guild and not self.user.may("use_external_apps"):
            flags |= EPHEMERAL
        if not flags & EPHEMERAL:
            self.channel.wake()
            self.channel.require_unarchived()
        return Message(self.channel, flags=flags, interaction=self)

    def _owners(self):
        if self._user_installed:
            # A press is authorised by whoever's app made the message, who need not be the presser.
            return (self._pressed and self._pressed.installed_by) or {str(USER_INSTALL): str(self.user.id)}
        return {str(GUILD_INSTALL): str(self.channel.guild.id if self.channel.guild else 0)}

    def _describe(self, data, shown):
        channel, guild, user = self.channel, self.channel.guild, self.user
        event = {
            "id": str(self.id),
            "application_id": str(self._discord.bot.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel_id": str(channel.id),
            "channel": channel.payload(),
            "context": channel.context,
            "locale": user.locale,
            "app_permissions": str(channel.app_permissions),
            "authorizing_integration_owners": self._owners(),
            "attachment_size_limit": self._discord.upload_limit,
            "entitlements": [],
        }
        if shown:
            event["message"] = shown.payload()
        if not guild:
            return event | {"user": user.payload()}
        return event | {
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": guild.features},
            "guild_locale": guild.locale,
            "member": user.member_payload() | {"user": user.payload()},
        }
