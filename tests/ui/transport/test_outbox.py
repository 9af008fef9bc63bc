"""The outbox on an event loop whose time jumps ahead whenever everything is waiting."""

import asyncio
from random import Random
from types import SimpleNamespace

import pytest
from discord import RateLimited

from bot.app import Twinvision
from bot.config import Settings
from bot.ui.transport import stalls
from bot.ui.transport.outbox import PATIENCE_SECONDS, Bucket, Limit, Outbox, Priority, TooManyRequests
from bot.ui.transport.pacing import Withdrawn

CHANNEL, TOKEN = Bucket(Limit.CHANNEL, 1), Bucket(Limit.TOKEN, "token")


@pytest.fixture(autouse=True)
async def jumping_time(monkeypatch):
    loop, clock = asyncio.get_running_loop(), SimpleNamespace(now=1000.0)
    select = loop._selector.select

    def skip_the_wait(seconds):
        assert seconds is not None, "everything waits for ever"
        clock.now += seconds
        return select(0)

    with monkeypatch.context() as patch:
        patch.setattr(loop, "time", lambda: clock.now)
        patch.setattr(stalls, "time", SimpleNamespace(monotonic=loop.time))
        patch.setattr(loop._selector, "select", skip_the_wait)
        yield


def now():
    return round(asyncio.get_running_loop().time() - 1000, 6)


class Discord:
    """Notes when each request arrives, and answers with the given errors first."""

    def __init__(self, *errors, latency=(0, 0)):
        self.arrivals, self._errors, self._latency, self._random = [], list(errors), latency, Random(1)

    def call(self, name=None):
        async def request():
            await asyncio.sleep(self._random.uniform(*self._latency))
            self.arrivals.append((now(), name))
            await asyncio.sleep(self._random.uniform(*self._latency))
            if self._errors:
                raise self._errors.pop(0)
            return name

        return request

    def most_in(self, seconds):
        times = [at for at, _ in self.arrivals]
        return max(sum(start <= at < start + seconds - 1e-6 for at in times) for start in times)


def too_many(body):
    return TooManyRequests(SimpleNamespace(status=429, reason="", headers={"Retry-After": "3600"}), body)


@pytest.mark.parametrize(
    ("per_second", "bucket", "most", "seconds"),
    [(50, None, 50, 1), (12.5, None, 12, 1), (0.5, None, 1, 2), (50, CHANNEL, 4, 5), (1, TOKEN, 4, 2)],
)
async def test_no_window_holds_more_than_its_limit_however_uneven_the_network(
    per_second, bucket, most, seconds
):
    outbox, discord = Outbox(per_second), Discord(latency=(0.01, 0.4))
    await asyncio.gather(*(outbox.request(discord.call(), bucket) for _ in range(300)))
    assert (len(discord.arrivals), discord.most_in(seconds)) == (300, most)


async def test_a_process_gets_its_shards_share_of_the_global_limit(tmp_path):
    settings = Settings(
        database_url=f"sqlite:///{tmp_path}/x.db", shard_count=5, shard_ids="1,3", max_requests_per_second=100
    )
    outbox, discord = Twinvision(settings).outbox, Discord()
    await asyncio.gather(*(outbox.request(discord.call()) for _ in range(100)))
    assert discord.most_in(1) == 40


async def test_what_a_player_waits_for_goes_first_and_a_busy_channel_holds_up_no_other():
    outbox, discord = Outbox(1), Discord()
    await outbox.request(discord.call("first"))
    await asyncio.gather(*(outbox.request(discord.call(each), priority=each) for each in reversed(Priority)))
    assert [name for _, name in discord.arrivals] == ["first", *Priority]

    outbox, began = Outbox(50), now()
    busy = asyncio.gather(*(outbox.request(discord.call(), CHANNEL) for _ in range(60)))
    await asyncio.sleep(0.1)
    await outbox.request(discord.call(), Bucket(Limit.CHANNEL, 2))
    assert (now() - began, outbox.backlog) == (pytest.approx(0.1), 56)
    await busy
    await asyncio.sleep(6)
    assert (outbox.backlog, outbox._limiters) == (0, {})


