"""The people, pets, places and things that memories name, and which names stand for the same one."""
