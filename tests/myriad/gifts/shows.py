"""Marks a test as the scene in which a gift makes the difference that the book describes."""

import pytest

SHOWN = set()


def shows(*gifts):
    SHOWN.update(gifts)
    return lambda test: test


def case(gift, *values):
    """One row of a parametrized scene. The gift's id is its first value."""
    SHOWN.add(gift)
    return pytest.param(gift, *values, id=gift)
