"""An event's title, link and buttons, as all of its messages have them."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.community.tournaments.match import Match
from bot.community.tournaments.tournament import STANDINGS_SLOT, Format, Tournament
from bot.ui import wording
from bot.ui.screen import Button
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue

Quote = Callable[[str], str]


def kind(event: Tournament, say: Catalogue) -> str:
    """The game and the format, which are the title of an event without a name."""
    is_league = event.days and event.format is Format.SWISS
    return say(
        "tournament-title", game=say(f"game-{event.game}"), kind="league" if is_league else event.format.value
    )


def title(event: Tournament, say: Catalogue, quote: Quote = wording.escaped_name) -> str:
    return quote(event.name) if event.name else kind(event, say)


def url(event: Tournament) -> str:
    post = event.all_posts.messages.get(STANDINGS_SLOT)
    return wording.url(event.venue, post.message_id if post else None)


def link(event: Tournament, say: Catalogue, to: str | None = None) -> str:
    """A name stays outside the link's label, where Discord shows escapes and an emoji breaks the link."""
    linked = f"[{kind(event, say)}]({to or url(event)})"
    return f"{title(event, say)} · {linked}" if event.name else linked


def name_of(event: Tournament, user_id: int, say: Catalogue, quote: Quote = wording.escaped_name) -> str:
    entrant = event.entrant(user_id)
    return quote(entrant.name) if entrant and user_id > 0 else say("forgotten-player")


def opponents(event: Tournament, match: Match, say: Catalogue) -> str:
    return " – ".join(name_of(event, user_id, say) for user_id in match.players)


def round_name(event: Tournament, number: int, say: Catalogue) -> str:
    if event.format is Format.KNOCKOUT:
        return say("tournament-stage", left=event.rounds - number, number=number)
    return say("tournament-round", number=number, rounds=event.rounds)


def event_button(
    event_id: int, verb: str, say: Catalogue, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(say(f"button-{verb}"), Tag(f"tournament.{verb}", str(event_id)), style)
