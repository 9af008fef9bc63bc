"""All of Twin Win but its rules, which are in `bot.engines.twinwin`."""
