"""Who may ask a table for what. Whether it is the right moment is for the lobby or the engine to say."""

from bot.engines.protocol import GameReason, HandOver, Leave, Refusal, Report, Timeout
from bot.tables.deciding.annotations import Annotation
from bot.tables.deciding.lobby import LobbyAction
from bot.tables.game import Game
from bot.tables.requests import Actor, Close, ComputerPress, End, Forget, Kick, Press, Resume, TableReason
from bot.tables.table import AnyTable


def require_allowed(game: Game, table: AnyTable, actor: Actor, action: object) -> None:
    """Refuses an action that is not this actor's to take, or that does not belong to this game."""
    is_person = isinstance(actor, Press)
    if isinstance(actor, Press):
        _require_within_reach(table, actor, action)
    if isinstance(action, Timeout | Report | Close | Kick | Annotation):
        allowed = actor is None
    elif isinstance(action, Forget):
        allowed = actor is None or (isinstance(actor, Press) and actor.user_id == action.user_id)
    elif isinstance(action, Resume):
        allowed = table.private and (is_person or actor is None)
    elif isinstance(action, LobbyAction | End):
        allowed = is_person
    elif isinstance(action, (Leave, game.engine.action_type)):
        allowed = is_person or (isinstance(actor, ComputerPress) and actor.seat in table.computers)
    else:
        raise Refusal(TableReason.OTHER_GAME)
    if not allowed:
        raise Refusal(TableReason.NOT_ALLOWED)
    if isinstance(action, HandOver) and not (table.closing or _may_hand_over(game, table, actor)):
        raise Refusal(TableReason.CANNOT_HAND_OVER)


def _require_within_reach(table: AnyTable, press: Press, action: object) -> None:
    is_seated, ends = press.user_id in table.people, isinstance(action, End)
    if table.private and not is_seated:
        raise Refusal(GameReason.NOT_SEATED)
    if table.tournament and not (is_seated or ends):
        raise Refusal(TableReason.TOURNAMENT_TABLE)
    # Nobody ends or joins another server's table. Its own players may act from anywhere, as from a DM.
    if not press.is_from(table.venue.guild_id) and (
        ends or not (is_seated or press.user_id in table.invited)
    ):
        raise Refusal(TableReason.NO_TABLE)
    if table.awaited and not (table.in_lobby or is_seated or ends or press.user_id in table.awaited):
        raise Refusal(TableReason.NOT_INVITED)


def _may_hand_over(game: Game, table: AnyTable, leaver: Actor) -> bool:
    """Whether a computer may take the leaver's seat: no rating is at stake, and a person plays on."""
    if not isinstance(leaver, Press) or game.computer is None or table.state is None or table.can_be_rated:
        return False
    playing = (table.seats[seat].user_id for seat in game.engine.present(table.state))
    return any(user_id not in (None, leaver.user_id) for user_id in playing)
