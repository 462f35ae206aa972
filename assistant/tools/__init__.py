"""What heed can do: built-in tools, MCP tools, receipts and undo."""
