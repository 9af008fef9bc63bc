"""Triovision through the real commands, on simcord."""

from bot.engines.triovision.board import Card, Side
from bot.engines.triovision.state import FaceUp

WINNABLE, ITS_MIRROR_IMAGE = FaceUp(1, Card("RYG", Side.LEFT)), FaceUp(2, Card("RYG", Side.RIGHT))


async def start(server, **options):
    lobby = await server.one.type("triovision start", **options)
    await server.two.press(lobby, "Join")
    return await server.one.press(lobby, "Start")
