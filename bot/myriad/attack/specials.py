"""Where the few gifts that have a module of their own join in an attack."""

from collections.abc import Callable

from bot.myriad.attack.run import Run
from bot.myriad.attack.state import Blow
from bot.myriad.sheet.sheet import Sheet

AfterBlow = Callable[[Run, Blow, Sheet], None]
"""Given a blow that has just been applied, and its victim as they were before it."""

AFTER_BLOW: list[AfterBlow] = []


def after_blow(sequel: AfterBlow) -> AfterBlow:
    AFTER_BLOW.append(sequel)
    return sequel
