"""The computer opponent for Twin Win."""
