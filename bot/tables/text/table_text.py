"""The facts from which texts about a table are built. It holds a view, so it cannot reveal a secret."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from bot.engines.lesson import Lesson
from bot.engines.protocol import Ending, Result, Seat
from bot.store.records.periods import date_of
from bot.tables.deciding.lobby import stamp as lobby_stamp
from bot.tables.finished.summary import Summary
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Closing, Sitter, Venue
from bot.tables.text import players
from bot.words.catalogue import Catalogue
from bot.words.phrases import lines, turn_time

ViewT = TypeVar("ViewT")
OptionsT = TypeVar("OptionsT")


@dataclass(frozen=True, slots=True)
class TableText(ABC, Generic[ViewT, OptionsT]):
    table_id: int
    options: OptionsT
    venue: Venue
    seats: Sequence[Sitter]
    awaited: Sequence[int]
    closing: Closing | None
    say: Catalogue
    view: ViewT
    """`None` before the deal, when only the lobby's layout is used."""
    stamp: int
    result: Result | None
    deadlines: Mapping[str, float]
    """When each running timer ends, by its name."""
    computers_resting: bool
    summary: Summary
    day: int | None
    """Set for a daily puzzle, in days since 1970."""
    game: str = ""
    private: bool = False
    is_lesson: bool = False
    """True for lessons and puzzles, whose layouts write their whole final message."""
    declined: bool = False
    rated: bool = False
    """Whether the table was opened as a rated one."""
    tournament: int | None = None
    round: int = 0
    has_review: bool = False
    live: Collection[int] = ()
    """The people who have the live table open."""
    offers_live: bool = False
    voided: bool = False
    is_rematch: bool = False
    turn_seconds: float | None = None
    away: Sequence[tuple[int, float]] = ()
    is_duel: bool = False
    part_of: int | None = None

    @classmethod
    def of(
        cls,
        tables: Tables,
        table: AnyTable,
        seat: Seat | None,
        say: Catalogue,
        summary: Summary | None = None,
        offers_live: bool = False,
    ) -> Self:
        game = tables.games[table.game]
        engine, started = game.engine, table.state is not None
        return cls(
            table_id=table.id,
            options=table.options,
            venue=table.venue,
            seats=table.seats,
            awaited=table.awaited,
            closing=table.closing,
            say=say,
            view=engine.view(table.state, seat) if started else None,  # type: ignore[arg-type]
            stamp=engine.stamp(table.state) if started else lobby_stamp(table),
            result=tables.result(table),
            deadlines=tables.deadlines_at(table),
            computers_resting=table.computers_resting,
            summary=summary or Summary(),
            day=table.day,
            game=table.game,
            private=table.private,
            is_lesson=isinstance(engine, Lesson) or game.is_puzzle,
            declined=table.declined,
            rated=table.is_set_to_be_rated,
            tournament=table.tournament,
            round=table.round,
            has_review=game.reviewer is not None,
            live=() if table.closing else tables.presence.people(table.id),
            offers_live=offers_live,
            voided=table.voided or bool(summary and summary.voided),
            is_rematch=table.rematch_of is not None,
            turn_seconds=game.turn_time(table.options, table.venue),
            away=table.away,
            is_duel=game.is_duel,
            part_of=table.part_of,
        )

    def name(self, title: str) -> str:
        """The title, with a daily's date, a tournament's mark or a private table's lock."""
        daily_title = f"{self.game}-daily-title"
        if self.day is not None and self.say.has(daily_title):
            title = self.say(daily_title, date=date_of(self.day))
        if self.part_of:
            title = self.say(f"game-{self.game}-duel")
        if self.tournament:
            return self.say("tournament-table-title", game=title, round=self.round)
        return f"🔒 {title}" if self.private else title

    @abstractmethod
    def player(self, seat: Seat) -> str: ...

    def seated(self, seat: Seat) -> str:
        """A player in a sentence about the board."""
        return self.player(seat)

    def labelled(self, seat: Seat) -> str:
        """A player in a list."""
        return self.player(seat)

    def verdict(self) -> str:
        """How a table that has closed ended."""
        say, result = self.say, self.result
        if result is None:
            return say(f"closing-{self.closing}")
        if self.voided:
            return lines(say("closing-voided"), say("does-not-count"))
        if self.closing is not Closing.FINISHED:
            return lines(say(f"closing-{self.closing}"), say("does-not-count"))
        if self.day is not None and result.winners:  # The ranking says who is ahead.
            return "### ✅ " + say("daily-finished", player=self.player(result.winners[0]))
        if self.part_of:
            return "### ✅ " + say("duel-attempt-finished") if result.winners else say("duel-attempt-failed")
        winners = [say("winner", player=self.player(seat)) for seat in result.winners]
        if len(winners) > 1:
            winners = [say("shared-win"), " · ".join(winners)]
        return lines(
            "### 🏆 " + lines(*winners) if winners else None,
            # The game's own text says who resigned, left or ran out of time.
            None if result.ending in (Ending.WON, Ending.FORFEIT) else say(f"ending-{result.ending.value}"),
            None if winners or result.ending is Ending.DRAW else say("does-not-count"),
        )

    def records(self) -> str:
        """What a finished game has made of its players' records."""
        return "" if self.voided else lines(self._head_to_head(), self._rating_changes())

    def _head_to_head(self) -> str | None:
        if (score := self.summary.head_to_head) is None:
            return None
        first, second = (self.player(seat) for seat, sitter in enumerate(self.seats) if sitter.user_id)
        return "-# " + self.say(
            "head-to-head",
            first=first,
            second=second,
            ahead=score.ahead,
            behind=score.behind,
            level=score.level,
        )

    def _rating_changes(self) -> str:
        if unrated := self.summary.unrated:
            return "-# " + self.say("daily-too-fast" if self.summary.daily else f"unrated-{unrated.value}")
        late = [self.player(seat) for seat, sitter in enumerate(self.seats) if sitter.late and sitter.user_id]
        return lines(
            *(
                "-# "
                + self.say(
                    "rating-change",
                    player=self.player(seat),
                    rating=players.rating(change.after, change.games, self.say, change.established),
                    change=f"{change.after - change.before:+}",
                )
                for seat, change in sorted(self.summary.ratings.items())
            ),
            "-# " + self.say("unrated-late", players=self.say.join(late)) if late and self.rated else None,
        )

    def lobby_state(self, seats: range) -> str:
        """What the lobby is waiting for."""
        say, taken = self.say, len(self.seats)
        if self.awaited:
            state = "invited"
        else:
            state = "short" if taken < min(seats) else "open" if taken < max(seats) else "full"
        return lines(
            say("lobby-declined") if self.declined else None, say(f"lobby-{state}", free=max(seats) - taken)
        )

    def whether_rated(self) -> str:
        return self.say("lobby-rated" if self.rated else "lobby-unrated")

    def terms(self) -> str:
        """The time for a turn, if the game has turns, and whether it is rated."""
        clock = [turn_time(self.turn_seconds, self.say)] if self.turn_seconds else []
        return " · ".join([*clock, self.whether_rated()])
