"""Task suites: their format, their checks, and how they are read."""
