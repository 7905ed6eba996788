"""Rounds, initiative, harm and recovery."""
