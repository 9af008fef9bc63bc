"""Every language says all that English says, within Discord's limits, and can be typed back."""

import re
import unicodedata
from collections import Counter, defaultdict
from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import bot
from bot.cogs.typed import read_moves
from bot.engines.pieces import Colour, Move
from bot.engines.twinwin.board import GOALS, Goal, Shape
from bot.games import GAMES
from bot.render.palette import INK
from bot.render.text import lettering
from bot.twinwin.chat.typed import read_goal
from bot.twinwin.pictures.goals import goal_name
from bot.ui.layouts.help_pages import rules_screen
from bot.ui.screen import TEXT_LIMIT
from bot.words.catalogue import ENGLISH, LANGUAGES, LOCALES, catalogue

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_translation = pytest.mark.parametrize("language", [each for each in LANGUAGES if each != ENGLISH])

PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
COUNTS = (0, 1, 2, 60)
LENGTH_LIMITS = {
    "command-.*|option-.*|choice-.*": 100,
    "button-.*|game-.*": 80,
    "triovision-choose-.*|settings-choose-.*": 150,  # Placeholders of menus
    "triovision-card|language-name|settings-language-automatic": 100,  # Options of menus
    ".*": 2000,
}


class Placeholders(Visitor):
    """A message's variables, and the keys of the variants that each one selects."""

    def __init__(self, message):
        self.keys = defaultdict(set)
        self.visit(message)

    def visit_VariableReference(self, node):
        self.keys.setdefault(node.id.name, set())

    def visit_SelectExpression(self, node):
        keys = (variant.key for variant in node.variants)
        self.keys[node.selector.id.name] |= {
            key.name if isinstance(key, ast.Identifier) else int(key.value) for key in keys
        }
        self.generic_visit(node)


@cache
def files(language):
    return {
        path.name: parse(path.read_text(encoding="utf-8")).body for path in (LOCALES / language).glob("*.ftl")
    }


def messages(entries):
    return [entry for entry in entries if isinstance(entry, ast.Message)]


@cache
def placeholders(language):
    return {
        message.id.name: Placeholders(message).keys
        for entries in files(language).values()
        for message in messages(entries)
    }


@cache
def wordings(language, message_id):
    """The message in each of its variants."""
    say, keys = catalogue(language), placeholders(language)[message_id]
    longest_goal = max((goal_name(goal, say) for goal in GOALS), key=len)
    samples = [
        [*(options - PLURAL_FORMS), *(COUNTS if options & PLURAL_FORMS else ())]
        or [longest_goal if name == "goal" else 60]
        for name, options in keys.items()
    ]
    return [say(message_id, **dict(zip(keys, values, strict=True))) for values in product(*samples)]


def text(language, message_id):
    return "\n".join(wordings(language, message_id))


def named(language, pattern):
    return [message_id for message_id in placeholders(language) if re.fullmatch(pattern, message_id)]


@cache
def plain_labels(language):
    say = catalogue(language)
    return {each: say(each) for each in named(language, "button-.*") if not placeholders(language)[each]}


def without_accents(typed):
    return unicodedata.normalize("NFKD", typed).encode("ascii", "ignore").decode()


def test_the_bot_speaks_four_languages():
    names = {catalogue(language)("language-name") for language in LANGUAGES}
    assert names >= {"English", "Deutsch", "Español", "Français"}


@pytest.mark.parametrize(
    ("locale", "language"),
    [("es-419", "es"), ("es-ES", "es"), ("de", "de"), ("fr", "fr"), ("en-GB", "en")],
)
def test_a_discord_locale_finds_its_language(locale, language):
    assert catalogue(locale).language == language


@pytest.mark.parametrize("locale", ["tlh", "xx-YY", "..", "", None])
def test_an_unknown_language_falls_back_to_english(locale):
    assert catalogue(locale)("button-join") == "Join"


@every_language
def test_files_have_no_syntax_errors_and_no_id_twice(language):
    entries = [entry for body in files(language).values() for entry in body]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    counts = Counter(message.id.name for message in messages(entries))
    assert [message_id for message_id, count in counts.items() if count > 1] == []


@every_translation
def test_each_file_has_exactly_the_english_messages(language):
    def contents(of):
        return {(name, message.id.name) for name, body in files(of).items() for message in messages(body)}

    assert contents(language) == contents(ENGLISH)


@every_translation
def test_messages_have_the_english_placeholders_and_variants(language):
    """Plural forms are each language's own. Any other key that differs would silently take the default."""

    def outline(of, message_id):
        return {name: keys - PLURAL_FORMS for name, keys in placeholders(of)[message_id].items()}

    for message_id in placeholders(language):
        assert outline(language, message_id) == outline(ENGLISH, message_id), message_id


@every_language
def test_every_variant_formats_with_its_markdown_closed(language):
    for message_id in placeholders(language):
        for wording in wordings(language, message_id):
            assert wording.strip(), message_id
            assert wording.count("**") % 2 == wording.count("`") % 2 == 0, wording


@every_language
@pytest.mark.parametrize(("pattern", "limit"), LENGTH_LIMITS.items())
def test_texts_keep_to_discords_lengths(language, pattern, limit):
    longest = max((each for name in named(language, pattern) for each in wordings(language, name)), key=len)
    assert len(longest) <= limit, longest


