import asyncio

from bot.engines.protocol import Leave
from bot.engines.triovision.state import Call, Mode, Options, Tap
from bot.engines.twinwin import state as twinwin
from bot.players.protocol import Level
from bot.tables.feed import MOST_WAITING
from bot.tables.requests import Opening
from bot.tables.table import Posts, Sitter, Venue
from support.clock import FakeClock, settled
from support.room import GUILD, Room


class Recorder:
    def __init__(self, room, posts=False):
        self.updates, self.may_go_on, self._heard = [], asyncio.Event(), asyncio.Event()
        self.may_go_on.set()
        self.unsubscribe = room.tables.subscribe(self, posts)

    async def __call__(self, update):
        self.updates.append(update)
        self._heard.set()
        await self.may_go_on.wait()

    @property
    def versions(self):
        return [update.table.version for update in self.updates]

    async def hears(self, count):
        async with asyncio.timeout(30):
            while len(self.updates) < count:
                self._heard.clear()
                await self._heard.wait()


async def unshown_call(room):
    """A call whose 6 s to name a card have not begun, with the room's own subscriber gone."""
    table = await room.triovision()
    room.unsubscribe()
    return await room.tables.act(room.press(1), table.id, Call())


async def test_every_subscriber_hears_every_commit_in_order_with_the_press_that_made_it(room):
    first, second = Recorder(room), Recorder(room)
    table = await room.open(
        "twinwin", twinwin.Options(twinwin.Pace.BLITZ), computers=(Level.EASY,), start_at_once=True
    )
    await room.wait(30)
    ended = await room.act(1, table, Leave())
    await settled(room.tables)

    assert first.updates == second.updates
    assert first.versions == list(range(ended.version + 1))
    assert [each.press and each.press.user_id for each in first.updates] == [
        1,
        *[None] * (ended.version - 1),
        1,
    ]
    assert ended.version >= 5  # The time-out and the computer's turns.


async def test_a_stuck_or_failing_subscriber_holds_up_neither_the_others_nor_the_action(room, caplog):
    async def failing(update):
        raise RuntimeError("broken")

    stuck = Recorder(room)
    stuck.may_go_on.clear()
    room.tables.subscribe(failing)
    sound = Recorder(room)

    table = await room.twin_win()
    await room.act(1, table, Leave())
    await room.open("twinwin", twinwin.Options())

    await sound.hears(5)
    assert sound.versions == [0, 1, 2, 3, 0]
    assert stuck.versions == [0, 0]
    stuck.may_go_on.set()
    await settled(room.tables)
    assert stuck.versions == [0, 0, 1, 2, 3]
    assert caplog.text.count("a subscriber failed") == 5


async def test_a_subscriber_far_behind_misses_the_oldest_updates_and_one_that_left_gets_none(room):
    table = await room.triovision((1,), Options(Mode.SOLO))
    slow, gone = Recorder(room), Recorder(room)
    for each in (slow, gone):
        each.may_go_on.clear()
    first = await room.act(1, table, Call(card=1))
    for _ in range(MOST_WAITING + 5):
        last = await room.act(1, table, Tap("B1"))

    gone.unsubscribe()
    for each in (slow, gone):
        each.may_go_on.set()
    await settled(room.tables)

    assert slow.versions == [first.version, *range(last.version - MOST_WAITING + 1, last.version + 1)]
    assert gone.versions == [first.version]


async def test_a_version_that_nobody_has_shown_is_repeated_and_any_front_end_can_start_its_clocks(database):
    async with Room(database, sweep=2) as room:
        called, page = await unshown_call(room), Recorder(room)
        await room.wait(20)
        assert (await room.load(called)).state.attempt
        assert {(each.table.version, each.repeated) for each in page.updates} == {(called.version, True)}

        await room.tables.mark_shown(called.id, called.version - 1)
        assert not (await room.load(called)).clocks_run
        await room.tables.mark_shown(called.id, called.version)
        page.updates.clear()

        await room.wait(5.9)
        assert page.updates == []
        await room.wait(0.2)
        assert page.updates[0].table.state.attempt is None


async def test_clocks_run_from_the_first_showing_whichever_front_end_was_first(database):
    async def post(table):
        posts = Posts(table.version, room.clock.now())
        return await room.tables.shown(table, posts) or await room.tables.shown(await room.load(table), posts)

    def mark(table):
        return room.tables.mark_shown(table.id, table.version)

    for first, second in [(mark, post), (post, mark), (mark, mark)]:
        async with Room(database, sweep=2) as room:
            called = await unshown_call(room)
            await first(called)
            await room.wait(2)
            await second(called)
            await room.wait(3.9)
            assert (await room.load(called)).state.attempt
            await room.wait(0.2)
            assert (await room.load(called)).state.attempt is None


async def test_a_chat_that_cannot_post_does_not_stop_clocks_that_another_front_end_started(database):
    async with Room(database, sweep=2) as room:
        called = await unshown_call(room)
        room.tables.subscribe(lambda update: room.tables.postpone(update.table, update.table.posts, 60), True)
        await room.tables.mark_shown(called.id, called.version)
        await room.tables.postpone(called, called.posts, 60)

        await room.wait(6.1)

        assert (await room.load(called)).state.attempt is None


async def test_the_chats_post_stays_owed_through_a_crash_although_another_front_end_showed_it(database):
    async with Room(database) as before:
        before.unsubscribe()
        Recorder(before, posts=True)
        opening = Opening("twinwin", twinwin.Options(), Venue(GUILD, 7), start_at_once=True)
        table = await before.tables.open_for("game", [Sitter(1), Sitter(2)], opening)
        await before.tables.mark_shown(table.id, table.version)

    after = Room(database, clock=FakeClock(before.clock.now() + 5))
    page = Recorder(after)
    async with after:
        assert [each.id for each in after.told] == [table.id]
        assert page.updates == []
