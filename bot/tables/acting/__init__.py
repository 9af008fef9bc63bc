"""Opening tables, and taking an action from its arrival to its commit."""
