"""A duel's message: who has played, and at the end the two attempts card by card."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.engines.protocol import Seat
from bot.engines.triovision.duel import SEATS, USUAL_CARDS, Score, Split, View
from bot.engines.triovision.state import Options
from bot.store.records.bests import Best
from bot.tables.table import Closing
from bot.tables.text import players
from bot.triovision.wins import SQUARES
from bot.ui import wording
from bot.ui.layouts.scene import Layout, Scene
from bot.ui.screen import Block, Button, Row, lines
from bot.words.catalogue import Catalogue
from bot.words.phrases import seat_label

DuelScene = Scene[View, Options]


class DuelLayout(Layout[View, Options]):
    def title(self, options: Options, say: Catalogue) -> str:
        plain = say("game-triovision-duel")
        return say("triovision-with-mirrors", title=plain) if options.mirrors else plain

    def introduction(self, options: Options, say: Catalogue) -> str:
        return say("duel-introduction", cards=options.cards or USUAL_CARDS)

    def playing(self, scene: DuelScene) -> list[Block]:
        say = scene.say
        play = Button(say("button-play"), scene.tag("triovision.duel", on_table=False), ButtonStyle.success)
        decline = Button(say("button-decline"), scene.tag("withdraw", "decline", on_table=False))
        give_up = Button(say("button-give-up"), scene.tag("ask-resign", on_table=False))
        return [*self.description(scene), Row([play, *([decline] if scene.awaited else []), give_up])]

    def description(self, scene: DuelScene) -> list[Block]:
        say = scene.say
        return [
            lines(
                scene.heading(self.title(scene.options, say)),
                self.introduction(scene.options, say),
                *(
                    say("duel-has-played" if has_played else "duel-to-play", player=scene.labelled(seat))
                    for seat, has_played in enumerate(scene.view.have_played[: len(scene.seats)])
                ),
                *(say("lobby-invitee", player=wording.mention(user_id)) for user_id in scene.awaited),
                say("duel-open") if len(scene.view.have_played) < SEATS else None,
                "-# " + say("duel-ends", countdown=scene.countdown("duel")),
                scene.absences(),
            )
        ]

    def ended(self, scene: DuelScene) -> list[Block]:
        say, scores = scene.say, scene.view.scores[: len(scene.seats)]
        totals = [_total(scene, seat, score) for seat, score in enumerate(scores)]
        if len(scores) < SEATS:
            ran_out = scene.closing is Closing.FINISHED and not scene.view.is_called_off
            why = "lobby-declined" if scene.declined else "duel-no-opponent" if ran_out else None
            text = lines(why and say(why), totals[0] if scores[0].finished else None)
            return [text] if text else []
        by_card = [{split.card: split for split in score.splits} for score in scores]
        rows = [
            say("duel-card", card=card, splits=_compared([each.get(card) for each in by_card]))
            for card in range(1, scene.view.cards + 1)
        ]
        key = say("duel-key", first=seat_label(0, say), second=seat_label(1, say))
        return [lines(*totals), *([lines("-# " + key, *rows)] if any(by_card) else [])]

    def animate(self, views: Sequence[View], say: Catalogue) -> bytes:
        raise NotImplementedError("A duel has no Replay: each attempt has its own.")


def _total(scene: DuelScene, seat: Seat, score: Score) -> str:
    say, player = scene.say, scene.labelled(seat)
    if not score.finished:
        return say("duel-unfinished", player=player)
    return f"{player} · {players.best_time(Best(score.hints, score.millis), say)}"


def _compared(splits: Sequence[Split | None]) -> str:
    """Each player's square and seconds for one card, with the quicker in bold."""
    quickest = min((each.millis for each in splits if each), default=0)

    def written(split: Split) -> str:
        seconds = f"{split.millis / 1000:.1f}"
        return f"{SQUARES[split.manner]} " + (f"**{seconds}**" if split.millis == quickest else seconds)

    return " · ".join(written(each) if each else "⬛ –" for each in splits)
