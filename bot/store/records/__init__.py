"""Players' records: results, ratings, best times and dailies."""
