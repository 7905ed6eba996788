"""Reads an errand as JSON, and prints each report on it as a line of JSON."""

import os
import signal
import sys
from collections.abc import Iterator

import msgspec

from bot.collector import loading_for_good
from bot.discord.logs import start_logging
from bot.game.errand import Calculation, Chart
from bot.game.reply import Refusal
from bot.table.errands import Report


def _reports(errand: Calculation) -> Iterator[Report]:
    """Each kind of errand loads only what it needs."""
    if isinstance(errand, Chart):
        from bot.worker.chart import draw

        yield Report("The odds, as a chart.", files=[draw(errand)])
    else:
        with loading_for_good():
            from bot.worker.forecast import forecast

        try:
            yield from forecast(errand)
        except Refusal as refusal:
            yield Report(refusal.message, ok=False)


if __name__ == "__main__":
    start_logging()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which lets this finish.
    if sys.platform != "win32":
        os.nice(19)
    for report in _reports(msgspec.json.Decoder(Calculation).decode(sys.stdin.buffer.read())):
        sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
        sys.stdout.buffer.flush()
