"""`twinvision demo`: the real bot on simcord's preview page."""

from bot.demo.run import run_demo

__all__ = ["run_demo"]
