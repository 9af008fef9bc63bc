"""What the bot counts about itself, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram, Info

ACTIONS = Counter("twinvision_actions", "Changes committed to tables", ["game"])
INTERACTIONS = Counter("twinvision_interactions", "Interactions, by how they ended", ["outcome"])
ANSWER_SECONDS = Histogram(
    "twinvision_answer_seconds",
    "Time from an interaction's arrival to the end of its handling",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
)
FAILED_POSTS = Counter("twinvision_failed_posts", "Posts that Discord did not take", ["cause"])
RATE_LIMITED = Counter("twinvision_rate_limited", "Requests from the outbox that got a 429", ["scope"])
OUTBOX_BACKLOG = Gauge("twinvision_outbox_backlog", "Requests that wait for their turn")
OUTBOX_STALLED = Gauge("twinvision_outbox_stalled_seconds", "For how long no request has got through")
OPEN_TABLES = Gauge("twinvision_open_tables", "Open tables in the database, over all shards")
LIVE_SOCKETS = Gauge("twinvision_live_sockets", "Open connections to the live table")
BUILD = Info("twinvision_build", "The running version")
BACKUP_FAILED = Gauge("twinvision_backup_failed", "1 if the latest try at a daily backup failed")
LAST_BACKUP = Gauge("twinvision_last_backup_timestamp_seconds", "When the latest daily backup was made")
SERVERS = Gauge("twinvision_servers", "Servers that have the bot, on this process's shards")
ACTIVE_PEOPLE = Gauge(
    "twinvision_active_people", "People who have played lately, over all shards", ["period"]
)
GAMES_BEGUN = Counter("twinvision_games_begun", "Games that were dealt", ["game", "mode"])
GAMES_FINISHED = Counter("twinvision_games_finished", "Games that ended by their rules", ["game", "mode"])
