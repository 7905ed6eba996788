import signal

import pytest

SECONDS = 60


@pytest.fixture(autouse=True)
def _no_hang():
    """A loop without end fails with its traceback. Only the processor's time is counted."""
    if not hasattr(signal, "setitimer"):
        yield
        return
    usual = signal.signal(signal.SIGPROF, lambda *_: pytest.fail("It never ended."))
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    yield
    signal.setitimer(signal.ITIMER_PROF, 0)
    signal.signal(signal.SIGPROF, usual)
