"""The database's tables. Times are seconds since 1970; a `guild_id` of 0 means outside any server."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

NO_GUILD = 0
TO_COMPACT = text("NOT open AND snapshot != ''")
"""A query must repeat an index's condition word for word, or the index is not used."""

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    # Set for a private table.
    Column("owner_id", BigInteger),
    # The channel of an open public table, negated for an unhurried one. Its unique index allows one of each.
    Column("occupies", BigInteger),
    Column("open", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    # Empty while the snapshot is in `compacted`.
    Column("snapshot", Text, nullable=False),
    Column("posts", Text, nullable=False),
    # When the table next needs attention: a deadline, or a post that is still owed.
    Column("due_at", Double),
    # When any front end first showed this version; 0 until one has.
    Column("shown_at", Double, nullable=False, server_default="0"),
    # Names the request that opened a table without a press. Its unique index makes a repeat harmless.
    Column("request_key", Text),
    Index("tables_by_request", "request_key", unique=True),
    Index("tables_by_occupied_channel", "occupies", unique=True),
    Index("tables_by_channel", "channel_id", "open"),
    Index("tables_by_guild", "guild_id", "open"),
    Index("tables_by_due_time", "due_at"),
    Index("tables_to_compact", "id", sqlite_where=TO_COMPACT, postgresql_where=TO_COMPACT),
)

