"""Swiss events and knockouts: how a round begins, and how its matches are started and decided.

All of it is pure. The two formats differ in who meets whom, and in that a knockout needs a winner.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.community.reasons import CommunityReason
from bot.community.tournaments import knockout, swiss
from bot.community.tournaments.match import DRAW, NOBODY, WIN, Decision, Match
from bot.community.tournaments.scoring import absentees, is_decided
from bot.community.tournaments.tournament import Entrant, Format, Pairing, Status, Tournament
from bot.engines.protocol import Refusal, Result
from bot.store.records.rating_model import STARTING_POINTS
from bot.tables.table import AnyTable, Closing

DRAWS_IN_A_KNOCKOUT = 2
FORFEITS_TO_WITHDRAW = 2
_MOST_TABLES = 5
"""A game that closes through nobody's fault is played again, but not for ever."""


def seeded(tournament: Tournament, ratings: Mapping[int, int]) -> Tournament:
    """Fixes the seeds and the number of rounds. Of equal ratings, whoever joined first is seeded higher."""
    ids = [each.user_id for each in tournament.active]
    seeds = tuple(sorted(ids, key=lambda user_id: -ratings.get(user_id, STARTING_POINTS)))
    if tournament.format is Format.KNOCKOUT:
        return replace(tournament, seeds=seeds, rounds=knockout.round_count(len(seeds)))
    return replace(tournament, seeds=seeds, rounds=swiss.round_count(len(seeds), tournament.rounds_asked))


def has_next_round(tournament: Tournament) -> bool:
    has_players = tournament.format is Format.KNOCKOUT or len(tournament.active) > 1
    return tournament.round < tournament.rounds and has_players


def with_next_round(tournament: Tournament, pairs: Sequence[tuple[int, int]], now: float) -> Tournament:
    """Gives the first move to whoever is due it, and decides the matches that need no game."""
    balance, matches = swiss.first_move_balance(tournament), []
    for index, (one, other) in enumerate(pairs):
        lead = balance.get(one, 0) - balance.get(other, 0)
        is_turned = other != NOBODY and (lead > 0 if lead else index % 2 == 1)
        number, players = len(tournament.matches) + index, (other, one) if is_turned else (one, other)
        matches.append(Match(number, tournament.round + 1, players, is_due=not tournament.days))
    tournament = replace(
        tournament, round=tournament.round + 1, round_began_at=now, matches=(*tournament.matches, *matches)
    )
    ended = []
    for match in matches:
        if NOBODY in match.players:
            ended.append(decided(tournament, match, Decision.BYE, match.players[:1]))
        elif len(came := [each for each in match.players if tournament.is_active(each)]) < 2:
            ended.append(decided(tournament, match, Decision.FORFEIT, came))
    return _counted(tournament, *ended)


def with_forfeits(tournament: Tournament, is_time_up: bool) -> Tournament:
    """Decides the matches that cannot be played. In a league, who has withdrawn may return until the end."""
    ended = []
    for match in tournament.open_matches:
        may_come = tournament.entrant if tournament.days and not is_time_up else tournament.is_active
        present = [each for each in match.players if may_come(each)]
        if tournament.is_playing(match) or (len(present) == 2 and not is_time_up):
            continue
        came = [each for each in present if len(present) == 1 or match.ready_until(each)]
        ended.append(decided(tournament, match, Decision.FORFEIT, came))
    return _counted(tournament, *ended)


def without_lapsed_starts(tournament: Tournament, now: float) -> Tournament:
    """A league's game that cannot start while its players wait for it needs their Ready again."""

    def has_lapsed(match: Match) -> bool:
        is_late = not match.draws and max(map(match.ready_until, match.players)) < now
        return is_late or not all(map(tournament.is_active, match.players))

    waiting = [each for each in tournament.open_matches if each.is_due and not tournament.is_playing(each)]
    return tournament.with_matches(*(replace(each, is_due=False) for each in filter(has_lapsed, waiting)))


def with_pairings(tournament: Tournament) -> Tournament:
    """Gives free threads to the matches that lack one, and a game to those that are due."""
    lacking = [match for match in tournament.open_matches if not match.thread_id]
    lacking.sort(key=lambda match: not match.is_due)
    placed = zip(lacking, tournament.free_threads, strict=False)
    tournament = tournament.with_matches(*(replace(match, thread_id=thread) for match, thread in placed))
    due = [each for each in tournament.open_matches if each.is_due and not tournament.is_playing(each)]
    return tournament.with_pairings(
        Pairing(0, each.turn_order, each.thread_id, match=each.number)
        for each in due
        if each.thread_id and all(map(tournament.is_active, each.players))
    )


def with_ready(tournament: Tournament, user_id: int, now: float) -> Tournament:
    match = tournament.match_of(user_id)
    if not tournament.is_active(user_id):
        raise Refusal(CommunityReason.NOT_ENTERED)
    if match is None or match.decision:
        raise Refusal(CommunityReason.NO_OPEN_PAIRING)
    if match.is_due:
        return tournament
    one, other = match.ready_at
    ready_at = (now, other) if user_id == match.players[0] else (one, now)
    opponent = match.opponent_of(user_id)
    is_due = tournament.is_active(opponent) and match.ready_until(opponent) >= now
    return tournament.with_matches(replace(match, ready_at=ready_at, is_due=is_due))


