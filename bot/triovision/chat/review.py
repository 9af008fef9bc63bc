"""A step of a Triovision review: a card that was won, a miss with its answer, or a long silence."""

from dataclasses import replace

from bot.engines.protocol import Seat
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.state import Attempt, Hint, Mode
from bot.players.review import Review
from bot.render.picture import Picture, png_picture
from bot.triovision.chat.status import TriovisionScene
from bot.triovision.computer.review import Answer, Moment
from bot.triovision.pictures.alt import describe_position
from bot.triovision.pictures.table import frame
from bot.triovision.words import departures, outcome
from bot.ui.layouts.paging import and_more
from bot.ui.screen import Block, lines
from bot.words import phrases
from bot.words.catalogue import Catalogue

_MOST_ANSWERS = 4


def review_step(
    scene: TriovisionScene, review: Review[Moment], index: int, reader: Seat | None
) -> list[Block]:
    say, moment = scene.say, review.steps[index]
    event, time = moment.event, phrases.stopwatch(round(1000 * moment.seconds))
    if event:
        told = lines(
            outcome(replace(scene, view=TRIOVISION.view(moment.state, None)), event),
            "-# " + say("review-time", time=time),
        )
    else:
        told = say("review-silence", time=time) if moment.seconds else say("review-nothing")
    is_deciding = (
        index == review.deciding_step and not moment.answers and scene.result and scene.result.winners
    )
    text = lines(
        "### " + say("review-step", step=index + 1, steps=len(review.steps)),
        told,
        *(_answer(each, say) for each in moment.answers[:_MOST_ANSWERS]),
        and_more(len(moment.answers) - _MOST_ANSWERS, say),
        say("review-slowest" if len(scene.seats) == 1 else "review-deciding") if is_deciding else None,
        *(departures(scene) if index == len(review.steps) - 1 else ()),
    )
    return [text, _picture(moment, say)]


def _answer(answer: Answer, say: Catalogue) -> str:
    kind = "review-answer" if len(answer.moves) == 1 else "review-dead-end-answer"
    return say(kind, card=answer.card, moves=phrases.moves(answer.moves))


def _picture(moment: Moment, say: Catalogue) -> Picture:
    """The board after the right moves. The alt text has the board before them, as the text names them."""
    state, event = moment.state, moment.event
    card, moves = moment.right
    if event:
        shown = replace(state, attempt=Attempt(event.seat, len(moves) > 1, len(moves), card, moves))
    else:
        shown = replace(state, hint=Hint(card, len(moves) > 1, moves[0].source))
    # Dashing has more cards than an alt text has room for.
    cards = [each for each in state.cards if state.mode is not Mode.DASHING or each.number == card]
    alt = describe_position(state.board, cards, say)
    return png_picture("triovision.png", alt, lambda: frame(TRIOVISION.view(shown, None), say))
