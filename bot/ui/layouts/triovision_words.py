"""What a Triovision table says: the scores, the latest outcome, and what to do now."""

from bot.engines.protocol import Seat
from bot.engines.triovision.attempts import TIMEOUTS_LIMIT
from bot.engines.triovision.engine import LONG_WAIT
from bot.engines.triovision.state import Attempt, Deed, Event, Mode, Options, View
from bot.ui import wording
from bot.ui.layouts.scene import Scene
from bot.ui.screen import lines

TriovisionScene = Scene[View, Options]


def scores(scene: TriovisionScene) -> str:
    view, say = scene.view, scene.say
    if view.mode is Mode.SOLO:
        player = view.players[0]
        return say(
            "triovision-solo-score",
            player=scene.player(0),
            won=player.won,
            target=view.target or 0,
            misses=player.misses,
            hints=player.hints,
        )
    seats = [seat for seat, player in enumerate(view.players) if player.present]
    return lines("-# " + _progress(scene), *(_score(scene, seat) for seat in seats))


def final_scores(scene: TriovisionScene) -> str:
    view, say, summary = scene.view, scene.say, scene.summary
    assert view.result
    if view.mode is not Mode.SOLO:
        places = view.result.places
        return lines(
            *(
                _score(scene, seat)
                if view.players[seat].present
                else say(f"player-{_how_gone(view, seat)}", player=_score(scene, seat))
                for seat in sorted(range(len(places)), key=places.__getitem__)
            )
        )
    if summary.best is None:
        return scores(scene)
    is_best = summary.best == (view.players[0].hints, summary.played_ms)
    return lines(
        scores(scene),
        say("triovision-time", time=wording.stopwatch(summary.played_ms)),
        say(
            "triovision-new-best" if is_best else "triovision-best",
            cards=view.target or 0,
            best=wording.best_time(summary.best, say),
        ),
    )


def news(scene: TriovisionScene) -> str:
    return lines(*(outcome(scene, event) for event in scene.view.last))


def status(scene: TriovisionScene) -> str:
    view, say = scene.view, scene.say
    if view.attempt:
        last_chance = view.players[view.attempt.seat].timeouts + 1 >= TIMEOUTS_LIMIT
        clock = "attempt" in scene.deadlines and say(
            "triovision-last-time-left" if last_chance else "triovision-time-left",
            countdown=scene.countdown("attempt"),
        )
        return lines(hint(scene), _prompt(scene, view.attempt), f"-# {clock}" if clock else None)
    if view.steal:
        thief, victim = scene.seated(view.steal.thief), scene.seated(view.steal.victim)
        return say("triovision-give", player=thief, victim=victim, countdown=scene.countdown("give"))
    notes = lines(
        *(f"-# {_sitting_out(scene, seat)}" for seat in range(len(view.players)) if view.sits_out(seat)),
        hint(scene),
        say("triovision-computers-resting") if scene.computers_resting else None,
    )
    # Several notes and the prompt together would push the board off a phone's screen.
    prompt = (
        say("triovision-prompt-closed")
        if scene.tournament
        else say("triovision-prompt", mode=view.mode.value)
    )
    return notes if "\n" in notes else lines(notes, f"-# {prompt}")


def hint(scene: TriovisionScene) -> str | None:
    given, say = scene.view.hint, scene.say
    if given is None:
        return None
    if given.card is None:
        return say("triovision-hint-dead-end")
    attempt = scene.view.attempt
    must_call = given.dead_end and not (attempt and attempt.dead_end)
    text = say("triovision-hint-nearest" if must_call else "triovision-hint-card", card=given.card)
    return f"{text} {say('triovision-hint-piece', space=given.piece)}" if given.piece else text


def _score(scene: TriovisionScene, seat: Seat) -> str:
    view = scene.view
    if view.mode is Mode.DASHING and view.players[seat].present:
        return scene.say("triovision-cards-left", player=scene.labelled(seat), cards=len(view.hand(seat)))
    return scene.say("triovision-cards-won", player=scene.labelled(seat), cards=view.players[seat].won)


def _how_gone(view: View, seat: Seat) -> str:
    player = view.players[seat]
    return "resigned" if player.resigned else "removed" if player.timeouts >= TIMEOUTS_LIMIT else "left"


def _sitting_out(scene: TriovisionScene, seat: Seat) -> str:
    timer = "sit-out" if seat == scene.view.sitting_out else f"{LONG_WAIT}{seat}"
    return scene.say("triovision-sitting-out", player=scene.seated(seat), countdown=scene.countdown(timer))


def _progress(scene: TriovisionScene) -> str:
    view = scene.view
    if view.target is None:
        return scene.say("triovision-pile", cards=view.pile)
    return scene.say("triovision-to-go", cards=view.target - sum(player.won for player in view.players))


def _prompt(scene: TriovisionScene, attempt: Attempt) -> str:
    say, player = scene.say, scene.seated(attempt.seat)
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


def outcome(scene: TriovisionScene, event: Event) -> str:
    say, player, card = scene.say, scene.seated(event.seat), event.card
    if event.deed is Deed.LEFT:
        return say(f"triovision-{_how_gone(scene.view, event.seat)}", player=player)
    if card is None:
        return say(f"triovision-{event.deed.value}", player=player)
    details: dict[str, str | int] = {
        "player": player,
        "card": card.number,
        "moves": wording.moves(event.moves),
    }
    if card.owner not in (None, event.seat) and event.deed in (Deed.WON, Deed.GAVE):
        assert card.owner is not None
        deed = "stole" if event.deed is Deed.WON else "gave"
        return say(f"triovision-{deed}", victim=scene.seated(card.owner), **details)
    text = say(f"triovision-{event.deed.value}", **details)
    if event.would_win and scene.view.mode is Mode.SOLO:  # With others it would give a card away.
        return f"{text} {say('triovision-would-win', card=event.would_win)}"
    return text