async def test_a_global_429_holds_back_all_but_tokens_for_as_long_as_it_says():
    outbox, discord = Outbox(50), Discord(too_many({"global": True, "retry_after": 5}))
    first = asyncio.create_task(outbox.request(discord.call("refused"), CHANNEL))
    await asyncio.sleep(1)
    await asyncio.gather(
        first, outbox.request(discord.call("other")), outbox.request(discord.call("token"), TOKEN)
    )
    assert discord.arrivals == [(0, "refused"), (1, "token"), (5, "refused"), (5, "other")]


async def test_a_long_limit_is_sat_out_without_a_request_and_the_cap_on_old_edits_is_not_waited_for():
    refusals = too_many({"code": 30046, "retry_after": 4}), too_many({"global": True, "retry_after": 3600})
    outbox, discord = Outbox(50), Discord(*refusals)
    for _ in range(2):
        with pytest.raises(TooManyRequests):
            await outbox.request(discord.call(), Bucket(Limit.CHANNEL, len(discord.arrivals)))
    await asyncio.sleep(20)
    with pytest.raises(RateLimited) as limit:
        await outbox.request(discord.call())
    assert limit.value.retry_after == pytest.approx(3580)
    assert ([at for at, _ in discord.arrivals], outbox.stalled_seconds) == ([0, 0], 20)
    await asyncio.sleep(3600)
    assert await outbox.request(discord.call("again")) == "again"
    assert outbox.stalled_seconds == 0


async def test_a_withdrawn_or_cancelled_request_is_not_sent_and_keeps_no_slot():
    outbox, discord, unless = Outbox(1), Discord(), asyncio.get_running_loop().create_future()
    await outbox.request(discord.call("first"))
    withdrawn, cancelled, last = (
        asyncio.create_task(outbox.request(discord.call(name), CHANNEL, unless=event))
        for name, event in [("withdrawn", unless), ("cancelled", None), ("last", None)]
    )
    await asyncio.sleep(0.5)
    unless.set_result(None)
    cancelled.cancel()
    with pytest.raises(Withdrawn):
        await withdrawn
    await last
    assert discord.arrivals == [(0, "first"), (1, "last")]


@pytest.mark.parametrize("patience", [1, 2 * PATIENCE_SECONDS])
async def test_a_request_that_was_sent_is_never_cancelled_and_a_hung_one_frees_its_slot(patience):
    outbox, slow, quick = Outbox(1), Discord(latency=(100, 100)), Discord()
    hung = asyncio.create_task(asyncio.wait_for(outbox.request(slow.call("slow")), patience))
    await asyncio.sleep(0.1)
    await outbox.request(quick.call())
    with pytest.raises(TimeoutError):
        await hung
    assert (quick.arrivals, now() <= PATIENCE_SECONDS) == ([(3, None)], True)
    await asyncio.sleep(200)
    assert slow.arrivals == [(100, "slow")]


async def test_it_is_stalled_only_while_it_has_work_and_nothing_of_one_kind_gets_through():
    outbox, discord = Outbox(1), Discord()
    backlog = asyncio.gather(*(outbox.request(discord.call()) for _ in range(60)))
    await asyncio.sleep(30.5)
    assert outbox.stalled_seconds == 0.5
    await backlog
    failing = Discord(*[OSError()] * 3)
    for _ in range(3):
        with pytest.raises(OSError):  # noqa: PT011
            await outbox.request(failing.call(), CHANNEL)
        await outbox.request(discord.call(), TOKEN)
        await asyncio.sleep(10)
    assert outbox.stalled_seconds == pytest.approx(31)
    await asyncio.sleep(100)
    assert outbox.stalled_seconds == 0


async def test_a_request_that_must_not_be_made_twice_is_waited_for_to_the_end():
    discord = Discord(latency=(PATIENCE_SECONDS, PATIENCE_SECONDS))

    assert await Outbox(50).request(discord.call("thread"), to_the_end=True) == "thread"
