"""Events in rounds without a store or tables: for properties, layouts and the benchmark."""

from bot.community.tournaments import knockout, rounds, swiss
from bot.community.tournaments.match import Decision
from bot.community.tournaments.tournament import Entrant, Format, Tournament
from bot.tables.table import Venue
from support.room import GUILD


def entrant(user_id, name=None):
    return Entrant(user_id, name or f"player {user_id}", "en", 0)


def seeded_event(players, format, name=None, **fields):  # noqa: A002
    """Just before its first round. Player 1 is the top seed."""
    entrants = tuple(entrant(each, name and name(each)) for each in range(1, players + 1))
    event = Tournament(
        1, "twinwin", Venue(GUILD, 7), 30, 0, began_at=1, format=format, entrants=entrants, **fields
    )
    return rounds.seeded(event, {})


def next_round(event):
    is_knockout = event.format is Format.KNOCKOUT
    return rounds.with_next_round(
        event, knockout.next_pairs(event) if is_knockout else swiss.search_for_pairs(event)(), 1
    )


def played_round(event, random):
    """Pairs a round and settles its matches: mostly as wins, with some draws."""
    event = next_round(event)
    for match in event.open_matches:
        scorers = match.players if random.random() < 0.1 else [random.choice(match.players)]
        event = event.with_matches(rounds.decided(event, match, Decision.PLAYED, scorers))
    return rounds.rescored(event)
