"""Events: arenas, and Swiss events and knockouts in rounds."""
