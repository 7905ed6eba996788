"""Event-driven waits that explain themselves when they time out."""

import asyncio


class Waits:
    """Every wait of one imitation."""

    def __init__(self, violations, patience):
        self._violations = violations
        self._patience = patience
        self._conditions = {}

    async def result(self, awaitable, what, seconds=None):
        """Await something, or raise a TimeoutError that names it and its likely cause."""
        seconds = self._patience if seconds is None else seconds
        try:
            async with asyncio.timeout(seconds):
                return await awaitable
        except TimeoutError:
            lines = [f"waited {seconds} s for {what}", *self._violations]
            raise TimeoutError("\n".join(lines)) from None

    async def until(self, condition, what, seconds=None):
        """Return the condition's first true value, looking now and at each `recheck`."""
        if value := condition():
            return value
        future = asyncio.get_running_loop().create_future()
        self._conditions[future] = condition
        try:
            return await self.result(future, what, seconds)
        finally:
            del self._conditions[future]

    def recheck(self):
        for future, condition in self._conditions.items():
            if future.done():
                continue
            try:
                if value := condition():
                    future.set_result(value)
            except Exception as error:  # It belongs to the waiting test, not to the request.
                future.set_exception(error)
