"""Failures and delays that a test injects into matching requests."""

import asyncio
import math
import re
from dataclasses import dataclass, field

DROPPED = 0
"""In place of a status: the connection is cut, with no answer at all."""
USUAL_CODES = {403: 50013, 404: 10008}


@dataclass
class Rule:
    method: str
    pattern: str

    def matches(self, method, path):
        return method == self.method and re.search(self.pattern, path) is not None


@dataclass
class Fault(Rule):
    """An error for the next `times` matching requests. `hits` counts those served."""

    status: int
    code: int | None
    times: float
    retry_after: float
    taken: bool
    hits: int = 0

    def payload(self):
        code = USUAL_CODES.get(self.status, 0) if self.code is None else self.code
        payload = {"code": code, "message": "Injected fault"}
        if self.status == 429:
            payload |= {"retry_after": self.retry_after, "global": False}
        return payload


@dataclass
class Stall(Rule):
    """Holds the next `times` matching requests until `release` is set."""

    times: float = math.inf
    hits: int = 0
    release: asyncio.Event = field(default_factory=asyncio.Event)


class Faults:
    def __init__(self):
        self.failures = []
        self.stalls = []

    def awaiting(self, method, path):
        """The stalls that would hold this request."""
        armed = [each for each in self.stalls if each.hits < each.times]
        return [each for each in armed if not each.release.is_set() and each.matches(method, path)]

    def holding(self, method, path):
        """The events that this request must wait for."""
        holds = self.awaiting(method, path)
        for stall in holds:
            stall.hits += 1
        return [stall.release for stall in holds]

    def take(self, method, path):
        """Use up one hit of the first fault that applies, if any does."""
        for fault in self.failures:
            if fault.hits < fault.times and fault.matches(method, path):
                fault.hits += 1
                return fault
        return None
