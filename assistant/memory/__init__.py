"""Statements, staleness, recall and eviction."""
