"""Sentence embeddings, without torch."""
