"""`/games`, threads for a busy channel, their announcements, and `/end` from their channel."""

import discord

from bot.ui.servers.threads import ARCHIVE_AFTER_SECONDS
from tests.cogs.server import SELECT, Person
from tests.twinwin.playing import set_up_red_tree


async def in_thread(server, host, command="twinwin start", **options):
    """The announcement and the thread of a start in the channel, which must be busy."""
    announcement = await host.type(command, **options)
    return announcement, server.channel.threads[-1]


async def test_a_busy_channel_opens_a_thread_whose_announcement_follows_it_to_the_result(server):
    one, two, three = server.one, server.two, server.three
    await server.moderator.type("triovision start")
    announcement, thread = await in_thread(server, one, rated=False)
    assert (announcement.private, announcement.enabled) == (False, ["Join", "To the table"])
    assert "2 free seats · Not rated" in announcement.text

    assert thread.mention in (await two.press(announcement, "Join")).text
    assert "1 free seat ·" in announcement.text
    await three.press(announcement, "Join")
    assert announcement.enabled == ["To the table"]
    await one.press(server.messages(thread)[-1], "Start")
    assert ("The game is on" in announcement.text, announcement.labels) == (True, ["To the table"])
    assert "Against \u2068two\u2069 and \u2068three\u2069" in one.dms[0].text

    await server.restart()
    for leaver in (one, two):
        await leaver.type("leave", channel=thread)
    assert f"{three.mention} wins" in announcement.text
    assert len(server.posts) == 2


async def test_a_finished_thread_is_archived_but_not_under_a_rematch(server):
    def is_archived():
        return server.env.backend.channels[thread.id].thread_metadata.archived

    async def sweep_and_wait():
        await server.bot.tables.deadlines.sweep()
        await server.wait(ARCHIVE_AFTER_SECONDS + 1)

    await server.moderator.type("triovision start")
    _, thread = await in_thread(server, server.one, computer="easy")
    await server.one.press(await server.one.type("leave", channel=thread), "Rematch")
    await sweep_and_wait()
    assert not is_archived()
    await server.one.type("leave", channel=thread)
    assert not is_archived()
    await sweep_and_wait()
    assert is_archived()


async def test_games_lists_my_moves_first_and_leaves_out_what_i_cannot_see(server):
    one, two, three = server.one, server.two, server.three
    assert "No table is open" in (await one.type("games")).text
    await set_up_red_tree(server)
    threads = [
        (await in_thread(server, *details))[1] for details in [(two,), (three, "triovision start"), (three,)]
    ]
    await three.press(server.messages(threads[1])[-1], "Start")
    invitation = (await in_thread(server, three, opponent=two))[1]
    server.env.backend.add_member_role(server.guild.id, server.bot.user.id, server.staff.id)
    hidden = server.guild.create_text_channel(
        "staff",
        overwrites={
            server.guild.default_role: discord.PermissionOverwrite(view_channel=False),
            server.staff: discord.PermissionOverwrite(view_channel=True),
        },
    )
    for _ in range(2):  # The second is in a thread.
        await server.moderator.type("twinwin start", channel=hidden)
    await two.type("daily")

    def places(answer):
        return [
            line[4:]
            if line.startswith("###")
            else ("Your move" in line, int(line.split("/")[5].split(")")[0]))
            for line in answer.text.splitlines()
        ]

    listed = await two.type("games")
    assert listed.private
    assert places(listed) == [
        *("Your tables", (True, invitation.id), (False, server.channel.id), (False, threads[0].id)),
        *("Looking for players", (False, threads[2].id), "Games to watch", (False, threads[1].id)),
    ]
    assert f"(https://discord.com/channels/{server.guild.id}/{invitation.id})" in listed.text
    assert places(await one.type("games"))[:2] == ["Your tables", (True, server.channel.id)]
    assert places(await server.moderator.type("games"))[1:3] == [
        (False, hidden.id),
        (False, hidden.threads[0].id),
    ]


async def test_games_fits_one_message_with_many_tables_and_awkward_names(server):
    host = Person(server, "*" * 32)
    for _ in range(25):
        await host.type("twinwin start", computer="easy", pace="relaxed")
    await server.one.type("twinwin start")
    text = (await host.type("games")).text
    assert len(text) <= 4000
    assert ("more" in text, "Looking for players" in text, "***" in text) == (True, True, False)


async def test_end_reaches_threads_and_asks_when_it_could_mean_several(server):
    await server.one.type("twinwin start")
    announcements = [(await in_thread(server, host))[0] for host in (server.two, *[server.three] * 3)]

    def own():
        return next(each for each in server.posts if each.text.startswith("## "))

    def closed():
        return ["closed" in each.text or "moderator ended" in each.text for each in (own(), *announcements)]

    assert "ended 1 table" in (await server.two.type("end")).text
    assert closed() == [False, True, False, False, False]
    assert "moderator" in (await server.two.type("end")).text
    question = await server.moderator.type("end")
    assert closed() == [True, True, False, False, False]
    (menu,) = question.parts(SELECT)
    await server.moderator.choose(question, menu["custom_id"], menu["options"][1]["value"])
    assert closed() == [True, True, False, True, False]
    assert (
        "ended 2 tables" in (await server.moderator.press(await server.moderator.type("end"), "End all")).text
    )
    assert all(closed())


async def test_a_cancelled_invitation_still_shows_who_was_invited_and_the_fourth_is_not_sent(server):
    for _ in range(3):
        await server.one.type("twinwin start", opponent=server.two)
        assert f"{server.two.mention} is invited" in (await server.one.type("end")).text
    refusal = await server.one.type("twinwin start", opponent=server.two)
    assert (refusal.private, "Too many of your invitations" in refusal.text) == (True, True)
    assert (
        f"\u2068one\u2069 ({server.one.mention}) was stopped"
        in (await server.moderator.type("moderate log")).text
    )
