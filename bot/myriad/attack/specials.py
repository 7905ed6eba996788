"""Where the few gifts that have a module of their own join in an attack."""

from collections.abc import Callable

from bot.game.reply import Reply
from bot.myriad.attack.run import Run
from bot.myriad.attack.state import Blow, Clash
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import Sheet

AfterBlow = Callable[[Run, Blow, Sheet], None]
"""Given a blow that has just been applied, and its victim as they were before it."""

AFTER_BLOW: list[AfterBlow] = []


def after_blow(sequel: AfterBlow) -> AfterBlow:
    AFTER_BLOW.append(sequel)
    return sequel


BeforeAttack = Callable[[Scene, Sheet, Arm, Sheet], None]
"""Given an attacker, their weapon and their target. It may refuse the attack."""

BEFORE_ATTACK: list[BeforeAttack] = []


def before_attack(check: BeforeAttack) -> BeforeAttack:
    BEFORE_ATTACK.append(check)
    return check


BeforeDice = Callable[[Run], None]
"""Given a run whose first clash has its defence, and is about to be rolled."""

BEFORE_DICE: list[BeforeDice] = []


def before_dice(prelude: BeforeDice) -> BeforeDice:
    BEFORE_DICE.append(prelude)
    return prelude


AfterClash = Callable[[Run, Clash], None]
"""Given a clash that is settled. Its blows are yet to land."""

AFTER_CLASH: list[AfterClash] = []


def after_clash(sequel: AfterClash) -> AfterClash:
    AFTER_CLASH.append(sequel)
    return sequel


RELAYS: list[Callable[[Run, Reply], Reply]] = []
"""Each may go on from an exchange's reply, and answer in its place."""
