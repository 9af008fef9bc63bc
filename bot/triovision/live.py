"""Triovision's `LiveGame`, for the live table."""

import re
from collections.abc import Sequence

from bot.engines.pieces import Move
from bot.engines.triovision.board import COLOURS, SPACES, Side, pieces
from bot.engines.triovision.state import (
    Action,
    AskHint,
    Attempt,
    Call,
    Deed,
    FaceUp,
    Give,
    Mode,
    PutBack,
    Tap,
    View,
)
from bot.triovision import words
from bot.triovision.pictures.board import chosen_piece, last_try
from bot.triovision.pictures.cards import marked_card
from bot.triovision.pictures.table import acting_seat, card_places, chip_style, score_of, shown_seats
from bot.triovision.words import TriovisionText
from bot.web.live_game import STOPWATCH, Frame, button_labels, chip
from bot.words.catalogue import Catalogue
from bot.words.phrases import lines

_ACTIONS: dict[str, Action] = {
    "stop": Call(),
    "dead-end": Call(dead_end=True),
    "hint": AskHint(),
    "first-hint": AskHint(card_only=True),
    "back": PutBack(),
}


class LiveTriovision:
    valid_on_any_position = ()
    title = staticmethod(words.title)
    introduction = staticmethod(words.introduction)

    def words(self, say: Catalogue) -> Frame:
        return {
            "buttons": button_labels("stop dead-end hint back", say) | {"first-hint": say("button-hint")},
            "texts": {
                "hand": say("triovision-choose-card", player="{player}"),
                "own-hand": say("live-own-hand"),
                "name-card-first": say("live-refusal-triovision-name-card-first"),
            },
            "rules": say("live-triovision-rules").splitlines(),
            "spaces": SPACES,
            "pieces": {colour.value: say(f"colour-{colour}") for colour in COLOURS.values()},
            "letters": COLOURS,
            "cards": {
                side[0]: say("alt-card", number="{number}", colours="{colours}", side=side.value)
                for side in Side
            },
        }

    def frame(self, text: TriovisionText, legal: Sequence[Action]) -> Frame:
        view, tried = text.view, last_try(text.view)
        missed = tried is not None and tried.deed is not Deed.WON
        marks = dict.fromkeys(tried.spaces if tried else (), "missed" if missed else "lit")
        position = {
            "seats": [chip(seat, chip_style(view, seat), score_of(view, seat)) for seat in shown_seats(view)],
            "board": {space: [colour] for space, colour in pieces(view.board).items()},
            "marks": marks | ({space: "hinted"} if (space := chosen_piece(view)) else {}),
            "arrows": [[each.source, each.target] for each in (view.attempt or tried or Call()).moves],
            "missed": missed,
            "cards": {str(each.number): _code(each) for each in view.cards},
            "places": card_places(view),
            "marked": marked_card(view),
            "aside": _aside(text),
        }
        if view.result:
            return position | {"news": _final_news(text)}
        return {
            **position,
            **_controls(view, legal),
            "status": _status(text, bool(legal)),
            "news": lines(words.hint(text), words.news(text)) or _remark(text),
            "timer": _timer(view),
        }

    def read(self, words: Sequence[str]) -> Action | None:
        match words:
            case ["move", source, target] if source in SPACES and target in SPACES:
                # No card is named, so a move that arrives after a lost call cannot begin an attempt.
                return Call(moves=(Move(source, target),))
            case ["card" | "give" as verb, number] if re.fullmatch("[0-9]{1,3}", number):
                return Give(int(number)) if verb == "give" else Call(card=int(number))
        return _ACTIONS.get(" ".join(words))


def _code(face_up: FaceUp) -> str:
    """A card as `RGBl2`: colours, side and, in Dashing, owner. Short, so that sixty fit one update."""
    return f"{face_up.card.letters}{face_up.card.side[0]}{'' if face_up.owner is None else face_up.owner}"


def _controls(view: View, legal: Sequence[Action]) -> Frame:
    gifts = [each.card for each in legal if isinstance(each, Give)]
    named = sorted(
        {each.card for each in legal if isinstance(each, Call) and each.card and not each.dead_end}
    )
    moving = any(isinstance(each, Tap) for each in legal)
    occupied = pieces(view.board)
    hint = "hint" if view.hint else "first-hint"
    buttons = ["back", "dead-end", hint] if view.mode is Mode.SOLO else ["stop", "dead-end"]
    return {
        "buttons": buttons if legal else [],
        "legal": [
            hint if action == AskHint() else name for name, action in _ACTIONS.items() if action in legal
        ],
        "verb": "give" if gifts else "card",
        "usable": gifts or named,
        # Offered before a card is named, so that a move need not wait for the call's answer.
        "moves": [[" ".join(occupied), " ".join(each for each in SPACES if each not in occupied)]]
        if moving or named
        else [],
        "moving": moving,
        "urgent": view.mode is not Mode.SOLO and view.viewer is not None and view.viewer == acting_seat(view),
    }


def _status(text: TriovisionText, may_play: bool) -> str:
    view, say = text.view, text.say
    if attempt := view.attempt:
        if attempt.seat != view.viewer:
            called = "live-called-dead-end" if attempt.dead_end else "live-called-stop"
            return say(
                "live-goes-for" if attempt.card else called,
                player=text.player(attempt.seat),
                card=attempt.card or 0,
            )
        status = words.prompt(text, attempt) if attempt.card else _ask_for_card(text, attempt)
        return say("live-last-chance", text=status) if words.is_last_chance(view, attempt.seat) else status
    if view.steal:
        thief, victim = text.player(view.steal.thief), text.player(view.steal.victim)
        if view.viewer == view.steal.thief:
            return say("live-give", victim=victim)
        return say("live-gives", player=thief, victim=victim)
    if view.viewer is not None and view.sits_out(view.viewer):
        return say("live-sitting-out")
    if not may_play:
        return say("live-players-look")
    return say("live-find-and-join" if view.viewer is None else "live-find-a-move")


def _ask_for_card(text: TriovisionText, attempt: Attempt) -> str:
    say, player = text.say, text.player(attempt.seat)
    if attempt.dead_end:
        called = say("live-called-dead-end", player=player)
        return f"{called} {say('live-tap-far-card', moves=attempt.moves_allowed)}"
    return f"{say('live-called-stop', player=player)} {say('live-tap-card')}"


def _timer(view: View) -> str | None:
    if view.mode is Mode.SOLO:
        return STOPWATCH
    if view.attempt or view.steal:
        return "attempt" if view.attempt else "give"
    if view.viewer is not None and view.sits_out(view.viewer):
        return words.wait_timer(view, view.viewer)
    return None


def _aside(text: TriovisionText) -> str:
    view = text.view
    if view.mode is not Mode.SOLO:
        return "" if view.result else words.progress(text)
    own = view.players[0]
    return text.say(
        "live-solo-score", won=own.won, target=view.target or 0, misses=own.misses, hints=own.hints
    )


def _remark(text: TriovisionText) -> str | None:
    if text.computers_resting:
        return text.say("triovision-computers-resting")
    return text.say("daily-rules") if text.day is not None and not text.view.changes else None


def _final_news(text: TriovisionText) -> str:
    daily = text.summary.daily
    streak = text.say("daily-streak", streak=daily.streak) if daily else None
    return lines(words.solo_time(text) or words.news(text), streak)
