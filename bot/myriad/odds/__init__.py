"""Exact odds. Pools come from a rehearsal of the real command, and its rules read the faces."""
