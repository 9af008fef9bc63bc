"""Triovision's parts, as the bot needs them."""

from bot.engines.triovision.duel import DUEL, DUEL_SECONDS
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.lesson import TRIOVISION_LESSON
from bot.engines.triovision.state import Mode, Options
from bot.game_record import GameRecord
from bot.tables.game import Game, TournamentFormat
from bot.triovision.chat.cog import TriovisionCog
from bot.triovision.chat.duel_layout import DuelLayout
from bot.triovision.chat.layout import LESSON_LAYOUT, TriovisionLayout
from bot.triovision.computer.opponent import TriovisionComputer
from bot.triovision.computer.review import review
from bot.triovision.duels import CLOSE_ATTEMPTS
from bot.triovision.live import LiveTriovision
from bot.triovision.pictures.icons import ICONS

_DUEL = Game(
    DUEL,
    is_duel=True,
    counts_for=TRIOVISION.name,
    job_at_end=CLOSE_ATTEMPTS,
    turn_seconds=lambda _: DUEL_SECONDS,
)

TRIOVISION_RECORD = GameRecord(
    Game(
        TRIOVISION,
        TriovisionComputer(),
        reviewer=review,
        tournament=TournamentFormat(Options(cards=5), most_seats=4, waits_seconds=120),
        daily=Options(Mode.SOLO, cards=10),
        mode=lambda options: options.mode,
    ),
    TriovisionLayout(),
    cogs=[TriovisionCog],
    live=LiveTriovision(),
    practice={Game(TRIOVISION_LESSON, recorded=False): LESSON_LAYOUT},
    variants={_DUEL: DuelLayout()},
    icons=ICONS,
)
