"""The sentences of the notices about events."""

from collections.abc import Sequence

from bot.community.notices.event_lines import EventLine
from bot.community.tournaments.match import NOBODY
from bot.community.tournaments.tournament import Format
from bot.store.people.notices import NoticeKind
from bot.ui import wording
from bot.ui.layouts.events.calls import outcome, starts_soon
from bot.ui.layouts.events.phrases import link, name_of, round_name
from bot.words.catalogue import Catalogue


def event_sentences(told: Sequence[EventLine], say: Catalogue) -> list[str]:
    """The last round's result comes before the next round's pairing."""
    return [
        _sentence(line, say) for line in sorted(told, key=lambda each: each.match.round if each.match else 0)
    ]


def _sentence(line: EventLine, say: Catalogue) -> str:
    event, match, user_id = line.event, line.match, line.notice.user_id
    if match is None:
        return starts_soon(event, say)
    if match.decision:
        text = say("notice-event-bye") if NOBODY in match.players else outcome(event, match, say)
        if user_id in match.absent and event.format is Format.SWISS and not event.is_active(user_id):
            text += " " + say("notice-event-out", way_back="yes" if event.may_join(user_id) else "no")
        heading = f"{link(event, say)} · {round_name(event, match.round, say)}"
        return say("notice-event-result", event=heading, result=text)
    opponent = match.opponent_of(user_id)
    place = link(event, say, wording.url(line.venue))
    return say(
        f"notice-{line.kind}",
        event=f"{place} · {round_name(event, match.round, say)}",
        player=name_of(event, opponent, say),
        countdown=wording.countdown(
            match.ready_until(opponent) if line.kind is NoticeKind.EVENT_READY else line.ends
        ),
    )
