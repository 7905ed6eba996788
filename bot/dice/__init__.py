"""Dice and their random source. Nothing here knows a game."""
