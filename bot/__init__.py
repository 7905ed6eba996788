"""Rondo, a Discord bot for tabletop games."""
