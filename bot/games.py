"""The games on offer. A new one adds its engine and layout here, and its cog to `COGS`."""

from typing import Any

from bot.cogs.base import BaseCog
from bot.cogs.finding import FindingCog
from bot.cogs.learning import LearningCog
from bot.cogs.live import LiveCog
from bot.cogs.moderation import ModerationCog
from bot.cogs.records import RecordsCog
from bot.cogs.review import ReviewCog
from bot.cogs.server import ServerCog
from bot.cogs.table import TableCog
from bot.cogs.tournament import TournamentCog
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.lesson import TRIOVISION_LESSON
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.lesson import TWIN_WIN_LESSON
from bot.engines.twinwin.puzzle import PUZZLES
from bot.tables.game import Game
from bot.triovision.chat.cog import TriovisionCog
from bot.triovision.chat.layout import TriovisionLayout
from bot.triovision.computer import review as triovision_review
from bot.triovision.computer.opponent import TriovisionComputer
from bot.triovision.live import LiveTriovision
from bot.twinwin.chat.cog import TwinWinCog
from bot.twinwin.chat.layout import TwinWinLayout
from bot.twinwin.chat.puzzle_cog import PuzzleCog
from bot.twinwin.chat.puzzle_layout import PuzzleLayout
from bot.twinwin.computer import review as twinwin_review
from bot.twinwin.computer.opponent import TwinWinComputer
from bot.twinwin.live import LiveTwinWin
from bot.ui.layouts.lessons import TRIOVISION_LESSON_LAYOUT, TWIN_WIN_LESSON_LAYOUT
from bot.ui.layouts.scene import Layout
from bot.web.live_game import LiveGame

GAMES: dict[Game, Layout[Any, Any]] = {
    Game(TWIN_WIN, TwinWinComputer(), reviewer=twinwin_review.review): TwinWinLayout(),
    Game(TRIOVISION, TriovisionComputer(), reviewer=triovision_review.review): TriovisionLayout(),
    Game(TWIN_WIN_LESSON, recorded=False): TWIN_WIN_LESSON_LAYOUT,
    Game(TRIOVISION_LESSON, recorded=False): TRIOVISION_LESSON_LAYOUT,
    Game(PUZZLES, recorded=False): PuzzleLayout(),
}

LIVE_GAMES: dict[str, LiveGame[Any, Any]] = {TWIN_WIN.name: LiveTwinWin(), TRIOVISION.name: LiveTriovision()}

COGS: tuple[type[BaseCog], ...] = (
    TwinWinCog,
    TriovisionCog,
    TableCog,
    LearningCog,
    RecordsCog,
    ServerCog,
    FindingCog,
    TournamentCog,
    ModerationCog,
    ReviewCog,
    PuzzleCog,
    LiveCog,
)
