"""The messages that call entrants to play: the reminder, and each pairing of a league."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.community.tournaments.match import READY_SECONDS, WIN, Decision, Match
from bot.community.tournaments.tournament import Format, Tournament
from bot.ui import wording
from bot.ui.layouts.events.phrases import event_button, link, name_of, opponents, round_name
from bot.ui.screen import Row, Screen, lines
from bot.words.catalogue import Catalogue


def starts_soon(event: Tournament, say: Catalogue) -> str:
    return say("notice-event-soon", event=link(event, say), countdown=wording.countdown(event.starts_at))


def reminder_screen(event: Tournament, pings: Sequence[int], silent: bool, say: Catalogue) -> Screen:
    buttons = [event_button(event.id, verb, say) for verb in ("join", "withdraw")]
    text = lines(starts_soon(event, say), "-# " + " ".join(map(wording.mention, pings)))
    return Screen([text, Row(buttons)], pings, silent)


def pairing_screen(event: Tournament, match: Match, closes_at: float, say: Catalogue) -> Screen:
    """It pings nobody, since each player gets a notice."""
    heading = lines(
        "### " + opponents(event, match, say),
        f"-# {link(event, say)} · {round_name(event, match.round, say)}",
    )
    if match.decision:
        return Screen([lines(heading, outcome(event, match, say))])
    if match.is_due:
        return Screen([lines(heading, say("pairing-is-on"))])
    ready = [
        say("pairing-pressed", player=name_of(event, user_id, say), time=wording.countdown(at))
        for user_id, at in zip(match.players, match.ready_at, strict=True)
        if at
    ]
    deadline = f"{wording.moment(closes_at)} ({wording.countdown(closes_at)})"
    how = say("pairing-how", minutes=READY_SECONDS // 60, deadline=deadline)
    text = lines(heading, " ".join([*map(wording.mention, match.people), how]), *ready)
    return Screen([text, Row([event_button(event.id, "ready", say, ButtonStyle.success)])])


def outcome(event: Tournament, match: Match, say: Catalogue) -> str:
    """How a match ended, in a sentence or two. It is not for a bye."""
    assert match.decision
    if WIN in match.points:
        result = say("pairing-won", player=name_of(event, match.players[match.points.index(WIN)], say))
    else:
        result = say("pairing-drawn" if any(match.points) else "pairing-lost")
        if event.format is Format.KNOCKOUT and match.goes_on:
            result += " " + say("pairing-higher-seed", player=name_of(event, match.goes_on, say))
    return result if match.decision is Decision.PLAYED else f"{result} {say(f'pairing-{match.decision}')}"
