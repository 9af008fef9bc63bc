"""What a Triovision table is called, what happened at it, and what its caller is to do."""

from bot.engines.protocol import Seat
from bot.engines.triovision.attempts import TIMEOUTS_LIMIT
from bot.engines.triovision.engine import LONG_WAIT
from bot.engines.triovision.state import Attempt, Deed, Event, Mode, Options, View
from bot.tables.text.table_text import Story
from bot.words import phrases
from bot.words.catalogue import Catalogue
from bot.words.phrases import lines

TriovisionStory = Story[View, Options]


def title(options: Options, say: Catalogue) -> str:
    plain = say("triovision-title", mode=options.mode.value)
    return say("triovision-with-mirrors", title=plain) if options.mirrors else plain


def introduction(options: Options, say: Catalogue) -> str:
    return lines(
        say("triovision-introduction", mode=options.mode.value),
        say("triovision-short-game", cards=options.cards) if options.cards else None,
    )


def news(story: TriovisionStory) -> str:
    return lines(*(outcome(story, event) for event in story.view.last))


def outcome(story: TriovisionStory, event: Event) -> str:
    say, player, card = story.say, story.seated(event.seat), event.card
    if event.deed is Deed.LEFT:
        return say(f"triovision-{how_gone(story.view, event.seat)}", player=player)
    if card is None:
        return say(f"triovision-{event.deed.value}", player=player)
    details: dict[str, str | int] = {
        "player": player,
        "card": card.number,
        "moves": phrases.moves(event.moves),
    }
    if card.owner not in (None, event.seat) and event.deed in (Deed.WON, Deed.GAVE):
        assert card.owner is not None
        deed = "stole" if event.deed is Deed.WON else "gave"
        return say(f"triovision-{deed}", victim=story.seated(card.owner), **details)
    text = say(f"triovision-{event.deed.value}", **details)
    if event.would_win and story.view.mode is Mode.SOLO:  # With others it would give a card away.
        return f"{text} {say('triovision-would-win', card=event.would_win)}"
    return text


def hint(story: TriovisionStory) -> str | None:
    given, say = story.view.hint, story.say
    if given is None:
        return None
    if given.card is None:
        return say("triovision-hint-dead-end")
    attempt = story.view.attempt
    must_call = given.dead_end and not (attempt and attempt.dead_end)
    text = say("triovision-hint-nearest" if must_call else "triovision-hint-card", card=given.card)
    return f"{text} {say('triovision-hint-piece', space=given.piece)}" if given.piece else text


def progress(story: TriovisionStory) -> str:
    view = story.view
    if view.target is None:
        return story.say("triovision-pile", cards=view.pile)
    return story.say("triovision-to-go", cards=view.target - sum(player.won for player in view.players))


def prompt(story: TriovisionStory, attempt: Attempt) -> str:
    say, player = story.say, story.seated(attempt.seat)
    if attempt.card is None:
        kind = "dead-end" if attempt.dead_end else "stop"
        return say(f"triovision-name-after-{kind}", player=player, moves=attempt.moves_allowed)
    step = (
        say("triovision-tap-space", space=attempt.picked) if attempt.picked else say("triovision-tap-piece")
    )
    if attempt.dead_end:
        step = say(
            "triovision-move-of", number=len(attempt.moves) + 1, moves=attempt.moves_allowed, step=step
        )
    return say("triovision-going-for", player=player, card=attempt.card, step=step)


def is_last_chance(view: View, seat: Seat) -> bool:
    """Whether one more time-out gives up the seat."""
    return view.players[seat].timeouts + 1 >= TIMEOUTS_LIMIT


def wait_timer(view: View, seat: Seat) -> str:
    """The name of the timer of a seat that sits out."""
    return "sit-out" if seat == view.sitting_out else f"{LONG_WAIT}{seat}"


def how_gone(view: View, seat: Seat) -> str:
    player = view.players[seat]
    return "resigned" if player.resigned else "removed" if player.timeouts >= TIMEOUTS_LIMIT else "left"


def solo_score(story: TriovisionStory, name: str) -> str:
    player = story.view.players[0]
    return story.say(
        "triovision-solo-score",
        player=name,
        won=player.won,
        target=story.view.target or 0,
        misses=player.misses,
        hints=player.hints,
    )


def solo_time(story: TriovisionStory) -> str | None:
    view, say, summary = story.view, story.say, story.summary
    if summary.best is None:
        return None
    is_best = summary.best == (view.players[0].hints, summary.played_ms)
    return lines(
        say("triovision-time", time=phrases.stopwatch(summary.played_ms)),
        say(
            "triovision-new-best" if is_best else "triovision-best",
            cards=view.target or 0,
            best=phrases.best_time(summary.best, say),
        ),
    )
