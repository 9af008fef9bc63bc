"""Computer opponents: a seat's view in, an action out."""
