"""A tournament's sign-up, standings and podium."""

from discord import ButtonStyle

from bot.community.news import PODIUM
from bot.community.tournaments.tournament import Entrant, Status, Tournament
from bot.render.podium import Placed, podium_picture
from bot.ui import wording
from bot.ui.layouts.paging import and_more, paging
from bot.ui.screen import TEXT_LIMIT, Block, Button, Row, Screen, as_many_as_fit, lines, rows
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue
from bot.words.phrases import turn_time

SHOWN_TO_ALL = 10
"""How many entrants the public message lists, so that it fits a phone."""
PAGE_SIZE = 20


def public_screen(
    tournament: Tournament, closes_at: float, turn_seconds: float | None, say: Catalogue
) -> Screen:
    """The one message that is the sign-up, and then the standings."""
    listed, hidden = tournament.standings[:SHOWN_TO_ALL], len(tournament.entrants) - SHOWN_TO_ALL
    clock = turn_time(turn_seconds, say) if turn_seconds else ""
    rules = say(f"{tournament.game}-tournament-format", clock=clock) + " " + say("tournament-rules")
    text = lines(
        _heading(tournament, closes_at, say),
        None if tournament.began_at or tournament.closed_at else rules,
        *(_line(tournament, rank, entrant, say) for rank, entrant in listed),
        and_more(hidden, say),
    )
    buttons = []
    if not tournament.closed_at:
        buttons = [
            tournament_button(tournament.id, "join", say, ButtonStyle.primary),
            tournament_button(tournament.id, "withdraw", say),
        ]
    if tournament.began_at:
        buttons.append(tournament_button(tournament.id, "standings", say))
    elif buttons:
        buttons.append(tournament_button(tournament.id, "start", say, ButtonStyle.success))
    return Screen([text, *(rows(buttons, 3))])


def private_screen(
    tournament: Tournament, closes_at: float, user_id: int, page: int, say: Catalogue
) -> Screen:
    """A page of the whole standings, with the reader's own line."""
    standings, pages = tournament.standings, max(1, -(-len(tournament.entrants) // PAGE_SIZE))
    page = min(page, pages - 1)
    listed = standings[page * PAGE_SIZE : (page + 1) * PAGE_SIZE]
    own = [each for each in standings if each[1].user_id == user_id and each not in listed]
    texts = [
        _heading(tournament, closes_at, say),
        *(_line(tournament, *each, say) for each in [*listed, *own]),
    ]
    blocks: list[Block] = [lines(*as_many_as_fit(texts, TEXT_LIMIT))]
    blocks += paging(Tag("tournament.page", f"{tournament.id}:"), page, pages, say)
    if not tournament.closed_at:
        reader = tournament.entrant(user_id)
        verb = "withdraw" if reader and reader.status is Status.ACTIVE else "join"
        blocks.append(Row([tournament_button(tournament.id, verb, say)]))
    return Screen(blocks)


def podium_screen(tournament: Tournament, say: Catalogue) -> Screen | None:
    """The final ranking with its picture, or `None` if nobody has scored."""
    top = [(rank, each) for rank, each in tournament.standings if rank <= PODIUM and each.points]
    if not top:
        return None
    placed = [Placed(rank, each.name, _points(each, say)) for rank, each in top]
    pings = [each.user_id for _, each in top[:SHOWN_TO_ALL]]
    text = lines(
        "## " + say("tournament-podium", game=say(f"game-{tournament.game}")),
        *(wording.podium_line(*each) for each in placed[:SHOWN_TO_ALL]),
        "-# 🎉 " + " ".join(map(wording.mention, pings)),
    )
    standings = Row([tournament_button(tournament.id, "standings", say)])
    return Screen([text, podium_picture(placed, say), standings], pings)


def _heading(tournament: Tournament, closes_at: float, say: Catalogue) -> str:
    players = len(tournament.entrants)
    if tournament.closed_at and not tournament.began_at:
        state = say("tournament-cancelled")
    elif tournament.ended_at:
        state = say("tournament-over", players=players)
    elif tournament.closed_at:
        state = say("tournament-closing")
    elif tournament.began_at:
        state = say("tournament-running", players=players, countdown=wording.countdown(closes_at))
    else:
        countdown = wording.countdown(tournament.starts_at)
        state = say("tournament-sign-up", players=players, minutes=tournament.minutes, countdown=countdown)
    return lines(
        "## " + say("tournament-title", game=say(f"game-{tournament.game}")),
        state,
        _why_waiting(tournament, say),
    )


def _why_waiting(tournament: Tournament, say: Catalogue) -> str | None:
    if tournament.closed_at:
        return None
    if tournament.threads_refused:
        return say("tournament-no-threads")
    if not tournament.short_of_threads:
        return None
    text = say("tournament-few-threads")
    if resume_at := tournament.threads_resume_at:
        return f"{text} {say('tournament-more-threads', countdown=wording.countdown(resume_at))}"
    return text


def _line(tournament: Tournament, rank: int, entrant: Entrant, say: Catalogue) -> str:
    name = wording.escaped_name(entrant.name)
    if not tournament.began_at:
        return f"- {name}"
    line = f"**{rank}.** {name} · {_points(entrant, say)}"
    if tournament.ended_at:
        return line
    if pairing := tournament.pairing_of(entrant.user_id):
        return f"{line} · {wording.channel(pairing.thread_id)}"
    is_active = entrant.status is Status.ACTIVE
    return line if is_active else f"{line} · {say(f'tournament-is-{entrant.status.value}')}"


def _points(entrant: Entrant, say: Catalogue) -> str:
    return say("tournament-points", points=entrant.points)


def tournament_button(
    tournament_id: int, verb: str, say: Catalogue, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(say(f"button-{verb}"), Tag(f"tournament.{verb}", str(tournament_id)), style)
