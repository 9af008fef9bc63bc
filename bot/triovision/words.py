"""What a Triovision table is called, what happened at it, and what its caller is to do."""

from bot.engines.protocol import Seat
from bot.engines.triovision.attempts import TIMEOUTS_LIMIT
from bot.engines.triovision.engine import LONG_WAIT
from bot.engines.triovision.state import Attempt, Deed, Event, Mode, Options, View
from bot.tables.text import players
from bot.tables.text.table_text import TableText
from bot.words import phrases
from bot.words.catalogue import Catalogue
from bot.words.phrases import lines

TriovisionText = TableText[View, Options]


def title(options: Options, say: Catalogue) -> str:
    plain = say("triovision-title", mode=options.mode.value)
    return say("triovision-with-mirrors", title=plain) if options.mirrors else plain


def introduction(options: Options, say: Catalogue) -> str:
    return lines(
        say("triovision-introduction", mode=options.mode.value),
        say("triovision-short-game", cards=options.cards) if options.cards else None,
    )


def news(text: TriovisionText) -> str:
    return lines(*(outcome(text, event) for event in text.view.last))


def outcome(text: TriovisionText, event: Event) -> str:
    say, player, card = text.say, text.seated(event.seat), event.card
    if event.deed is Deed.LEFT:
        return _departure(text, event.seat)
    if card is None:
        return say(f"triovision-{event.deed.value}", player=player)
    details: dict[str, str | int] = {
        "player": player,
        "card": card.number,
        "moves": phrases.moves(event.moves),
    }
    if card.owner is not None and card.owner != event.seat and event.deed in (Deed.WON, Deed.GAVE):
        deed = "stole" if event.deed is Deed.WON else "gave"
        return say(f"triovision-{deed}", victim=text.seated(card.owner), **details)
    sentence = say(f"triovision-{event.deed.value}", **details)
    if event.would_win and text.view.mode is Mode.SOLO:  # With opponents it would reveal an answer.
        return f"{sentence} {say('triovision-would-win', card=event.would_win)}"
    return sentence


def hint(text: TriovisionText) -> str | None:
    given, say = text.view.hint, text.say
    if given is None:
        return None
    if given.card is None:
        return say("triovision-hint-dead-end")
    attempt = text.view.attempt
    must_call = given.dead_end and not (attempt and attempt.dead_end)
    sentence = say("triovision-hint-nearest" if must_call else "triovision-hint-card", card=given.card)
    return f"{sentence} {say('triovision-hint-piece', space=given.piece)}" if given.piece else sentence


def progress(text: TriovisionText) -> str:
    view = text.view
    if view.target is None:
        return text.say("triovision-pile", cards=view.pile)
    return text.say("triovision-to-go", cards=view.target - sum(player.won for player in view.players))


def prompt(text: TriovisionText, attempt: Attempt) -> str:
    say, player = text.say, text.seated(attempt.seat)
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


def how_left(view: View, seat: Seat) -> str:
    player = view.players[seat]
    return "resigned" if player.resigned else "removed" if player.timeouts >= TIMEOUTS_LIMIT else "left"


def departures(text: TriovisionText) -> list[str]:
    """A sentence for each player who gave up their seat."""
    return [_departure(text, seat) for seat, player in enumerate(text.view.players) if not player.present]


def _departure(text: TriovisionText, seat: Seat) -> str:
    return text.say(f"departure-{how_left(text.view, seat)}", player=text.seated(seat))


def solo_score(text: TriovisionText, name: str) -> str:
    player = text.view.players[0]
    return text.say(
        "triovision-solo-score",
        player=name,
        won=player.won,
        target=text.view.target or 0,
        misses=player.misses,
        hints=player.hints,
    )


def solo_time(text: TriovisionText) -> str | None:
    view, say, summary = text.view, text.say, text.summary
    time = say("triovision-time", time=phrases.stopwatch(summary.played_ms))
    if summary.best is None:
        return time if text.part_of and view.result and view.result.time_trial else None
    is_best = summary.best == (view.players[0].hints, summary.played_ms)
    return lines(
        time,
        say(
            "triovision-new-best" if is_best else "triovision-best",
            cards=view.target or 0,
            best=players.best_time(summary.best, say),
        ),
    )
