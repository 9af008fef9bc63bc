"""All of Matches but its rules, and the record that joins the parts."""

from collections.abc import Sequence

from PIL.Image import Image

from bot.cogs.base import action_button, command
from bot.cogs.opening import OpeningCog
from bot.engines.protocol import Seat
from bot.game_record import GameRecord
from bot.players.review import Review, Transcript, replay
from bot.render.canvas import WIDTH, blank
from bot.render.palette import IVORY
from bot.render.replay import animate
from bot.render.text import write
from bot.tables.game import Game, TournamentFormat
from bot.tables.requests import Opening
from bot.tables.text.table_text import TableText
from bot.ui.answer import Answer
from bot.ui.layouts.scene import Layout, Scene
from bot.ui.screen import Block, Button, Row
from bot.web.live_game import Frame
from bot.words.catalogue import Catalogue
from bot.words.phrases import lines
from tests.third_game.engine import COUNTS, MATCHES, Action, Options, State, Take

MatchesScene = Scene[State, Options]
Turn = tuple[Seat, int]
"""A step of a review: who played, and how many matches they took."""

_LIVE_ACTIONS = {f"take {count}": Take(count) for count in COUNTS}


def title(options: Options, say: Catalogue) -> str:
    return say("game-matches")


def introduction(options: Options, say: Catalogue) -> str:
    return say("help-matches")


def status(table: TableText[State, Options]) -> str:
    view, say = table.view, table.say
    to_play = None if view.ending else say("matches-to-play", player=table.player(view.turn))
    return lines(say("matches-left", matches=view.matches), to_play)


def review(transcript: Transcript) -> Review[Turn]:
    steps = replay(MATCHES, transcript)
    turns = tuple((before.turn, before.matches - step.state.matches) for _, before, step in steps)
    last = len(turns) - 1
    return Review(turns, key_steps=(last,), deciding_step=last)


class MatchesLayout(Layout[State, Options]):
    """The `Layout` of Matches, which also `ShowsReviews`."""

    title = staticmethod(title)
    introduction = staticmethod(introduction)

    def playing(self, scene: MatchesScene) -> list[Block]:
        takes = [
            Button(scene.say("matches-take", count=count), scene.tag("matches.take", count, dated=True))
            for count in COUNTS
        ]
        heading = scene.heading(title(scene.options, scene.say))
        return [heading, status(scene), Row([*takes, *scene.live_buttons])]

    def description(self, scene: MatchesScene) -> list[Block]:
        return [status(scene)]

    ended = description

    def reviewed(
        self, scene: MatchesScene, review: Review[Turn], index: int, reader: Seat | None
    ) -> list[Block]:
        seat, count = review.steps[index]
        return [scene.say("matches-took", player=scene.player(seat), count=count)]

    def animate(self, views: Sequence[State], say: Catalogue) -> bytes:
        def frame(view: State) -> Image:
            canvas = blank(100)
            write(canvas, say("matches-left", matches=view.matches), (WIDTH // 2, 50), 40, IVORY)
            return canvas

        return animate(views, frame)


class MatchesCog(OpeningCog):
    @command()
    async def matches(self, answer: Answer) -> None:
        await self.open(answer, Opening(MATCHES.name, Options(), await self.venue(answer)))

    # All cogs share the verbs, so each starts with its game's name.
    press_take = action_button("matches.take", lambda tag: Take(int(tag.argument)))


class LiveMatches:
    """The `LiveGame` of Matches. To draw it, the page needs a module like `assets/web/twinwin.js` too."""

    valid_on_any_position = ()
    title = staticmethod(title)
    introduction = staticmethod(introduction)

    def words(self, say: Catalogue) -> Frame:
        labels = {name: say("matches-take", count=take.count) for name, take in _LIVE_ACTIONS.items()}
        return {"spaces": [], "buttons": labels}

    def frame(self, text: TableText[State, Options], legal: Sequence[Action]) -> Frame:
        return {
            "status": status(text),
            "timer": "turn",
            "buttons": list(_LIVE_ACTIONS),
            "legal": [name for name, take in _LIVE_ACTIONS.items() if take in legal],
        }

    def read(self, words: Sequence[str]) -> Action | None:
        return _LIVE_ACTIONS.get(" ".join(words))


MATCHES_RECORD = GameRecord(
    Game(MATCHES, reviewer=review, tournament=TournamentFormat(Options(matches=3), most_seats=2)),
    MatchesLayout(),
    cogs=[MatchesCog],
    live=LiveMatches(),
)
