"""Several people who press any button that they have ever seen, and type any command anywhere."""

import asyncio
from collections import Counter
from random import Random

from support.standin.commands import BOOLEAN, INTEGER, ROLE, STRING, SUBCOMMAND, USER
from support.standin.components import SELECT
from support.standin.places import Role

TEXTS = [
    *("A1 B1", "b2-c2, c2 c3", "A2 C3", "c3b3 b3a3 a3a2", "red", "blue tree", "nest", "1", "Friday 8pm"),
    *("Z9 A1", "@everyone", "`", "\u202e", "💥" * 100, "9" * 30, " "),
]
NUMBERS = [-1, 0, 1, 2, 3, 7, 12, 13, 2**53 - 1]
STARTS = ["twinwin start", "triovision start", "daily", "puzzle", "tutorial", "play"]
ENDINGS = ("leave", "end", "forgetme", "moderate ban", "moderate kick")
"""Typed less often, or no game would get far."""


class Monkey:
    """A seed fixes its choices, but neither the deals nor the timing, so a failure prints its `story`."""

    def __init__(self, discord, seed):
        self.discord, self.random = discord, Random(seed)
        self.people = [
            discord.add_user("Ada", permissions=["manage_guild", "manage_messages"]),
            discord.add_user("Bo", locale="de"),
            discord.add_user("Cy", locale="fr"),
            discord.add_user("**Di**", locale="es-ES"),
        ]
        self.people[-1].close_dms()
        self.server = discord.add_guild()
        self.server.add_channel().add_thread()
        self.guest_places = [
            discord.add_guild(has_bot=False).add_channel(),
            discord.add_group_dm(*self.people),
        ]
        self.seen, self.story, self.counts = {}, [], Counter()
        self.commands = {
            f"{root['name']} {each['name']}" if each is not root else root["name"]: each.get("options", [])
            for root in discord.commands.registered.values()
            for each in [sub for sub in root.get("options", []) if sub["type"] == SUBCOMMAND] or [root]
        }
        self.commands["Challenge"] = [{"name": "target", "type": USER, "required": True}]

    def places(self, person):
        return [*self.server.channels, *self.guest_places, person.dm]

    async def play(self, rounds):
        """In each round some people act at the same moment. Raises `NoAnswer` for a press without one."""
        for _ in range(rounds):
            people = self.random.sample(self.people, self.random.choice([1, 1, 2, 3]))
            await asyncio.gather(*map(self._act, people))

    async def _act(self, person):
        shown = [each for place in self.places(person) for each in place.messages[-4:]] + person.ephemerals[
            -3:
        ]
        current = [each.snapshot() for each in shown if _controls(each)]
        self.seen |= {(person, each.id, each.edits): each for each in current}
        old = [message for (viewer, *_), message in self.seen.items() if viewer is person]
        kind = self.random.choices(["typed", "current", "old"], [4, 6 * bool(current), 2 * bool(old)])[0]
        if kind == "typed":
            interaction = self._type(person)
        else:
            interaction = self._press(person, self.random.choice(current if kind == "current" else old))
        place = interaction.channel
        self.counts.update(
            [kind, "thread" if place.parent else "with the bot" if place.has_bot else "user app"]
        )
        self.story.append(interaction)
        await interaction

    def _press(self, person, message):
        control = self.random.choice(_controls(message))
        if control in message.buttons:
            return person.press(message, custom_id=control.custom_id)
        choices = list(control.options) if control.type == SELECT else self.server.channels[:1]
        return person.select(message, self.random.choice(choices), menu=control.custom_id)

    def _type(self, person):
        while True:
            name = self.random.choice(STARTS if self.random.random() < 0.2 else list(self.commands))
            if name in ENDINGS and self.random.random() < 0.6:
                continue
            options = [
                each for each in self.commands[name] if each.get("required") or self.random.random() < 0.3
            ]
            values = {each["name"]: self._value(each) for each in options}
            suggests = options and options[-1].get("autocomplete") and self.random.random() < 0.3
            try:
                send = person.autocomplete if suggests else person.command
                return send(self.random.choice(self.places(person)), name, **values)
            except ValueError:  # Discord's client would not send it.
                continue

    def _value(self, option):
        by_type = {
            STRING: TEXTS,
            INTEGER: NUMBERS,
            BOOLEAN: [True, False],
            ROLE: [Role(self.server)],
            USER: [*self.people, self.discord.bot],
        }
        return self.random.choice(
            [each["value"] for each in option.get("choices", ())] or by_type[option["type"]]
        )


def _controls(message):
    return [each for each in (*message.buttons, *message.selects) if each.custom_id and not each.disabled]
