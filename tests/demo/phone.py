"""A player in the longest language, who turns the phone at each screen and notes what is out of view."""

import re
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from bot.engines.pieces import Colour
from bot.engines.triovision.board import Side
from bot.engines.twinwin.board import Shape, Size
from bot.words.catalogue import LANGUAGES, LOCALES, catalogue
from support.demo_browser import PHONE, press, until

LONGEST = max(
    LANGUAGES, key=lambda each: sum(len(file.read_text("utf-8")) for file in (LOCALES / each).iterdir())
)
SIZES = (PHONE, {"width": 667, "height": 360})
say = catalogue(LONGEST)

_MEASURE, _MEASURE_BARS = (
    Path(__file__).with_name(name).read_text("utf-8") for name in ("measure.js", "measure_bars.js")
)
_ONE_ROW = 33
"""A row of buttons is higher if it wraps, or if a label does."""
_ANYTHING = "§"


def line(message_id, **known):
    """A pattern for a message as the page shows it, with anything for each argument that is not given."""
    try:
        return pattern(say(message_id, **known))
    except ValueError as error:
        return line(message_id, **known, **{str(error).rpartition(" ")[2]: _ANYTHING})


def pattern(text):
    shown = re.sub(r"\*\*|`|^(-#|#+) ", "", text, flags=re.MULTILINE)
    return ".*?".join(map(re.escape, re.split(rf"\s*[{_ANYTHING}\n]\s*", shown))).removeprefix(".*?")


def in_english(alt):
    """Alt text in the form that `support.alt_text` reads."""
    english = catalogue()
    for side in Side:
        card = line("alt-card", number="NUMBER", colours="COLOURS", side=side.value)
        card = card.replace("NUMBER", r"(\d+)").replace("COLOURS", "([^;]+)")
        alt = re.sub(card, english("alt-card", number=r"\1", colours=r"\2", side=side.value), alt)
    for message_id, arguments in [
        *(("pyramid", {"size": size, "colour": colour}) for size, colour in product(Size, Colour)),
        *(("goal", {"shape": shape, "colour": colour}) for shape, colour in product(Shape, Colour)),
        *((f"colour-{colour}", {}) for colour in Colour),
        ("alt-goals", {"goals": ""}),
    ]:
        alt = alt.replace(say(message_id, **arguments), english(message_id, **arguments))
    return alt


@dataclass(frozen=True)
class Part:
    kind: str
    text: str
    top: float
    bottom: float
    left: float
    right: float


class Phone:
    """`faults` collects what did not fit, so that one run reports every screen."""

    def __init__(self, page):
        self.page = page
        self.faults = []

    def press(self, *names, **arguments):
        """Presses buttons in turn. Each is named by its message, without `button-`, or else by its label."""
        for name in names:
            press(self.page, _label(name, **arguments))

    def measure(self, *lines):
        *parts, chat = (Part(**each) for each in until(self.page, _MEASURE, lines))
        return parts, chat

    def alt_text(self, *lines):
        parts, _ = self.measure(*lines)
        return in_english("; ".join(each.text for each in parts if each.kind == "picture"))

    def both_ways(self):
        """Yields once upright and once on its side. The phone stays as it ends, which saves a turn."""
        yield
        self.page.set_viewport_size(next(each for each in SIZES if each != self.page.viewport_size))
        yield

    def fault(self, screen, text):
        self.faults.append("{}, {width}×{height}: {}".format(screen, text, **self.page.viewport_size))

    def sees(self, screen, *lines, **exceptions):
        for _ in self.both_ways():
            self.look(screen, lines, **exceptions)

    def sees_upright(self, screen, *lines, **exceptions):
        """For a table with a note under it: on its side, a phone has no room for both."""
        self.page.set_viewport_size(PHONE)
        self.look(screen, lines, **exceptions)

    def look(self, screen, lines, but=(), may_wrap=False, cropped=0, needed=list):
        """The lines, and every picture and control of their message, are in view with the chat at its foot.

        `but` names buttons or kinds of part that may need scrolling, and `needed` picks from the rest.
        Upright, `cropped` pixels may be missing from a picture's top. Nothing may ever be too wide.
        """
        parts, chat = self.measure(*lines)
        excused = {"row", *map(_label, but)}
        wanted = needed([each for each in parts if not {each.kind, each.text} & excused])
        for each in parts:
            if each.kind == "row" and not may_wrap and each.bottom - each.top > _ONE_ROW:
                self.fault(screen, f"the row {each.text} wraps")
            if each.left < chat.left or each.right > chat.right:
                self.fault(screen, f"the {each.kind} {each.text[:30]} is too wide")
            allowed = cropped if each.kind == "picture" and self.page.viewport_size == PHONE else 0
            if each in wanted and (lost := int(max(-each.top, each.bottom - chat.bottom))) > allowed:
                self.fault(screen, f"the {each.kind} {each.text[:30]} is {lost} px out of view")
        return parts, chat

    def types_every_command(self):
        """Returns the commands that the bar offers."""
        for _ in self.both_ways():
            measured = self.page.evaluate(_MEASURE_BARS)
            for each in measured["lost"]:
                self.fault("command bar", each)
        return measured["commands"]


def _label(name, **arguments):
    return say(f"button-{name}", **arguments) if say.has(f"button-{name}") else name
