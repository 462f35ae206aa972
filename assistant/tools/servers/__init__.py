"""The MCP client: the user's servers and their tools."""
