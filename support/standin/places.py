"""Servers, channels, threads and DMs, and what the bot may do in each."""

from discord import Permissions

from support.standin.errors import Refused
from support.standin.gateway import DIRECT_MESSAGES, GUILD_MESSAGES
from support.standin.snowflakes import made_at, snowflake, timestamp

TEXT_CHANNEL, DM, GROUP_DM, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 3, 11, 12


def permission_bits(*names):
    """The bits of permissions named as in discord.py, such as "attach_files"."""
    return sum({Permissions.VALID_FLAGS[name] for name in names})


WITHOUT_MEMBERSHIP = permission_bits("embed_links", "attach_files", "use_external_emojis")
EVERYONE = WITHOUT_MEMBERSHIP | permission_bits(
    "view_channel",
    "send_messages",
    "send_messages_in_threads",
    "create_public_threads",
    "create_private_threads",
    "read_message_history",
    "use_application_commands",
    "use_external_apps",
)


class Role:
    """A server's @everyone, which is the only role here."""

    def __init__(self, guild):
        self.id = guild.id

    def payload(self):
        return {"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE), "position": 0}

    def resolve_into(self, resolved, _where):
        resolved.setdefault("roles", {})[str(self.id)] = self.payload()


class Guild:
    def __init__(self, discord, name, *, shard, locale):
        self.discord = discord
        self.id = snowflake(shard=shard, shards=discord.shards)
        self.name = name
        self.locale = locale
        self.features = []
        self.has_bot = self.installed = self.unavailable = False
        self.channels = []

    def add_channel(self, name="games"):
        channel = Channel(self.discord, TEXT_CHANNEL, name, guild=self)
        self.announce("CHANNEL_CREATE", channel.payload())
        return channel

    def add_bot(self):
        self.has_bot = True
        self.announce("GUILD_CREATE", self.payload())

    def remove_bot(self):
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False

    def go_down(self):
        self.unavailable = True
        self.announce("GUILD_DELETE", {"id": str(self.id), "unavailable": True})

    def come_back(self):
        self.unavailable = False
        self.announce("GUILD_CREATE", self.payload() | {"unavailable": False})

    def announce(self, event, data, **intent):
        if self.has_bot:
            self.discord.gateway.dispatch(event, data, self.id, **intent)

    def payload(self):
        bot = self.discord.bot
        return {
            "id": str(self.id),
            "name": self.name,
            "preferred_locale": self.locale,
            "features": self.features,
            "roles": [Role(self).payload()],
            "member_count": 1,
            "members": [bot.member_payload() | {"user": bot.payload()}],
            "channels": [channel.payload() for channel in self.channels if not channel.parent],
            "threads": [
                thread.payload() for thread in self.channels if thread.parent and not thread.archived
            ],
        }


class Channel:
    def __init__(self, discord, kind, name=None, *, guild=None, parent=None, recipients=(), channel_id=None):
        self.discord = discord
        self.id = channel_id or snowflake()
        self.kind = kind
        self.name = name
        self.guild = guild
        self.parent = parent
        self.recipients = recipients
        self.archived = self.locked = self.deleted = False
        self.admits_bot = True  # False for a private thread of which the bot is no member.
        self._denied = self._granted = 0
        self._messages = {}
        discord.channels[self.id] = self
        if guild:
            guild.channels.append(self)

    def __repr__(self):
        return f"<Channel {self.name or self.recipients}>"

    @property
    def messages(self):
        """What everybody here sees, oldest first."""
        return list(self._messages.values())

    @property
    def threads(self):
        return [channel for channel in self.guild.channels if channel.parent is self]

    @property
    def has_bot(self):
        """False where the program is present only as a user-installed app."""
        return self.guild.has_bot if self.guild else self.kind == DM

    @property
    def context(self):
        """Discord's interaction context: a server, the bot's DM, or another private channel."""
        return {DM: 1, GROUP_DM: 2}.get(self.kind, 0)

    @property
    def app_permissions(self):
        if not (self.guild and self.has_bot):
            return WITHOUT_MEMBERSHIP
        granted = (EVERYONE | (self.parent or self)._granted) & ~(self.parent or self)._denied
        return granted if granted & permission_bits("view_channel") else 0

    def add_thread(self, name="thread", *, kind=PUBLIC_THREAD, thread_id=None):
        thread = Channel(self.discord, kind, name, guild=self.guild, parent=self, channel_id=thread_id)
        self.guild.announce("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    def deny(self, *permissions):
        """Take permissions from the bot. A thread has those of its channel, so this changes the channel."""
        channel = self.parent or self
        channel._set_denied(channel._denied | permission_bits(*permissions))

    def allow(self, *permissions):
        channel = self.parent or self
        channel._granted |= permission_bits(*permissions)
        channel._set_denied(channel._denied & ~permission_bits(*permissions))

    def archive(self, *, locked=False):
        self.archived, self.locked = True, locked
        self.guild.announce("THREAD_UPDATE", self.payload())

    def unarchive(self):
        self.archived = self.locked = False
        self.guild.announce("THREAD_UPDATE", self.payload())

    def delete(self):
        # A channel takes its threads and messages with it, and Discord sends no event for those.
        for channel in (*self.threads, self):
            channel.deleted = True
            for message in channel.messages:
                message.deleted = True
            channel._messages.clear()
            self.guild.channels.remove(channel)
            del self.discord.channels[channel.id]
        self.guild.announce("THREAD_DELETE" if self.parent else "CHANNEL_DELETE", self.payload())

    def add(self, message):
        if not message.ephemeral:
            self._messages[message.id] = message

    def remove(self, message):
        if self._messages.pop(message.id, None) is None:
            return
        data = {"id": str(message.id), "channel_id": str(self.id)}
        if self.guild:
            self.guild.announce(
                "MESSAGE_DELETE", data | {"guild_id": str(self.guild.id)}, intent=GUILD_MESSAGES
            )
        elif self.has_bot:
            self.discord.gateway.dispatch("MESSAGE_DELETE", data, None, intent=DIRECT_MESSAGES)

    def message(self, message_id):
        if message_id not in self._messages:
            raise Refused(10008)
        return self._messages[message_id]

    def require(self, *permissions):
        """Refuse unless the bot's own token has access here, with these permissions."""
        granted = self.app_permissions
        if not (self.has_bot and self.admits_bot and granted):
            raise Refused(50001)
        if self.guild and permission_bits(*permissions) & ~granted:
            raise Refused(50013)

    def require_unarchived(self):
        if self.archived:
            raise Refused(50083)

    def wake(self):
        """Activity reopens an archived thread, unless it is locked."""
        if self.archived and not self.locked:
            self.unarchive()

    def payload(self):
        payload = {"id": str(self.id), "type": self.kind, "name": self.name, "flags": 0}
        if not self.guild:
            recipients = [user.payload() for user in self.recipients]
            return payload | {"recipients": recipients, "owner_id": recipients[0]["id"], "icon": None}
        payload["guild_id"] = str(self.guild.id)
        bot_id = str(self.discord.bot.id)
        if not self.parent:
            overwrite = {"id": bot_id, "type": 1, "allow": "0", "deny": str(self._denied)}
            return payload | {"position": 0, "permission_overwrites": [overwrite] if self._denied else []}
        return payload | {
            "parent_id": str(self.parent.id),
            "owner_id": bot_id,
            "message_count": len(self._messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": timestamp(made_at(self.id)),
            },
        }

    def resolve_into(self, resolved, _where):
        resolved.setdefault("channels", {})[str(self.id)] = self.payload() | {"permissions": str(EVERYONE)}

    def _set_denied(self, bits):
        self._denied = bits
        self.guild.announce("CHANNEL_UPDATE", self.payload())