actions = Table(
    "actions",
    metadata,
    Column("table_id", BigInteger, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("interaction_id", BigInteger),
    Column("at", Double, nullable=False),
    Column("seat", Integer),
    Column("kind", Text, nullable=False),
    Column("payload", Text),
    Index("actions_by_interaction", "interaction_id", unique=True),
)

# A finished table's snapshot and log, compressed. Any rows that it has in `actions` continue this log.
compacted = Table(
    "compacted",
    metadata,
    Column("table_id", BigInteger, primary_key=True, autoincrement=False),
    Column("packed", LargeBinary, nullable=False),
)

# Everybody who is mentioned in a table's snapshot.
attendance = Table(
    "attendance",
    metadata,
    Column("table_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("playing", Boolean, nullable=False),
    Index("attendance_by_user", "user_id", "playing"),
)

jobs = Table(
    "jobs",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("data", Text, nullable=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("table_id", BigInteger),
    Column("tries", Integer, nullable=False),
    # Unset while the job waits for its table to end.
    Column("due_at", Double),
    Index("jobs_by_due_time", "due_at"),
    Index("jobs_by_table", "table_id"),
)

heartbeats = Table(
    "heartbeats",
    metadata,
    Column("shard", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("shard", Integer, primary_key=True),
    Column("began", Double, primary_key=True),
    Column("ended", Double, nullable=False),
)

server_outages = Table(
    "server_outages",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("began", Double, primary_key=True),
    # Unset while the outage lasts.
    Column("ended", Double),
)

# The rows of `KeyValueStore`.
facts = Table(
    "facts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

replays = Table(
    "replays",
    metadata,
    Column("table_id", BigInteger, primary_key=True, autoincrement=False),
    Column("made_at", Double, nullable=False),
    Column("gif", LargeBinary, nullable=False),
    Index("replays_by_age", "made_at"),
)

results = Table(
    "results",
    metadata,
    Column("table_id", BigInteger, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("game", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("place", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    # These three are set for a rated game; `rated_games` counts this one too.
    Column("rated_games", Integer),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    # Whether the rating was established after this game. Unset before format 5.
    Column("established", Boolean),
    # For each list, what the game added to the rating's mu, sigma and points. Unset before format 5.
    Column("steps", JSON(none_as_null=True)),
    Index("results_by_player", "user_id", "guild_id", "game", "rated_games"),
    Index("results_by_time", "guild_id", "ended_at"),
    Index("results_by_player_and_time", "user_id", "guild_id", "ended_at", "table_id"),
)

# Running totals, so that statistics never read a player's whole history.
tallies = Table(
    "tallies",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Integer, nullable=False),
    Index("tallies_by_guild", "guild_id"),
)

# Here and in `dailies`, `hints` holds a time trial's penalty and `misses` its mistakes.
bests = Table(
    "bests",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("hints", Integer, nullable=False),
    Column("millis", BigInteger, nullable=False),
    Index("bests_by_guild", "guild_id"),
)

# `game` names a rating list: a game's own name for all time, and `GAME/2026-12` for a season.
ratings = Table(
    "ratings",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("points", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Column("established", Boolean, nullable=False, server_default="0"),
    Index("ratings_by_rank", "guild_id", "game", "established", "points", "user_id"),
)

# The row outside any server is the attempt itself. Each other row enters it in one server's ranking.
dailies = Table(
    "dailies",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("table_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("hints", Integer),
    Column("misses", Integer),
    Column("millis", BigInteger),
    Column("ranked", Boolean, nullable=False, server_default="1"),
    Column("shared", Boolean, nullable=False, server_default="0"),
    Index("dailies_by_rank", "guild_id", "day", "hints", "millis"),
    Index("dailies_by_table", "table_id"),
)

servers = Table(
    "servers",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("channels", JSON, nullable=False, server_default="[]"),
    Column("threads", Boolean, nullable=False, server_default="0"),
    Column("slow_clocks", Boolean, nullable=False, server_default="0"),
    Column("language", Text),
    Column("removed_at", Double),
    Column("daily_channel", BigInteger),
    # The latest day whose daily post was made.
    Column("daily_posted", Integer),
    Column("all_icons", Boolean, nullable=False, server_default="0"),
    # Also set for a server that had the bot before there were welcomes.
    Column("welcomed", Boolean, nullable=False, server_default="0"),
    # The day on which the daily's channel was chosen.
    Column("daily_since", Integer),
    # The latest messages in the daily's channel.
    Column("posts", Text, nullable=False, server_default="{}"),
    Column("timezone", Text),
    Index("servers_by_removal", "removed_at"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False),
    # The server, until the tournament is over. Its unique index allows one in each `slot` of a server.
    Column("occupies", BigInteger),
    Column("version", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("ended_at", Double),
    Column("slot", Integer, nullable=False, server_default="0"),
    Index("tournaments_by_occupied_slot", "occupies", "slot", unique=True),
    Index("tournaments_by_end", "guild_id", "ended_at"),
)

# The podiums of finished tournaments.
trophies = Table(
    "trophies",
    metadata,
    Column("tournament_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("rank", Integer, nullable=False),
    Index("trophies_by_player", "user_id", "guild_id"),
)

# Who has a role as the latest winner of a series of tournaments.
prizes = Table(
    "prizes",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("role_id", BigInteger, primary_key=True),
    Column("series", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    # When the tournament ended.
    Column("won_at", Double, nullable=False),
)

# Threads that a tournament left for the next one in its channel, since Discord limits new threads.
spare_threads = Table(
    "spare_threads",
    metadata,
    Column("thread_id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Index("spare_threads_by_channel", "guild_id", "channel_id"),
)

# What moderators did, and what was flagged for them. A person who is forgotten becomes NULL.
moderation = Table(
    "moderation",
    metadata,
    Column("key", Text, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("moderator_id", BigInteger),
    Column("user_id", BigInteger),
    Column("table_id", BigInteger),
    Index("moderation_by_time", "guild_id", "at"),
    Index("moderation_by_moderator", "moderator_id"),
    Index("moderation_by_user", "user_id"),
)

# Bans and counts that must outlive `/forgetme`. People's ids appear only inside the keyed hash.
marks = Table(
    "marks",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("times", Integer, nullable=False),
    Column("expires_at", Double),
    Index("marks_by_guild", "guild_id"),
    Index("marks_by_expiry", "expires_at"),
)

# A person's own record at puzzles, which belongs to no server.
solvers = Table(
    "solvers",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("rating", Integer, nullable=False),
    # What the latest puzzle did to the rating.
    Column("change", Integer, nullable=False),
    Column("tried", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
)

# Links to the live table, and the sessions that they become. Only a secret's hash is kept.
passes = Table(
    "passes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("is_session", Boolean, nullable=False),
    Column("table_id", BigInteger, nullable=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("passes_by_table", "table_id"),
    Index("passes_by_user", "user_id"),
    Index("passes_by_expiry", "expires_at"),
)

preferences = Table(
    "preferences",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("notify", Text, nullable=False),
    Column("timezone", Text),
)

# A person's days away. They are kept for a year, in which there is a limit on them.
absences = Table(
    "absences",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("began", Double, primary_key=True),
    Column("ends", Double, nullable=False),
)

# What a person is to be told, until that is outdated.
notices = Table(
    "notices",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("serial", Integer, nullable=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("at", Double, nullable=False),
    Column("other_id", BigInteger),
    Index("notices_by_other", "other_id"),
)

# Which of a person's notices have been told, and in which messages.
inboxes = Table(
    "inboxes",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("snapshot", Text, nullable=False),
)
