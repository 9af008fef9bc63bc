"""An event's roles: the one that it pings, and its prize. The bot does only what the organiser could do."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial

import discord

from bot.community.tournaments.repository import AWARD
from bot.community.tournaments.service import Tournaments
from bot.community.tournaments.tournament import Tournament, with_fields
from bot.engines.protocol import Refusal
from bot.store.jobs import Job
from bot.store.servers.tournaments import RETURN_PRIZES_JOB, Prize
from bot.store.store import Store
from bot.tables.service import Tables
from bot.tables.timing.jobs import TryLater
from bot.ui.transport.failures import ignoring_refusals, in_job
from bot.ui.transport.outbox import Outbox, Priority

_UNKNOWN_MEMBER = 10007


class RoleReason(StrEnum):
    NOT_GIVABLE = "role-not-givable"
    NOT_YOURS_TO_GIVE = "role-not-yours-to-give"
    NOT_YOURS_TO_SETTLE = "role-not-yours-to-settle"
    NOT_MINE_TO_GIVE = "role-not-mine-to-give"
    NOT_YOURS_TO_PING = "role-not-yours-to-ping"
    NOT_MINE_TO_PING = "role-not-mine-to-ping"


def require_may_give(organiser: discord.Member, role: discord.Role) -> None:
    if role.managed or role.is_default():
        raise Refusal(RoleReason.NOT_GIVABLE)
    for member, reason in (
        (organiser, RoleReason.NOT_YOURS_TO_GIVE),
        (role.guild.me, RoleReason.NOT_MINE_TO_GIVE),
    ):
        if not _may_give(member, role):
            raise Refusal(reason)


def require_may_settle(member: discord.User | discord.Member, event: Tournament) -> None:
    """Whoever settles pairings can choose the winner, and so give the prize."""
    if isinstance(member, discord.Member):
        prize = member.guild.get_role(event.role_id or 0)
        if prize and not _may_give(member, prize):
            raise Refusal(RoleReason.NOT_YOURS_TO_SETTLE)


def _may_give(member: discord.Member, role: discord.Role) -> bool:
    # Not the permission in a channel, where the same bit means something else.
    may_manage = member.guild_permissions.manage_roles
    return member.id == role.guild.owner_id or (may_manage and role < member.top_role)


def require_may_ping(
    organiser: discord.Member, role: discord.Role, channel: discord.abc.GuildChannel
) -> None:
    for member, reason in (
        (organiser, RoleReason.NOT_YOURS_TO_PING),
        (role.guild.me, RoleReason.NOT_MINE_TO_PING),
    ):
        if not (
            (role.mentionable and not role.is_default()) or channel.permissions_for(member).mention_everyone
        ):
            raise Refusal(reason)


class EventRoles:
    """Checks the organiser again at each use, since roles and permissions change while a series runs."""

    def __init__(
        self, client: discord.Client, tables: Tables, tournaments: Tournaments, store: Store, outbox: Outbox
    ) -> None:
        self._client = client
        self._tournaments = tournaments
        self._prizes, self._blocks = store.prizes, store.blocks
        self._request = partial(outbox.request, priority=Priority.USUAL)
        tables.handle_jobs(AWARD, self._award)
        tables.handle_jobs(RETURN_PRIZES_JOB, self._take_back)

    async def may_ping(self, event: Tournament) -> bool:
        with suppress(Refusal), ignoring_refusals():
            organiser, role = await self._organiser_and(event, event.ping_id)
            if channel := role.guild.get_channel(event.venue.channel_id):
                require_may_ping(organiser, role, channel)
                return True
        return False

    async def _organiser_and(
        self, event: Tournament, role_id: int | None
    ) -> tuple[discord.Member, discord.Role]:
        guild = self._client.get_guild(event.venue.guild_id)
        if not self._client.is_ready() or (guild and guild.unavailable):
            raise TryLater("the server's roles are not known yet")
        role = guild and guild.get_role(role_id or 0)
        if not (guild and role and event.organiser_id) or event.organiser_id in self._blocks:
            raise Refusal(RoleReason.NOT_GIVABLE)
        return await self._request(partial(guild.fetch_member, event.organiser_id)), role

    async def _award(self, job: Job) -> None:
        event = await self._tournaments.for_showing(await self._tournaments.load(int(job.data)))
        is_refused = True
        with suppress(Refusal), in_job(f"tournament={event.id}"):
            await self._pass_on(event)
            is_refused = False
        await self._tournaments.change(event.id, with_fields(role_refused=is_refused))

    async def _pass_on(self, event: Tournament) -> None:
        """Events of one game with the same name and role are a series, whether or not they repeat."""
        guild_id, role_id, won_at = event.venue.guild_id, event.role_id or 0, event.ended_at or 0
        series = f"{event.game}:{event.name.casefold()}"
        held = await self._prizes.of_role(guild_id, role_id)
        in_series = [each for each in held if each.series == series]
        winners = [each.user_id for each in event.winners if each.user_id > 0]
        # An event without a winner leaves the role where it is, unless it has given it itself.
        former = [
            each
            for each in in_series
            if each.user_id not in winners and (event.winners or each.won_at == won_at)
        ]
        if any(each.won_at > won_at for each in in_series) or not (winners or former):
            return
        require_may_give(*await self._organiser_and(event, role_id))
        http = self._client.http
        latest = await self._tournaments.load(event.id)  # A winner may have been forgotten meanwhile.
        for user_id in filter(latest.entrant, winners):
            await self._prizes.put(Prize(guild_id, role_id, series, user_id, won_at))
            await self._for_member(partial(http.add_role, guild_id, user_id, role_id))
        for prize in former:
            if not any(each.user_id == prize.user_id and each != prize for each in held):
                await self._for_member(partial(http.remove_role, guild_id, prize.user_id, role_id))
            await self._prizes.drop(prize)

    async def _take_back(self, job: Job) -> None:
        """No organiser is checked, since the holder has asked to be forgotten."""
        for guild_id, role_id in (each.split(":") for each in job.data.split()):
            with in_job(f"role={role_id}"):
                await self._for_member(partial(self._client.http.remove_role, guild_id, job.key, role_id))

    async def _for_member(self, call: Callable[[], Awaitable[None]]) -> None:
        """Somebody who has left the server is no failure."""
        try:
            await self._request(call)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MEMBER:
                raise
