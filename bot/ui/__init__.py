"""Views as Discord messages, and their delivery within Discord's limits."""
