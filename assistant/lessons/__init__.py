"""Strategies learned from past turns."""
