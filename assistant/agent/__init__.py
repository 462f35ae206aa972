"""The turn: one short loop, and a file for each step."""
