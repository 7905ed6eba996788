"""The per-channel limit on message edits."""

import math
import time

from tests.imitation.refusals import RateLimitError

EDITS_PER_WINDOW = 5


class EditLimit:
    """A fixed window for each channel, opened by its first edit."""

    def __init__(self, seconds):
        self._seconds = seconds
        self._windows = {}
        self.refused = 0

    def spend(self, channel, headers):
        """Count one edit and describe the bucket in `headers`; raise if it was already empty."""
        now = time.monotonic()
        closes, used = self._windows.get(channel.id, (now, 0))
        if now >= closes:
            closes, used = now + self._seconds, 0
        used += 1
        self._windows[channel.id] = closes, used
        reset_after = math.ceil((closes - now) * 1000) / 1000
        headers |= {
            "X-RateLimit-Bucket": "message-edits",
            "X-RateLimit-Limit": str(EDITS_PER_WINDOW),
            "X-RateLimit-Remaining": str(max(0, EDITS_PER_WINDOW - used)),
            "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{reset_after:.3f}",
        }
        if used > EDITS_PER_WINDOW:
            self.refused += 1
            raise RateLimitError(reset_after)
