"""Discord's ids, which rise with time and tell when they were made."""

import itertools
import time
from datetime import UTC, datetime

EPOCH_MILLISECONDS = 1_420_070_400_000
TIME_SHIFT = 22

_serial = itertools.count()


def snowflake():
    milliseconds = time.time_ns() // 1_000_000 - EPOCH_MILLISECONDS
    return milliseconds << TIME_SHIFT | next(_serial) % (1 << TIME_SHIFT)


def timestamp(flake):
    """When an id was made, in ISO 8601."""
    seconds = ((flake >> TIME_SHIFT) + EPOCH_MILLISECONDS) / 1000
    return datetime.fromtimestamp(seconds, UTC).isoformat()
