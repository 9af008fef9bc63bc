"""Twin Win's `LiveGame`, for the live table."""

from collections.abc import Sequence

from bot.engines.pieces import Move
from bot.engines.twinwin.board import GOALS, MOVES, SPACES, Goal, Pyramid
from bot.engines.twinwin.state import Action, Claim, Draw, NotMine, Swap, Undo
from bot.twinwin import words
from bot.twinwin.pictures.board import chip_style
from bot.twinwin.pictures.goals import goal_name
from bot.twinwin.pictures.table import pyramid_names
from bot.twinwin.words import TwinWinText
from bot.web.live_game import Frame, button_labels, chip
from bot.words.catalogue import Catalogue
from bot.words.phrases import lines

_ACTIONS: dict[str, Action] = {
    "swap 0": Swap(0),
    "swap 1": Swap(1),
    "undo": Undo(),
    "claim": Claim(),
    "not-mine": NotMine(),
    "offer-draw": Draw(),
    "accept-draw": Draw(only_accepts=True),
}


class LiveTwinWin:
    valid_on_any_position = ("claim", "offer-draw", "accept-draw")
    title = staticmethod(words.title)
    introduction = staticmethod(words.introduction)

    def words(self, say: Catalogue) -> Frame:
        sudden_death = say("live-twinwin-if-sudden-death", rule=words.sudden_death_rule(say))
        return {
            "buttons": button_labels("swap undo claim goals not-mine offer-draw accept-draw", say),
            "texts": {"swap": say("button-swap-goal", goal="{goal}")},
            "rules": [*say("live-twinwin-rules").splitlines(), sudden_death],
            "spaces": SPACES,
            "ways": [[move.source, move.target] for move in MOVES],
            "pieces": {_code(each): name for each, name in pyramid_names(say).items()},
            "goals": {
                _code(goal): {"name": goal_name(goal, say), "stack": [_code(each) for each in goal.pyramids]}
                for goal in GOALS
            },
        }

    def frame(self, text: TwinWinText, legal: Sequence[Action]) -> Frame:
        view, say = text.view, text.say
        standing = [view.winning_formation] if view.winning_formation else view.formations
        position = {
            "seats": [chip(seat, chip_style(view, seat)) for seat in range(len(view.players))],
            "board": {
                space: list(map(_code, stack)) for space, stack in zip(SPACES, view.board, strict=True)
            },
            "marks": {each.space: "lit" for each in standing},
            "captions": {each.space: say(f"shape-{each.goal.shape}") for each in standing},
            "arrows": [[event.move.source, event.move.target] for event in view.last_turn if event.move],
            "goals": {
                str(seat): list(map(_code, each.goals))
                for seat, each in enumerate(view.players)
                if each.goals
            },
            "built": [_code(each.goal) for each in standing],
        }
        if view.result:
            won = {"built": [_code(view.finish.goal)]} if view.finish else {}
            return position | won | {"news": words.how_it_ended(text) or words.last_turn(text)}
        is_asked = bool(view.offer) and Draw() in legal
        draw = "accept-draw" if is_asked else "offer-draw"
        news = lines(words.draw_warning(text) if is_asked else words.draw_news(text), words.last_turn(text))
        if legal and not news:
            news = say("live-twinwin-first-turn")
        return position | {
            "status": _status(text),
            "news": lines(words.sudden_death_news(view, say), news) or None,
            "offer": words.draw_offer(text) if is_asked else None,
            "timer": "pause" if view.pause else "turn",
            "urgent": any(isinstance(each, Move | NotMine | Claim) for each in legal),
            "moves": [[each.source, each.target] for each in legal if isinstance(each, Move)],
            "moving": True,
            "buttons": ["undo", "claim", "not-mine"] if legal else [],
            "menu": [draw] if legal and view.has_several_people else [],
            "legal": [
                draw if action == Draw() else name for name, action in _ACTIONS.items() if action in legal
            ],
        }

    def read(self, words: Sequence[str]) -> Action | None:
        match words:
            case ["move", source, target] if source in SPACES and target in SPACES:
                return Move(source, target)
        return _ACTIONS.get(" ".join(words))


def _code(item: Pyramid | Goal) -> str:
    return "-".join(item)


def _status(text: TwinWinText) -> str:
    view, say = text.view, text.say
    if view.pause:
        goal, waiting = goal_name(view.pause.goal, say), view.pause.waiting_for
        if view.viewer in waiting:
            return say("live-twinwin-is-it-yours", goal=goal)
        return say("live-twinwin-paused", goal=goal, players=say.join(map(text.player, waiting)))
    status = say("twinwin-to-move", player=text.player(view.turn), actions=view.actions_left)
    return say("live-last-chance", text=status) if words.is_last_chance(view) else status
