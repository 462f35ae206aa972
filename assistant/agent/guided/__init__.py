"""Choose and Fill for a small model: it describes the action and marks words, and code does the rest."""
