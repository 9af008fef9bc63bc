"""Twinvision, a Discord bot that hosts tabletop games."""
