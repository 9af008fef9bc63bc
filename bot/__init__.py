"""Twinvision: Twin Win and Triovision for Discord."""
