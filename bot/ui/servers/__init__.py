"""A server as Discord has it: members, permissions, language and threads."""
