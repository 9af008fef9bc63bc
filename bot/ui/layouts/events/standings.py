"""An event's sign-up, standings and podium."""

from discord import ButtonStyle

from bot.community.tournaments import series
from bot.community.tournaments.match import Match
from bot.community.tournaments.rounds import has_next_round
from bot.community.tournaments.service import DEFAULT_ZONE
from bot.community.tournaments.tournament import Entrant, Format, Status, Tournament
from bot.render.podium import Placed, podium_picture
from bot.ui import wording
from bot.ui.layouts.events import pictures
from bot.ui.layouts.events.phrases import event_button, kind, name_of, opponents, round_name, title
from bot.ui.layouts.paging import and_more, paging
from bot.ui.screen import TEXT_LIMIT, Block, Button, Row, Screen, as_many_as_fit, lines, rows
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue
from bot.words.phrases import turn_time

SHOWN_TO_ALL = 10
"""How many entrants the public message lists, so that it fits a phone."""
PAGE_SIZE = 20
_SPARE = 1000
"""Characters kept for what stands above a page's list."""


def public_screen(event: Tournament, closes_at: float, turn_seconds: float | None, say: Catalogue) -> Screen:
    """The one message that is the sign-up, and then the standings."""
    is_sign_up = not (event.began_at or event.closed_at)
    heading = lines(
        wording.role(event.ping_id, event.venue) if event.ping_id and not event.closed_at else None,
        _heading(event, closes_at, say),
        _rules(event, turn_seconds, say) if is_sign_up else None,
    )
    if event.format is Format.KNOCKOUT and event.round and not event.ended_at:
        texts = [_match_line(event, match, say) for match in event.open_matches]
    else:
        texts = [_line(event, rank, entrant, say) for rank, entrant in event.standings]
    listed = lines(*texts[:SHOWN_TO_ALL], and_more(len(texts) - SHOWN_TO_ALL, say))
    buttons = [] if event.closed_at else _ready(event, say)
    if event.may_join(None):
        buttons.append(
            event_button(event.id, "join", say, ButtonStyle.secondary if buttons else ButtonStyle.primary)
        )
    if not event.closed_at:
        buttons.append(event_button(event.id, "withdraw", say))
    if event.began_at:
        buttons.append(event_button(event.id, "standings", say))
    elif is_sign_up:
        buttons.append(event_button(event.id, "start", say, ButtonStyle.success))
    blocks = _around(heading, pictures.picture_page(event, 0, say), listed)
    return Screen([*blocks, *rows(buttons, 3 if len(buttons) <= 3 else 2)])


