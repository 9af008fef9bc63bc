import asyncio
import threading

from bot.render.picture import Picture
from bot.ui.screen import Screen
from bot.ui.transport.components import draw


async def test_the_event_loop_goes_on_while_a_slow_picture_is_drawn():
    loop_has_run = threading.Event()
    asyncio.get_running_loop().call_soon(loop_has_run.set)
    slow = Picture("slow.png", "Slow", lambda: b"drawn" if loop_has_run.wait(30) else b"the loop stood still")

    assert (await draw(Screen([slow]))).images == [b"drawn"]
