"""The process on its host: starting and stopping, the log, the ports and memory."""
