"""A message of notices: for each, a line with a link to its table."""

from bot.community.notices.event_lines import EventLine
from bot.community.notices.lines import Line
from bot.community.notices.service import AnyLine
from bot.engines.protocol import Ending, Result, Seat
from bot.store.people.notices import NoticeKind
from bot.ui import wording
from bot.ui.layouts.events.notices import event_sentences
from bot.ui.layouts.paging import and_more
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.screen import TEXT_LIMIT, Screen, as_many_as_fit, lines
from bot.words.catalogue import Catalogue, catalogue

_SPARE = 100
_ANSWERS = (NoticeKind.ACCEPTED, NoticeKind.JOINED, NoticeKind.DECLINED)


def notices_screen(told: list[AnyLine], is_dm: bool, silent: bool, screens: ScreenBuilder) -> Screen:
    """A DM is in its reader's language, and a message in a channel is in the table's."""
    first, user_id = told[0], told[0].notice.user_id
    people = first.table.seats if isinstance(first, Line) else first.event.entrants
    own = [each.language for each in people if each.user_id == user_id and is_dm]
    say = catalogue(own[0] if own else first.venue.language)
    # A line for each table, since a long message under a table pushes its board off a phone's screen.
    of_tables = [line for line in told if isinstance(line, Line)]
    by_table = {
        each.table.id: [line for line in of_tables if line.table.id == each.table.id] for each in of_tables
    }
    texts = [_table_line(about, screens, say) for about in by_table.values()]
    texts += event_sentences([line for line in told if isinstance(line, EventLine)], say)
    shown = as_many_as_fit(texts, TEXT_LIMIT - _SPARE)
    text = lines(*shown, and_more(len(texts) - len(shown), say))
    if is_dm:
        return Screen([text], silent=silent)
    return Screen([wording.mention(user_id) + (" " if len(texts) == 1 else "\n") + text], [user_id], silent)


def _table_line(told: list[Line], screens: ScreenBuilder, say: Catalogue) -> str:
    """Only the last sentence has the link, and the others are brief."""
    *earlier, last = sorted(told, key=lambda line: line.kind not in _ANSWERS)
    brief = [
        say(f"notice-{each.kind}-briefly", player=_other(each, say))
        for each in earlier
        if each.kind in _ANSWERS
    ]
    return " ".join([*brief, _sentence(last, not brief, screens, say)])


def _sentence(line: Line, names_others: bool, screens: ScreenBuilder, say: Catalogue) -> str:
    notice, table = line.notice, line.table
    seat = table.seat_of(notice.user_id)
    scene = screens.scene(table, seat, say)
    link = f"[{say(f'game-{table.game}')}]({screens.url(table)})"
    others = wording.opponents(table, notice.user_id, say)
    game = say("notice-game", table=link, players=others) if others and names_others else link
    if line.kind in (NoticeKind.TURN, NoticeKind.LAST_CALL):
        is_last = screens.layouts[table.game].is_last_chance(scene.view)
        countdown = wording.countdown(screens.deadline(table) or 0)
        stake = say("notice-seat-lost" if is_last else "notice-time-runs-out", countdown=countdown)
        return f"{say(f'notice-{line.kind}', table=game)} {stake}"
    if line.kind is NoticeKind.RESULT:
        return say("notice-result", outcome=_outcome(scene.result, seat or 0), table=game)
    if line.kind is NoticeKind.PAIRED:
        return say("notice-paired", table=game)
    if line.kind is NoticeKind.SEAT_LOST:
        return say("notice-out", table=game)
    if line.kind is NoticeKind.RAN_OUT:
        if table.awaited:
            return say("notice-ran-out", table=link, players=say.join(map(wording.mention, table.awaited)))
        return say("notice-never-started", table=link)
    return say(f"notice-{line.kind}", table=link, player=_other(line, say))


def _outcome(result: Result | None, seat: Seat) -> str:
    if result and result.winners:
        return "lost" if seat not in result.winners else "won" if len(result.winners) == 1 else "level"
    if result and result.ending is Ending.DRAW:
        return "level" if result.places[seat] == 1 else "lost"
    return "void"


def _other(line: Line, say: Catalogue) -> str:
    other_id = line.notice.other_id
    if other_id is None:
        return say("forgotten-player")
    seat = line.table.seat_of(other_id)
    return wording.mention(other_id) if seat is None else wording.name(line.table.seats[seat], say)
