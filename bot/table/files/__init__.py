"""A whole table as a file."""
