"""Clocks, deadlines and jobs."""
