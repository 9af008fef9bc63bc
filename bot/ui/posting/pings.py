"""Makes a public message's pings follow the preferences of those whom it names."""

from dataclasses import replace

from bot.community.preferences import is_night
from bot.store.people.preferences import Notify, PreferenceStore
from bot.ui.screen import Screen


async def as_preferred(screen: Screen, store: PreferenceStore, now: float) -> Screen:
    """It pings nobody who has turned notices off, and is silent if one of the others is asleep or away."""
    chosen = {user_id: await store.of(user_id, now) for user_id in screen.pings}
    pinged = {user_id: each for user_id, each in chosen.items() if each.notify is not Notify.OFF}
    silent = any(each.away_until or is_night(each, now) for each in pinged.values())
    return replace(screen, pings=list(pinged), silent=silent)
