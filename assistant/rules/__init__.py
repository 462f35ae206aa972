"""Pinned constraints: their typed form, its compiler and the guard."""