def with_result(
    tournament: Tournament, pairing: Pairing, table: AnyTable, result: Result | None
) -> Tournament:
    """Counts a closed table, whose seats are in the match's turn order."""
    assert pairing.match is not None
    match = tournament.matches[pairing.match]
    if match.decision:  # It was settled meanwhile.
        return tournament
    order, match = match.turn_order, replace(match, tables=(*match.tables, table.id))
    absent = absentees(table.seats, table.closing, result)
    came = [user_id for user_id in order if user_id not in absent]
    has_ended = table.closing in (Closing.FINISHED, Closing.NEVER_STARTED)
    # Nobody is to blame for missing a table that Discord did not show.
    if (not has_ended or (absent and table.posts.behind)) and len(match.tables) < _MOST_TABLES:
        return tournament.with_matches(replace(match, is_due=not tournament.days))
    if absent or result is None or not has_ended:
        match = decided(tournament, match, Decision.FORFEIT, came)
    elif not is_decided(table.closing, result):  # Both have abandoned it.
        match = decided(tournament, match, Decision.PLAYED, ())
    elif len(result.winners) == 1:
        match = decided(tournament, match, Decision.PLAYED, [order[result.winners[0]]])
    elif tournament.format is Format.KNOCKOUT and match.draws + 1 < DRAWS_IN_A_KNOCKOUT:
        return tournament.with_matches(replace(match, draws=match.draws + 1))
    else:
        match = decided(tournament, match, Decision.PLAYED, order)
    tournament = _counted(tournament, match)
    return with_result_voided(tournament, table.id) if table.id in tournament.voided else tournament


def with_result_voided(tournament: Tournament, table_id: int) -> Tournament:
    """A knockout's match is played again while its round lasts. Any other earns nothing."""
    match = next((each for each in tournament.matches if each.tables[-1:] == (table_id,)), None)
    if match is None or match.decision not in (Decision.PLAYED, Decision.FORFEIT):
        return tournament
    is_current = match.round == tournament.round
    match = replace(match, points=(0, 0), goes_on=NOBODY if is_current else match.goes_on)
    if tournament.format is Format.KNOCKOUT and is_current and not tournament.closed_at:
        again = replace(match, decision=None, thread_id=None, ready_at=(0, 0), is_due=not tournament.days)
        return rescored(tournament.with_matches(again))
    return rescored(tournament.with_matches(replace(match, decision=Decision.VOID)))


def with_settled(tournament: Tournament, match: Match, scorers: Collection[int]) -> Tournament:
    if tournament.format is Format.KNOCKOUT and match.round != tournament.round:
        raise Refusal(CommunityReason.ROUND_IS_OVER)
    return _counted(tournament, decided(tournament, match, Decision.SETTLED, scorers))


def forfeits_in_a_row(tournament: Tournament, user_id: int) -> int:
    own = [each for each in tournament.matches if user_id in each.players and NOBODY not in each.players]
    latest = [each for each in reversed(own) if each.decision]
    return next((index for index, each in enumerate(latest) if user_id not in each.absent), len(latest))


def rescored(tournament: Tournament) -> Tournament:
    """Works out every entrant's figures from the matches."""
    points, wins, games, opponents_points, reached = (Counter[int]() for _ in range(5))
    for match in tournament.matches:
        for user_id, earned in zip(match.players, match.points, strict=True):
            points[user_id] += earned
            wins[user_id] += earned == WIN
            games[user_id] += match.decision is Decision.PLAYED
            reached[user_id] = match.round + (user_id == match.goes_on)
    for match in tournament.matches:
        for user_id in match.players:
            opponents_points[user_id] += points[match.opponent_of(user_id)]

    def scored(entrant: Entrant) -> Entrant:
        own = entrant.user_id
        return replace(
            entrant,
            points=points[own],
            wins=wins[own],
            games=games[own],
            opponents_points=opponents_points[own],
            reached=reached[own],
        )

    return replace(tournament, entrants=tuple(map(scored, tournament.entrants)))


def decided(tournament: Tournament, match: Match, decision: Decision, scorers: Collection[int]) -> Match:
    """One scorer wins, two draw, and with none both lose. A knockout's higher seed goes on from a tie."""
    one, other = (each in scorers and (WIN if len(scorers) == 1 else DRAW) for each in match.players)
    match = replace(match, decision=decision, points=(int(one), int(other)))
    if tournament.format is not Format.KNOCKOUT:
        return match
    players = [each for each in match.players if each != NOBODY]
    best = max(players, key=lambda each: (match.points_of(each), -tournament.seeds.index(each)))
    return replace(match, goes_on=best)


def _counted(tournament: Tournament, *matches: Match) -> Tournament:
    tournament = rescored(tournament.with_matches(*matches))
    absent = [each for match in matches for each in match.absent]
    out = [each for each in absent if forfeits_in_a_row(tournament, each) >= FORFEITS_TO_WITHDRAW]
    return tournament.with_entrants(out, lambda entrant: replace(entrant, status=Status.WITHDRAWN))
