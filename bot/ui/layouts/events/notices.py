"""The sentences of the notices about events."""

from collections.abc import Sequence

from bot.community.notices.event_lines import EventLine
from bot.community.tournaments.match import NOBODY
from bot.store.people.notices import NoticeKind
from bot.ui import wording
from bot.ui.layouts.events.calls import outcome, starts_soon
from bot.ui.layouts.events.phrases import link, name_of, round_name, title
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
        is_bye = NOBODY in match.players
        text = say("notice-event-bye") if is_bye else outcome(event, match, say)
        is_out = user_id in match.absent and not event.is_active(user_id) and event.may_join(user_id)
        heading = f"{link(event, say)} · {round_name(event, match.round, say)}"
        return say("notice-event-result", event=heading, result=text) + (
            " " + say("notice-event-out") if is_out else ""
        )
    opponent = match.opponent_of(user_id)
    place = f"[{title(event, say)}]({wording.url(line.venue)})"
    return say(
        f"notice-{line.kind}",
        event=f"{place} · {round_name(event, match.round, say)}",
        player=name_of(event, opponent, say),
        countdown=wording.countdown(
            match.ready_until(opponent) if line.kind is NoticeKind.EVENT_READY else line.ends
        ),
    )
