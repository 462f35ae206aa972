"""Takes forgotten words out of everything but memory itself: traces, what tools made, files and backups."""
