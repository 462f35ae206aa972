"""Everything in the store as JSON that comes back equal, or as Markdown to read."""
