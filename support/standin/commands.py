"""Global commands: how Discord stores them, and how a typed command becomes an interaction's data."""

from support.standin.errors import RuleBroken, require
from support.standin.places import Channel, Role
from support.standin.snowflakes import snowflake

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, NUMBER = 1, 2, 3, 4, 5, 6, 7, 8, 10
GUILD_INSTALL, USER_INSTALL = 0, 1
USER_COMMAND, ENTRY_POINT = 2, 4
PLAIN_TYPES = {str: STRING, int: INTEGER, bool: BOOLEAN, float: NUMBER}
LOCALIZATIONS = ("name_localizations", "description_localizations")


class Commands:
    def __init__(self, application_id, *, checked):
        self.registered = {}
        self.syncs = 0
        self._application_id = application_id
        self._checked = checked

    def add_entry_point(self):
        """As Discord does when Activities are switched on."""
        launch = {"name": "launch", "type": ENTRY_POINT, "description": "Launch", "handler": 2}
        self.registered["launch"] = self._stored(launch | {"name_localizations": {"de": "starten"}})

    def overwrite(self, commands):
        if (
            len([each for each in (*self.registered.values(), *commands) if each.get("type") == ENTRY_POINT])
            == 1
        ):
            raise RuleBroken(50240)
        names = [command["name"] for command in commands]
        require(len(set(names)) == len(names), "two commands share a name")
        for command in commands:
            _check_option_order(command)
        self.registered = {command["name"]: self._stored(command) for command in commands}
        self.syncs += 1

    def listing(self, *, with_localizations):
        commands = list(self.registered.values())
        return commands if with_localizations else _without_localizations(commands)

    def data(self, channel, name, values, *, focused=None):
        """The data of `/name`. A user command takes `target`.

        Raises ValueError for what Discord's client would not let a user send.
        """
        root, *path = name.split()
        if self.registered.get(name, {}).get("type") == USER_COMMAND:
            return self._on_user(channel, name, **values)
        if self._checked:
            self._check(channel, root, path, values, focused)
        options, resolved = [], {}
        for key, value in values.items():
            kind = _type_of(value)
            if kind in (USER, CHANNEL, ROLE):
                value.resolve_into(resolved, channel)
                value = str(value.id)
            options.append({"name": key, "type": kind, "value": value})
            if key == focused:
                options[-1]["focused"] = True
        for depth, part in enumerate(reversed(path)):
            options = [{"name": part, "type": GROUP if depth else SUBCOMMAND, "options": options}]
        command_id = self.registered.get(root, {}).get("id", str(self._application_id))
        return {"id": command_id, "name": root, "type": 1, "options": options, "resolved": resolved}

    def _on_user(self, channel, name, target):
        self._check(channel, name, [], {}, None)
        target.resolve_into(resolved := {}, channel)
        command = {key: self.registered[name][key] for key in ("id", "name", "type")}
        return command | {"target_id": str(target.id), "resolved": resolved}

    def _stored(self, command):
        permissions = command.get("default_member_permissions")
        defaults = {
            "type": 1,
            "description": "",
            "dm_permission": True,
            "contexts": None,
            "integration_types": [GUILD_INSTALL],
            "nsfw": False,
            **dict.fromkeys(LOCALIZATIONS),
        }
        assigned = {
            "id": self.registered.get(command["name"], {}).get("id") or str(snowflake()),
            "application_id": str(self._application_id),
            "version": str(snowflake()),
            "default_member_permissions": None if permissions is None else str(permissions),
        }
        return defaults | _trimmed(command) | assigned

    def _check(self, channel, root, path, values, focused):
        command = self.registered.get(root)
        _expect(command, f"/{root} is not registered")
        _expect(
            channel.context in (command["contexts"] or (channel.context,)), f"/{root} is not offered here"
        )
        _expect(
            channel.has_bot or USER_INSTALL in command["integration_types"], f"/{root} needs the bot here"
        )
        for part in path:
            command = _options(command).get(part)
            _expect(command, f"/{root} has no subcommand {part}")
        options = _options(command)
        for key, option in options.items():
            _expect(option["type"] > GROUP, f"/{root} needs a subcommand")
            _expect(focused or key in values or not option.get("required"), f"option {key} is required")
        for key, value in values.items():
            _expect(key in options, f"/{root} has no option {key}")
            if key == focused:
                _expect(options[key].get("autocomplete"), f"option {key} does not autocomplete")
            else:
                _check_value(options[key], value)


def _expect(condition, problem):
    if not condition:
        raise ValueError(problem)


def _options(command):
    return {option["name"]: option for option in command.get("options") or ()}


def _type_of(value):
    return {**PLAIN_TYPES, Channel: CHANNEL, Role: ROLE}.get(type(value), USER)


def _check_value(option, value):
    problem = f"option {option['name']} does not take {value!r}"
    _expect(_type_of(value) == option["type"], problem)
    if "choices" in option:
        _expect(value in [choice["value"] for choice in option["choices"]], problem)
    if option["type"] == STRING:
        _expect(option.get("min_length", 0) <= len(value) <= option.get("max_length", 6000), problem)
    elif option["type"] in (INTEGER, NUMBER):
        _expect(option.get("min_value", value) <= value <= option.get("max_value", value), problem)


def _check_option_order(command):
    options = command.get("options") or ()
    required = [bool(option.get("required")) for option in options]
    require(required == sorted(required, reverse=True), f"{command['name']}: required options come first")
    for option in options:
        _check_option_order(option)


def _trimmed(node):
    """Discord leaves out empty fields, and an option's `required` and `autocomplete` when they are false."""
    return {
        key: [_trimmed(child) for child in value] if key in ("options", "choices") else value
        for key, value in node.items()
        if value not in (None, [], {}) and (value or key not in ("required", "autocomplete"))
    }


def _without_localizations(node):
    if isinstance(node, list):
        return [_without_localizations(child) for child in node]
    if isinstance(node, dict):
        return {key: _without_localizations(value) for key, value in node.items() if key not in LOCALIZATIONS}
    return node
