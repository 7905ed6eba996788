"""The commands that make, change and show characters."""