@every_language
def test_the_rules_fit_one_message(language):
    layouts = {game.engine.name: layout for game, layout in GAMES.items()}
    blocks = rules_screen(layouts, catalogue(language)).blocks
    assert 0 < sum(len(block) for block in blocks if isinstance(block, str)) <= TEXT_LIMIT


@every_language
def test_the_font_has_every_letter_that_pictures_show(language):
    drawn = "".join(text(language, each) for each in named(language, "picture-.*|shape-.*|goal|seat-label"))
    missing = lettering("\uffff", 30, INK).tobytes()
    assert [each for each in set(drawn) - {"\n"} if lettering(each, 30, INK).tobytes() == missing] == []


def test_english_asks_to_press_only_buttons_that_exist():
    everything = "\n".join(text(ENGLISH, each) for each in placeholders(ENGLISH))
    pressed = set(re.findall(r"[Pp]ress(?:ed)? \*\*(.+?)\*\*", everything))
    assert pressed
    assert pressed <= set(plain_labels(ENGLISH).values())


@every_translation
def test_texts_quote_buttons_by_their_labels(language):
    for message_id, (button, label) in product(placeholders(language), plain_labels(ENGLISH).items()):
        english, translated = text(ENGLISH, message_id), text(language, message_id)
        own_label = plain_labels(language)[button]
        if f"**{label}**" in english:
            assert f"**{own_label}**" in translated, message_id
        elif f"press {label}" in english or f"Press {label}" in english:
            assert own_label in translated, message_id


@every_translation
def test_texts_quote_english_commands_with_the_readers_choice_names(language):
    choices = {text(ENGLISH, each): text(language, each) for each in named(ENGLISH, "choice-.*")}

    def commands(of, message_id):
        return set(re.findall(r"`(/[^`]+)`", text(of, message_id)))

    for message_id in placeholders(language):
        expected = {
            re.sub(r"(?<=:)\w+", lambda value: choices.get(value[0], value[0]), command)
            for command in commands(ENGLISH, message_id)
        }
        assert commands(language, message_id) == expected, message_id


def test_every_reason_to_refuse_has_its_message_and_no_message_is_spare():
    root, reasons = Path(bot.__file__).parent.parent, set()
    for path in root.glob("bot/**/*.py"):
        module = ".".join(path.relative_to(root).with_suffix("").parts)
        for name in re.findall(r"^class (\w*Reason)\(", path.read_text(encoding="utf-8"), re.MULTILINE):
            reasons |= {f"refusal-{reason.value}" for reason in getattr(import_module(module), name)}
    assert reasons == set(named(ENGLISH, "refusal-.*"))


@every_language
@pytest.mark.parametrize("goal", GOALS, ids=lambda goal: f"{goal.colour}-{goal.shape}")
def test_a_goal_can_be_typed_as_it_is_shown(language, goal):
    name = goal_name(goal, catalogue(language))
    for typed in (name, name.upper(), without_accents(name), name.replace(" ", "")):
        assert read_goal(typed, GOALS) == [goal], typed


@every_language
@pytest.mark.parametrize("meaning", [*Colour, *Shape])
def test_a_typed_word_means_one_colour_or_shape_among_all_languages(language, meaning):
    fitting = [goal for goal in GOALS if meaning in goal]
    for word in text(language, f"input-{meaning.value}").split():
        assert read_goal(word, GOALS) == read_goal(without_accents(word), GOALS) == fitting, word


@pytest.mark.parametrize(
    ("typed", "colour", "shape"),
    [
        ("den grünen Baum", Colour.GREEN, Shape.TREE),
        ("gruenes Nest", Colour.GREEN, Shape.NEST),
        ("mein schwarzes Nest", Colour.BLACK, Shape.NEST),
        ("Baum, gelb", Colour.YELLOW, Shape.TREE),
        ("el árbol amarillo", Colour.YELLOW, Shape.TREE),
        ("mi nido azul", Colour.BLUE, Shape.NEST),
        ("l’arbre vert", Colour.GREEN, Shape.TREE),
        ("le nid noir", Colour.BLACK, Shape.NEST),
        ("rotes nido", Colour.RED, Shape.NEST),
    ],
)
def test_a_goal_reads_as_people_say_it(typed, colour, shape):
    for each in (typed, without_accents(typed)):
        assert read_goal(each, GOALS) == [Goal(colour, shape)]


@pytest.mark.parametrize(
    "typed",
    [
        "from A1 to B2 and then C3 to D4",
        "von A1 nach B2 und dann C3 auf D4",
        "ziehe a1 nach b2, danach c3 zu d4",
        "de A1 a B2 y después de C3 a D4",
        "mueve a1 hacia b2, luego desde c3 hasta d4",
        "de A1 à B2, puis de C3 à D4",
        "déplace d'A1 vers B2 et ensuite C3 en D4",
    ],
)
def test_moves_read_as_people_say_them(typed):
    for each in (typed, without_accents(typed)):
        assert read_moves(each) == (Move("A1", "B2"), Move("C3", "D4"))
