"""Twin Win, by Andy Looney."""
