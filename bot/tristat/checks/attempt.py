"""A check that has been rolled, what follows from it, and its telling."""

from collections.abc import Iterator
from enum import StrEnum, auto

import msgspec
from msgspec.structs import replace

from bot.game.markup import bold, listed
from bot.game.records import Shelf
from bot.game.reply import Privacy, Reply
from bot.tristat.checks.check import Check
from bot.tristat.checks.consequences import Sway, lend, swayed
from bot.tristat.checks.reckoning import Effort, rolled
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Push

HELP_BONUS = 2


class Purpose(StrEnum):
    CHECK = auto()
    CONTEST = auto()
    ASSIST = auto()
    AFFECT = auto()
    PUSH = auto()


class Attempt(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    purpose: Purpose
    efforts: tuple[Effort, ...]
    """The roller's first."""
    checks: tuple[Check, ...]
    """One for each effort so far. A target rolls only once there is something to resist."""
    secret: str = ""
    """Who asked for it, if it is secret."""
    leader: int = 0
    """Whom it assists."""
    sway: Sway | None = None
    push: Push | None = None
    """What a pass will lend."""


LATEST = Shelf("tristat.check", Attempt, play=False)
"""The last check of each character who could re-roll it."""


def tell(scene: Scene, attempt: Attempt) -> Reply:
    """Apply the result and say it. After a re-roll, this is done again."""
    if attempt.purpose is Purpose.AFFECT and attempt.checks[0].passed:
        attempt = _resisted(scene, attempt)
    for_the_host = bool(attempt.secret) and scene.call.is_host
    veiled = [each.hosted and not for_the_host for each in attempt.efforts]
    scene.lines[:0] = [_headline(attempt, veiled), *_workings(attempt, veiled)]
    if attempt.purpose is Purpose.ASSIST:
        _help(scene, attempt)
    if attempt.push and attempt.checks[0].passed:
        lend(scene, attempt.efforts[0].character, attempt.push)
        attempt = replace(attempt, push=None)
    if attempt.sway and not attempt.secret:
        failed = [not each.passed for each in attempt.checks[1:]]
        attempt = replace(attempt, sway=swayed(scene, attempt.sway, failed))
    _offer_rerolls(scene, attempt)
    if not attempt.secret:
        return scene.reply()
    who = "The Host" if scene.call.is_host else bold(attempt.efforts[0].who)
    return scene.reply(Privacy.SPEAKER_AND_HOSTS, f"{who} rolls in secret.")


def _resisted(scene: Scene, attempt: Attempt) -> Attempt:
    resisting = [rolled(scene, effort) for effort in attempt.efforts[len(attempt.checks) :]]
    return replace(attempt, checks=(*attempt.checks, *resisting))


def _headline(attempt: Attempt, veiled: list[bool]) -> str:
    (mine, *_), (check, *others) = attempt.efforts, attempt.checks
    who = bold(mine.who)
    if attempt.purpose is Purpose.CONTEST:
        best, second = sorted((each.margin for each in attempt.checks), reverse=True)[:2]
        first = [bold(each.who) for each in attempt.checks if each.margin == best]
        lead = "" if any(veiled) else f" by {best - second}"
        return f"{first[0]} wins{lead}" if best > second else f"{listed(first)} tie"
    if attempt.purpose is Purpose.AFFECT and others:
        affected = [bold(each.who) for each in others if not each.passed]
        result = f"affects {listed(affected)}" if affected else bold("is resisted")
        return f"{who}'s {mine.subject} {result}"
    verb = {Purpose.PUSH: "pushes", Purpose.ASSIST: "assists with"}.get(attempt.purpose, "rolls")
    return f"{who} {verb} {mine.subject}".rstrip() + f": {check.verdict(secret=veiled[0])}"


def _workings(attempt: Attempt, veiled: list[bool]) -> Iterator[str]:
    for check, secret in zip(attempt.checks, veiled, strict=False):
        working = check.working(secret=secret)
        alone = len(attempt.checks) == 1
        yield working if alone else f"{check.who} {check.verdict(secret=secret)}: {working}"


def _help(scene: Scene, attempt: Attempt) -> None:
    leader, helper = scene.sheet(attempt.leader), attempt.efforts[0].who
    if attempt.checks[0].passed:
        helpers = tuple(dict.fromkeys((*leader.helpers, helper)))
        scene.put(replace(leader, helpers=helpers))
        scene.say(f"{leader.name}'s next check has {HELP_BONUS * len(helpers):+}.")


def _offer_rerolls(scene: Scene, attempt: Attempt) -> None:
    for effort, check in zip(attempt.efforts, attempt.checks, strict=False):
        sheet = scene.table.get(CAST.shelf, effort.character)
        if sheet is None or not sheet.rerolls_left:
            if scene.table.has(LATEST, effort.character):
                scene.table.put(LATEST, effort.character, None)
            continue
        latest = scene.table.get(LATEST, sheet.id)
        if latest and latest.id > attempt.id:
            continue
        scene.table.put(LATEST, sheet.id, attempt)
        wanting = not check.passed or attempt.purpose is Purpose.CONTEST
        if wanting and (attempt.secret or not sheet.hosted):
            label = f"Re-roll for {sheet.name} ({sheet.rerolls_left} left)"
            scene.offer(sheet, label, "reroll", str(attempt.id))
