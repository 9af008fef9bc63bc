"""What is kept for each server: settings, moderation, tournaments and live passes."""
