"""The games on offer. To add one, list its record in `RECORDS`."""

from typing import Any

from bot.cogs.base import BaseCog
from bot.cogs.daily import DailyCog
from bot.cogs.finding import FindingCog
from bot.cogs.learning import LearningCog
from bot.cogs.live import LiveCog
from bot.cogs.moderation import ModerationCog
from bot.cogs.play import PlayCog
from bot.cogs.preferences import PreferencesCog
from bot.cogs.privacy import PrivacyCog
from bot.cogs.records import RecordsCog
from bot.cogs.review import ReviewCog
from bot.cogs.server import ServerCog
from bot.cogs.table import TableCog
from bot.cogs.tournament import TournamentCog
from bot.tables.game import Game
from bot.triovision.record import TRIOVISION_RECORD
from bot.twinwin.record import TWIN_WIN_RECORD
from bot.ui.layouts.scene import Layout
from bot.web.live_game import LiveGame

RECORDS = (TWIN_WIN_RECORD, TRIOVISION_RECORD)
"""In the order in which players are offered them."""

GAMES: dict[Game, Layout[Any, Any]] = {
    game: layout for record in RECORDS for game, layout in record.layouts.items()
}

LIVE_GAMES: dict[str, LiveGame[Any, Any]] = {
    record.game.engine.name: record.live for record in RECORDS if record.live
}

ICONS = {name: draw for record in RECORDS for name, draw in record.icons.items()}

COGS: tuple[type[BaseCog], ...] = (
    *(cog for record in RECORDS for cog in record.cogs),
    PlayCog,
    DailyCog,
    TableCog,
    LearningCog,
    RecordsCog,
    PrivacyCog,
    PreferencesCog,
    ServerCog,
    FindingCog,
    TournamentCog,
    ModerationCog,
    ReviewCog,
    LiveCog,
)
