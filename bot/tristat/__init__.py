"""Tri-Stat dX: its rules, and their data."""
