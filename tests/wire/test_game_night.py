"""A server's evening and its tournaments, on the real process under Discord's limits, through a kill."""

import asyncio
import re
from collections import Counter
from dataclasses import replace

from sqlalchemy import select, update

from bot.store import schema
from bot.tables.game import dump_posts, load_posts
from support.wire.match import tables_in, told
from tests.wire.crowd import play_out
from tests.wire.helpers import in_shared_loop, moderator_of

pytestmark = in_shared_loop


def saying(channel, text):
    return [each for each in channel.messages if text in each.text]


class Evening:
    """Fourteen people in one channel: five start games at once, and the others find them by `/games`."""

    def __init__(self, site):
        self.site, self.channel = site, site.channel()
        self.people = [site.discord.add_user(f"Guest {number}") for number in range(14)]

    async def get_seated(self):
        site, channel, hosts, guests = self.site, self.channel, self.people[:5], self.people[5:]
        starts = [host.command(channel, "twinwin start") for host in hosts[:4]]
        starts.append(hosts[4].command(channel, "triovision start", cards=5))
        self.ids = [await site.opened_by(each) for each in starts]
        lobbies = [await site.showing(each) for each in self.ids]
        for guest, lobby in zip(guests, [*lobbies[:4], *lobbies[:2], *[lobbies[4]] * 3], strict=True):
            assert f"/{lobby.channel.id})" in (await told(guest.command(channel, "games"))).text
            await guest.press(
                lobby if lobby.channel is channel else saying(channel, f"<#{lobby.channel.id}>")[0], "Join"
            )
        for host, table_id in zip(hosts, self.ids, strict=True):
            await host.press(await site.showing(table_id), "Start")

    async def play(self):
        ended = await asyncio.gather(*(play_out(self.site, each) for each in self.ids))
        assert sorted(user_id for table in ended for user_id in table.people) == [
            each.id for each in self.people
        ]
        assert len(self.channel.threads) == 4
        for thread in self.channel.threads:
            (announcement,) = saying(self.channel, f"<#{thread.id}>")
            assert " wins" in announcement.text
        rated = select(schema.results.c.user_id).filter_by(guild_id=self.channel.guild.id, rated_games=1)
        assert len(await self.site.database.rows(rated)) == 14


class TournamentNight:
    """Eight people, who play until each has had two games."""

    def __init__(self, site, game):
        self.site, self.game, self.channel, self.organiser = site, game, site.channel(), moderator_of(site)
        self.people = [site.discord.add_user(f"{game} {number}") for number in range(8)]
        self.games = {}

    async def get_seated(self):
        self.standings = (
            await self.organiser.command(self.channel, "tournament start", game=self.game)
        ).message
        await asyncio.gather(*(each.press(self.standings, "Join") for each in self.people))
        await self.organiser.press(self.standings, "Start")
        await self.site.discord.until(lambda: sum(len(tables_in(each)) for each in self.channel.threads) == 4)
        first = [each.messages[0] for each in self.channel.threads]
        assert sorted(person.id for message in first for person in message.pinged) == [
            each.id for each in self.people
        ]

    async def play(self):
        await self.site.eventually(lambda: self._play_new_tables(lambda: len(self.games) >= 8))
        await told(self.organiser.command(self.channel, "tournament stop"))
        await self.site.eventually(lambda: self._play_new_tables(lambda: saying(self.channel, "the podium")))
        ended, points = await asyncio.gather(*self.games.values()), Counter()
        for table in ended:
            result = self.site.games[table.game].engine.result(table.state)
            for sitter, place in zip(table.seats, result.places, strict=True):
                points[sitter.name] += 2 if place == 1 else place < max(result.places)
        shown = re.findall(r"\u2068(.+)\u2069 · (\d+) point", self.standings.text)
        assert {name: int(score) for name, score in shown} == {
            each.name: points[each.name] for each in self.people
        }
        standings, podium = self.channel.messages
        assert (standings, podium.files[0].name) == (self.standings, "podium.png")
        assert len(self.channel.threads) == 4
        assert sum(len(saying(each, "Tournament points")) for each in self.channel.threads) == len(ended)

    async def _play_new_tables(self, is_done):
        query = select(schema.tables.c.id).filter_by(guild_id=self.channel.guild.id)
        for (table_id,) in await self.site.database.rows(query):
            if table_id not in self.games:
                self.games[table_id] = asyncio.create_task(play_out(self.site, table_id))
        return is_done()


