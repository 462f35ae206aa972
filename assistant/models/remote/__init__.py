"""Models that another server runs, reached through litellm."""
