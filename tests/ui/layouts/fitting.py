"""Discord's limits on one message."""

from simcord.components import walk_components

from bot.ui.screen import component_count
from bot.ui.transport.components import Drawn


def assert_fits(screen):
    body = Drawn(screen, [b""] * len(screen.pictures)).for_sending()
    parts = list(walk_components(body["view"].to_components()))
    texts = [each["content"] for each in parts if "content" in each]
    ids = [each["custom_id"] for each in parts if "custom_id" in each]
    assert len(parts) == component_count(screen.blocks) <= 40
    assert all(texts)
    assert sum(map(len, texts)) <= 4000
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    assert all(1 <= len(each["components"]) <= 5 for each in parts if "components" in each)
    assert all(1 <= len(each["options"]) <= 25 for each in parts if "options" in each)
    assert all(len(picture.alt) <= 1024 for picture in screen.pictures)
    assert len({picture.name for picture in screen.pictures}) == len(screen.pictures) <= 10
