"""Pools, tests and contests, and the commands that roll them."""
