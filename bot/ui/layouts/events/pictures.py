"""A knockout's bracket and a Swiss event's cross-table, in pages that fit a phone."""

from collections.abc import Mapping, Sequence

from bot.community.tournaments import knockout
from bot.community.tournaments.match import DRAW, NOBODY, WIN, Match
from bot.community.tournaments.tournament import Format, Tournament
from bot.render.bracket import MOST_COLUMNS, Column, Look, Place, draw_bracket
from bot.render.cross_table import DREW, LOST, OPEN, WON, Cell, Entry, draw_cross_table
from bot.render.picture import Picture
from bot.ui.layouts.events.phrases import name_of, round_name
from bot.ui.screen import Block
from bot.words.catalogue import Catalogue
from bot.words.phrases import shortened

CROSS_TABLE_ROWS = 10
_NAME_IN_ALT_TEXT = 16


def page_count(event: Tournament) -> int:
    """0 before the first round, and for an arena."""
    if not event.round:
        return 0
    is_knockout = event.format is Format.KNOCKOUT
    return len(_sections(event)) if is_knockout else -(-len(event.entrants) // CROSS_TABLE_ROWS)


def picture_page(event: Tournament, page: int, say: Catalogue) -> list[Block]:
    if page >= page_count(event):
        return []
    if event.format is Format.KNOCKOUT:
        return [_bracket(event, *_sections(event)[page], say)]
    return [_cross_table(event, page, say), "-# " + say("tournament-legend")]


def _sections(event: Tournament) -> list[tuple[int, int]]:
    """Each picture's first round, and which part of that round it has. Where the play is comes first."""
    last = max(1, event.rounds - MOST_COLUMNS + 1)
    early = [(1, part) for part in range(2 ** (last - 1))] if last > 1 else []
    return [(last, 0), *early] if event.round >= last else early


def _bracket(event: Tournament, first_round: int, part: int, say: Catalogue) -> Picture:
    count = min(MOST_COLUMNS, event.rounds)
    columns = []
    for depth, number in enumerate(range(first_round, first_round + count)):
        size = 2 ** (count - depth)
        players = knockout.field(event, number)[part * size : (part + 1) * size]
        columns.append(
            Column(round_name(event, number, say), [_place(event, each, number, say) for each in players])
        )
    rounds = [f"{heading}: {_matches_in_words(places)}" for heading, places in columns]
    return Picture("bracket.png", say("alt-bracket", rounds=". ".join(rounds)), lambda: draw_bracket(columns))


def _place(event: Tournament, user_id: int | None, number: int, say: Catalogue) -> Place:
    if user_id is None:
        return Place("", Look.EMPTY)
    if user_id == NOBODY:
        return Place(say("picture-bye"), Look.OUT)
    match = event.match_of(user_id, number)
    look = Look.OPEN if not (match and match.decision) else Look.WON if match.goes_on == user_id else Look.OUT
    return Place(name_of(event, user_id, say, str), look)


def _matches_in_words(places: Sequence[Place]) -> str:
    def named(place: Place) -> str:
        return shortened(place.name or "?", _NAME_IN_ALT_TEXT) + (" ✓" if place.look is Look.WON else "")

    return "; ".join(
        f"{named(one)} – {named(other)}" for one, other in zip(places[::2], places[1::2], strict=True)
    )


def _cross_table(event: Tournament, page: int, say: Catalogue) -> Picture:
    listed = [entrant for _, entrant in event.standings]
    numbers = {each.user_id: number for number, each in enumerate(listed, 1)}
    matches = {(user_id, match.round): match for match in event.matches for user_id in match.players}
    entries = [
        Entry(
            numbers[each.user_id],
            name_of(event, each.user_id, say, str),
            [
                _cell(matches.get((each.user_id, number)), each.user_id, numbers)
                for number in range(1, event.round + 1)
            ],
            each.points,
            each.opponents_points,
        )
        for each in listed[page * CROSS_TABLE_ROWS : (page + 1) * CROSS_TABLE_ROWS]
    ]
    rows = (
        f"{number}. {shortened(name, _NAME_IN_ALT_TEXT)}: "
        f"{' '.join(str(each or '·') for each in cells)}, {points} ({tie})"
        for number, name, cells, points, tie in entries
    )
    alt = say("alt-cross-table", rows="; ".join(rows))
    return Picture("cross-table.png", alt, lambda: draw_cross_table(entries, event.rounds, say))


def _cell(match: Match | None, user_id: int, numbers: Mapping[int, int]) -> Cell | None:
    if match is None:
        return None
    mark = {WIN: WON, DRAW: DREW}.get(match.points_of(user_id), LOST) if match.decision else OPEN
    return Cell(mark, numbers.get(match.opponent_of(user_id)))
