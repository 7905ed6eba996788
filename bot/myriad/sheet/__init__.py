"""A character as it is stored, and what follows from it."""
