"""Numbered SQL files, each run forward once."""
