"""Gifts that fit no shared hook, one to a module."""
