"""All of Triovision but its rules, which are in `bot.engines.triovision`."""
