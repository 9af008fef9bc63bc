"""People, and what they can do in Discord's client. Each action is sent at once; await it for its answer."""

from functools import cached_property

from support.standin.components import BUTTON, SELECT
from support.standin.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, Interaction
from support.standin.places import DM, EVERYONE, Channel, permission_bits
from support.standin.snowflakes import snowflake, timestamp


class User:
    def __init__(self, discord, name, *, locale="en-US", permissions=(), nickname=None, bot=False):
        """`name` is the display name; `permissions` are held in every server, on top of everybody's."""
        self.discord = discord
        self.id = snowflake()
        self.name, self.nickname, self.locale, self.bot = name, nickname, locale, bot
        self.permissions = EVERYONE | permission_bits(*permissions)
        self.dm_refusal = 50007 if bot else None
        self.has_left, self.timed_out_until = False, None

    def __repr__(self):
        return f"<User {self.name}>"

    @property
    def mention(self):
        return f"<@{self.id}>"

    @cached_property
    def dm(self):
        """The channel between this user and the bot."""
        return Channel(self.discord, DM, recipients=(self,))

    @property
    def ephemerals(self):
        """The messages that only this user sees, oldest first."""
        own = (interaction for interaction in self.discord.interactions.values() if interaction.user is self)
        messages = dict.fromkeys(message for interaction in own for message in interaction.messages)
        return [message for message in messages if message.ephemeral and not message.deleted]

    def close_dms(self, code=50007):
        """50007 and 50278 refuse each message; 40003 refuses to open the channel."""
        self.dm_refusal = code

    def open_dms(self):
        self.dm_refusal = None

    def may(self, permission):
        return bool(self.permissions & permission_bits(permission))

    def command(self, channel, name, /, **options):
        return Interaction(self, channel, COMMAND, self.discord.commands.data(channel, name, options))

    def autocomplete(self, channel, name, /, **options):
        """The last option is the one being typed. The answer's `choices` holds the suggestions."""
        data = self.discord.commands.data(channel, name, options, focused=list(options)[-1])
        return Interaction(self, channel, AUTOCOMPLETE, data)

    def press(self, message, label=None, *, custom_id=None):
        """Press an enabled button by label or id. `custom_id=` sends any id, on the message or not."""
        data = {"component_type": BUTTON, "custom_id": custom_id}
        if custom_id is None:
            button = _find(message, message.buttons, label)
            data |= {"custom_id": button.custom_id, "id": button.id}
        return self._use(message, data)

    def select(self, message, *choices, menu=None):
        """Choose labels or values, users or channels. `menu` is a placeholder or id, if there are several."""
        select = _find(message, message.selects, menu)
        data = {"component_type": select.type, "custom_id": select.custom_id, "id": select.id}
        if select.type == SELECT:
            data["values"] = [select.options.get(choice, choice) for choice in choices]
            if not set(data["values"]) <= set(select.options.values()):
                raise LookupError(f"{choices} are not all among {select.options}")
        else:
            data |= {"values": [str(choice.id) for choice in choices], "resolved": {}}
            for choice in choices:
                choice.resolve_into(data["resolved"], message.channel)
        return self._use(message, data)

    def payload(self):
        return {
            "id": str(self.id),
            "username": f"user{self.id}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def member_payload(self):
        return {
            "nick": self.nickname,
            "roles": [],
            "joined_at": "2020-01-01T00:00:00+00:00",
            "flags": 0,
            "communication_disabled_until": self.timed_out_until and timestamp(self.timed_out_until),
            "permissions": str(self.permissions),
        }

    def resolve_into(self, resolved, where):
        resolved.setdefault("users", {})[str(self.id)] = self.payload()
        if where.guild:
            resolved.setdefault("members", {})[str(self.id)] = self.member_payload()

    def _use(self, message, data):
        if message.deleted:
            raise LookupError(f"{message} is deleted; only an earlier snapshot of it can be pressed")
        if message.visible_to not in (None, self):
            raise LookupError(f"{self} cannot see {message}")
        return Interaction(self, message.channel, COMPONENT, data, shown=message)


def _find(message, controls, name):
    for control in controls:
        unmarked = (control.label or "").removeprefix("★")  # As on the move of a yellow pyramid.
        if (
            name in (None, control.label, unmarked, control.custom_id)
            and control.custom_id
            and not control.disabled
        ):
            return control
    raise LookupError(f"nothing enabled is called {name!r} on {message}")
