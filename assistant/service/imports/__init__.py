"""Bringing in what was said elsewhere. Each file in formats/ reads one format into records."""
