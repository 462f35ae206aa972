"""Models that another server runs, reached through litellm or Ollama's API."""
