"""Audits of the user's own data: their memories, and turns of their chats as tasks."""
