import pytest

from support.standin import limits
from support.standin.errors import Refused

POST = ("POST", "/channels/{channel_id}/messages")
BY_TOKEN = ("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = 1000.0

        def time(self):
            return self.now

    monkeypatch.setattr(limits, "time", clock := Clock())
    return clock


def refusal(counter, *request):
    with pytest.raises(Refused) as raised:
        counter.count(*request)
    return raised.value.status, raised.value.is_global, raised.value.retry_after


def test_the_51st_request_in_a_second_is_refused_globally_unless_it_has_a_token(clock):
    counter = limits.Limits()
    for channel_id in range(50):
        counter.count(*POST, {"channel_id": channel_id})
    clock.now += 0.25

    assert refusal(counter, *POST, {"channel_id": 99}) == (429, True, 0.75)
    assert counter.count(*BY_TOKEN, {"webhook_token": "token"})["X-RateLimit-Remaining"] == "4"
    clock.now += 0.75
    assert counter.count(*POST, {"channel_id": 99})["X-RateLimit-Remaining"] == "4"


def test_a_channel_takes_five_posts_in_five_seconds(clock):
    counter = limits.Limits()
    for _ in range(5):
        counter.count(*POST, {"channel_id": 1})
    clock.now += 1

    assert refusal(counter, *POST, {"channel_id": 1}) == (429, False, 4)
