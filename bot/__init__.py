"""Twinvision: Twin Win and Triovision for Discord."""

from bot import released_names

released_names.install()