def private_screen(
    event: Tournament, closes_at: float, user_id: int, is_moderator: bool, page: int, say: Catalogue
) -> Screen:
    """A page of the whole standings, with the reader's own line."""
    size = pictures.CROSS_TABLE_ROWS if event.format is Format.SWISS else PAGE_SIZE
    standings, pages = event.standings, max(1, -(-len(event.entrants) // size), pictures.page_count(event))
    page = min(page, pages - 1)
    listed = standings[page * size : (page + 1) * size]
    own = [each for each in standings if each[1].user_id == user_id and each not in listed]
    texts = as_many_as_fit([_line(event, *each, say) for each in [*listed, *own]], TEXT_LIMIT - _SPARE)
    blocks = _around(_heading(event, closes_at, say), pictures.picture_page(event, page, say), lines(*texts))
    blocks += paging(Tag("tournament.page", f"{event.id}:"), page, pages, say)
    buttons = []
    if event.is_active(user_id) and not event.closed_at:
        match = event.match_of(user_id)
        buttons = [
            *(_ready(event, say) if match and not match.decision else ()),
            event_button(event.id, "withdraw", say),
        ]
    elif event.may_join(user_id):
        buttons = [event_button(event.id, "join", say)]
    if is_moderator and event.began_at:
        if event.days and not (event.open_matches or event.closed_at) and has_next_round(event):
            buttons.append(
                Button(say("button-next-round"), Tag("tournament.next-round", f"{event.id}:{event.round}"))
            )
        buttons.append(event_button(event.id, "export", say))
    return Screen([*blocks, *rows(buttons, 3)])


def early_start_question(event: Tournament, say: Catalogue) -> Screen:
    question = say("tournament-start-early", time=wording.moment(event.starts_at))
    button = event_button(event.id, "start-now", say, ButtonStyle.danger)
    return Screen([lines(f"-# {title(event, say)}", question), Row([button])])


def podium_screen(event: Tournament, say: Catalogue) -> Screen | None:
    """The final ranking with its picture, or `None` if there is no winner."""
    if not (top := event.podium):
        return None
    placed = [
        Placed(rank, name_of(event, each.user_id, say, str), _score(event, each, say)) for rank, each in top
    ]
    pings = [each.user_id for _, each in top[:SHOWN_TO_ALL] if each.user_id > 0]
    text = lines(
        "## " + say("tournament-podium", event=title(event, say)),
        *(wording.podium_line(*each) for each in placed[:SHOWN_TO_ALL]),
        _prize(event, say),
        "-# 🎉 " + " ".join(map(wording.mention, pings)),
    )
    return Screen([text, podium_picture(placed, say), Row([event_button(event.id, "standings", say)])], pings)


def state(event: Tournament, closes_at: float, say: Catalogue) -> str:
    """How far the event is, in a line."""
    players = say("tournament-players", players=len(event.entrants))
    if event.closed_at and not event.began_at:
        return say("tournament-cancelled")
    if event.ended_at:
        return f"{say('tournament-over')} · {players}"
    if event.closed_at:
        return say("tournament-closing")
    if not event.began_at or (event.has_rounds and not event.round):
        lasts = None if event.has_rounds else say("tournament-lasts", minutes=event.minutes)
        return _dotted(players, say("tournament-starts", countdown=wording.countdown(event.starts_at)), lasts)
    countdown = wording.countdown(closes_at)
    if not event.has_rounds:
        return _dotted(players, say("tournament-pairing-ends", countdown=countdown))
    ends = say(
        "tournament-round-ends" if event.open_matches else "tournament-next-round", countdown=countdown
    )
    return _dotted(players, round_name(event, event.round, say), ends if event.days else None)


def _around(heading: str, picture: list[Block], listed: str) -> list[Block]:
    return [heading, *picture, *([listed] if listed else [])] if picture else [lines(heading, listed)]


def _ready(event: Tournament, say: Catalogue) -> list[Button]:
    """Also outside the pairing's thread, which Discord may have archived or not opened yet."""
    return (
        [event_button(event.id, "ready", say, ButtonStyle.success)]
        if event.days and event.open_matches
        else []
    )


def _heading(event: Tournament, closes_at: float, say: Catalogue) -> str:
    details = _dotted(
        kind(event, say) if event.name else None,
        wording.moment(event.began_at or event.starts_at),
        say(f"choice-repeat-{event.series.repeat}") if event.series else None,
        DEFAULT_ZONE
        if event.series and event.series.zone == DEFAULT_ZONE
        else None,  # It has no summer time.
    )
    return lines(
        "## " + title(event, say),
        "-# " + details,
        state(event, closes_at, say),
        say("tournament-series-ended", events=series.MOST_UNATTENDED)
        if event.ended_at and series.is_last(event)
        else None,
        _why_waiting(event, say),
    )


def _rules(event: Tournament, turn_seconds: float | None, say: Catalogue) -> str:
    sentences = [
        say(f"{event.game}-tournament-format", clock=turn_time(turn_seconds, say) if turn_seconds else ""),
        say(f"tournament-rules-{event.format}"),
        say("tournament-rounds", rounds=event.rounds_asked) if event.rounds_asked else None,
        say("tournament-rules-days", days=event.days) if event.has_rounds else None,
    ]
    return lines(" ".join(filter(None, sentences)), _prize(event, say))


def _prize(event: Tournament, say: Catalogue) -> str | None:
    if not event.role_id:
        return None
    text = "tournament-prize-refused" if event.role_refused else "tournament-prize"
    return say(text, role=wording.role(event.role_id, event.venue))


def _why_waiting(event: Tournament, say: Catalogue) -> str | None:
    if event.closed_at:
        return None
    if event.threads_refused:
        return say("tournament-no-threads")
    if not event.short_of_threads:
        return None
    text = say("tournament-few-threads")
    if resume_at := event.threads_resume_at:
        return f"{text} {say('tournament-more-threads', countdown=wording.countdown(resume_at))}"
    return text


def _line(event: Tournament, rank: int, entrant: Entrant, say: Catalogue) -> str:
    name = name_of(event, entrant.user_id, say)
    if not (event.round if event.has_rounds else event.began_at):
        return f"- {name}"
    line = f"**{rank}.** {name} · {_score(event, entrant, say)}"
    if event.ended_at:
        return line
    match = next((each for each in event.open_matches if entrant.user_id in each.players), None)
    if (place := event.pairing_of(entrant.user_id) or match) and place.thread_id:
        line = f"{line} · {wording.channel(place.thread_id)}"
    is_active = entrant.status is Status.ACTIVE
    return line if is_active else f"{line} · {say(f'tournament-is-{entrant.status.value}')}"


def _match_line(event: Tournament, match: Match, say: Catalogue) -> str:
    return _dotted(
        opponents(event, match, say), wording.channel(match.thread_id) if match.thread_id else None
    )


def _score(event: Tournament, entrant: Entrant, say: Catalogue) -> str:
    if event.format is not Format.KNOCKOUT:
        return say("tournament-points", points=entrant.points)
    return (
        say("tournament-winner")
        if entrant.reached > event.rounds
        else round_name(event, entrant.reached or 1, say)
    )


def _dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
