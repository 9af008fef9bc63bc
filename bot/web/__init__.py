"""The live table's server: messages become actions, and commits frames. Its page is in `assets/web`."""
