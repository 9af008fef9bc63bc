"""What a Triovision table says in the chat: the scores, and what to do now."""

from bot.engines.protocol import Seat
from bot.engines.triovision.state import Mode, Options, View
from bot.triovision import words
from bot.ui.layouts.scene import Scene
from bot.ui.screen import lines

TriovisionScene = Scene[View, Options]


def scores(scene: TriovisionScene) -> str:
    view = scene.view
    if view.mode is Mode.SOLO:
        return words.solo_score(scene, scene.marked(0, scene.player(0)))
    seats = [seat for seat, player in enumerate(view.players) if player.present]
    return lines("-# " + words.progress(scene), *(_score(scene, seat) for seat in seats))


def final_scores(scene: TriovisionScene) -> str:
    view = scene.view
    assert view.result
    if view.mode is not Mode.SOLO:
        places = view.result.places
        return lines(*(_score(scene, seat) for seat in sorted(range(len(places)), key=places.__getitem__)))
    return lines(scores(scene), words.solo_time(scene))


def status(scene: TriovisionScene) -> str:
    view, say = scene.view, scene.say
    if view.attempt:
        clock = "attempt" in scene.deadlines and say(
            "triovision-last-time-left"
            if words.is_last_chance(view, view.attempt.seat)
            else "triovision-time-left",
            countdown=scene.countdown("attempt"),
        )
        return lines(words.hint(scene), words.prompt(scene, view.attempt), f"-# {clock}" if clock else None)
    if view.steal:
        thief, victim = scene.seated(view.steal.thief), scene.seated(view.steal.victim)
        return say("triovision-give", player=thief, victim=victim, countdown=scene.countdown("give"))
    notes = lines(
        *(f"-# {_sitting_out(scene, seat)}" for seat in range(len(view.players)) if view.sits_out(seat)),
        words.hint(scene),
        say("triovision-computers-resting") if scene.computers_resting else None,
    )
    # Several notes and the prompt together would push the board off a phone's screen.
    task = (
        say("triovision-prompt-closed")
        if scene.tournament
        else say("triovision-prompt", mode=view.mode.value)
    )
    return notes if "\n" in notes else lines(notes, f"-# {task}")


def _score(scene: TriovisionScene, seat: Seat) -> str:
    view, name = scene.view, scene.labelled(seat)
    player = view.players[seat]
    if not player.present:
        name = scene.say(f"player-{words.how_left(view, seat)}", player=name)
    if view.mode is not Mode.DASHING:
        return scene.say("triovision-cards-won", player=name, cards=player.won)
    return (
        scene.say("triovision-cards-left", player=name, cards=len(view.hand(seat)))
        if player.present
        else name
    )


def _sitting_out(scene: TriovisionScene, seat: Seat) -> str:
    timer = words.wait_timer(scene.view, seat)
    return scene.say("triovision-sitting-out", player=scene.seated(seat), countdown=scene.countdown(timer))
