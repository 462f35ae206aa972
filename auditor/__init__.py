"""Replays task suites against the real agent, and explains each failure."""
