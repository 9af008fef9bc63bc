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


async def test_a_quick_picture_does_not_wait_behind_a_slow_one():
    quick, is_sent = Screen([Picture("quick.png", "Quick", lambda: b"quick")]), threading.Event()
    await draw(quick)
    slow = Picture("slower.png", "Slow", lambda: b"slow" if is_sent.wait(30) else b"it came first")
    drawing = asyncio.create_task(draw(Screen([slow])))
    await asyncio.sleep(0)

    await draw(quick)
    is_sent.set()

    assert (await drawing).images == [b"slow"]
