"""Vehicles, their crews, and the jump through hyperspace."""