async def test_an_evening_of_fourteen_and_a_tournament_of_each_game_go_on_through_a_kill(own_site):
    site = await own_site(limits=True, latency=(0.01, 0.04))
    site.discord.patience = 120
    servers = [Evening(site), TournamentNight(site, "twinwin"), TournamentNight(site, "triovision")]
    await asyncio.gather(*(each.get_seated() for each in servers))

    async def kill():
        pressed = len(site.discord.interactions)
        await site.discord.until(lambda: len(site.discord.interactions) > pressed + 40)
        await site.program.restart()

    await asyncio.gather(kill(), *(each.play() for each in servers))

    threads = servers[0].channel.threads + servers[1].channel.threads

    async def are_archived():
        await site.database.write(update(schema.jobs).filter_by(kind="archive-thread").values(due_at=1))
        return all(each.archived for each in threads)

    await site.eventually(are_archived)


async def test_a_daily_post_that_a_kill_left_unrecorded_is_not_made_again_however_late(own_site):
    site = await own_site()
    channel, moderator = site.channel(), moderator_of(site)
    panel = await told(moderator.command(channel, "settings"))
    channel.deny("send_messages")
    assert (
        "I need **Send Messages**"
        in (await told(moderator.select(panel, channel, menu="No daily post"))).text
    )
    channel.allow("send_messages")
    site.discord.faults.hold(f"POST /channels/{channel.id}/messages", applied=True)
    await moderator.select(panel, channel, menu="No daily post")
    await site.discord.until(lambda: channel.messages)

    await site.program.kill()
    site.discord.age(3600)
    posts = load_posts(await site.store.servers.posts(channel.guild.id))
    posts = replace(posts, pending=tuple(replace(each, at=each.at - 3600) for each in posts.pending))
    await site.store.servers.change(channel.guild.id, posts=dump_posts(posts))
    await site.database.write(update(schema.jobs).values(due_at=1))
    await site.program.start()

    async def is_recorded():
        return (await site.store.servers.settings(channel.guild.id)).daily_posted

    await site.eventually(is_recorded)
    assert [each.labels for each in channel.messages] == [["Play"]]


async def test_a_tournament_outlives_its_message_and_refused_threads_but_not_its_channel(site):
    channel, organiser, people = (
        site.channel(),
        moderator_of(site),
        [site.discord.add_user() for _ in range(2)],
    )
    sign_up = (await organiser.command(channel, "tournament start", game="triovision", starts_in=0)).message
    refusing = site.discord.faults.fail(f"POST /channels/{channel.id}/threads", code=160006, times=None)
    await told(people[0].press(sign_up, "Join"))
    await site.discord.until(lambda: "1 player" in sign_up.text)
    pressed = sign_up.snapshot()
    sign_up.delete()
    await told(people[1].press(pressed, "Join"))

    await site.discord.until(lambda: saying(channel, "will not open a thread"))
    refusing.clear()
    await site.discord.until(
        lambda: channel.threads and channel.threads[0].messages and not saying(channel, "⚠️")
    )
    assert len(channel.messages) == 1
    channel.delete()

    async def has_ended():
        query = select(schema.tournaments.c.ended_at).filter_by(guild_id=channel.guild.id)
        return (await site.database.rows(query))[0][0]

    await site.eventually(has_ended)


async def test_end_all_closes_more_tables_than_a_person_may_act_at_in_a_second(own_site):
    site = await own_site(MAX_ACTIONS_PER_SECOND=1)
    channel, moderator = site.channel(), moderator_of(site)
    for _ in range(5):
        await site.showing(
            await site.opened_by(site.discord.add_user().command(channel.add_thread(), "twinwin start"))
        )

    ended = await moderator.press(await told(moderator.command(channel, "end")), "End all")

    assert "ended 5 tables" in ended.message.text
    assert await site.store.games.ids_open_in_guild(channel.guild.id) == []
