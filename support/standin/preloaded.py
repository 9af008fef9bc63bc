"""What the process that `ForkedProgram` forks does once, so that no start has to."""

import gc

from bot.words.catalogue import load_all

load_all()
gc.freeze()
