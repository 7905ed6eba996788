"""A process of its own for one errand, so that no table waits for it."""
