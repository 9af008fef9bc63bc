"""`twinvision demo`: the real bot on simcord's preview page."""
