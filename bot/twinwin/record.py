"""Twin Win's parts, as the bot needs them."""

from bot.engines.twinwin.engine import TWIN_WIN, turn_seconds
from bot.engines.twinwin.lesson import TWIN_WIN_LESSON
from bot.engines.twinwin.puzzle import PUZZLES
from bot.engines.twinwin.state import Options, Pace
from bot.game_record import GameRecord
from bot.tables.game import Game, TournamentFormat
from bot.twinwin.chat.cog import TwinWinCog
from bot.twinwin.chat.layout import LESSON_LAYOUT, TwinWinLayout
from bot.twinwin.chat.puzzle_cog import PuzzleCog
from bot.twinwin.chat.puzzle_layout import PuzzleLayout
from bot.twinwin.computer.opponent import TwinWinComputer
from bot.twinwin.computer.review import review
from bot.twinwin.live import LiveTwinWin
from bot.twinwin.pictures.icons import ICONS
from bot.twinwin.practice import try_from

TWIN_WIN_RECORD = GameRecord(
    Game(
        TWIN_WIN,
        TwinWinComputer(),
        reviewer=review,
        try_from=try_from,
        tournament=TournamentFormat(Options(Pace.BLITZ, sudden_death=True), most_seats=2),
        turn_seconds=turn_seconds,
        mode=lambda options: options.pace,
    ),
    TwinWinLayout(),
    cogs=[TwinWinCog, PuzzleCog],
    live=LiveTwinWin(),
    practice={
        Game(TWIN_WIN_LESSON, recorded=False): LESSON_LAYOUT,
        Game(PUZZLES, recorded=False, is_puzzle=True): PuzzleLayout(),
    },
    icons=ICONS,
)
