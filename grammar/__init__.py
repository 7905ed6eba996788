"""Turns typed text into words, numbers, dice and signs. It knows no names."""
