"""The live table's server: it turns messages into actions, and commits into frames for `assets/web`."""
