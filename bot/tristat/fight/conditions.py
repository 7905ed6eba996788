"""Changing a character's condition, and the checks that resist such a change."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.game.markup import bold, counted
from bot.tristat.catalogue.attributes import ATTRIBUTES
from bot.tristat.catalogue.effects import Source
from bot.tristat.checks.check import Check, check
from bot.tristat.checks.values import stat_value
from bot.tristat.condition import Condition, Status
from bot.tristat.fight.state import COMBATANTS, FIGHT, stance, update
from bot.tristat.owned import Owned
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure, Stat


def alter(scene: Scene, sheet: Sheet, **changes: object) -> Sheet:
    sheet = scene.fresh(sheet)
    return scene.put(replace(sheet, condition=replace(sheet.condition, **changes)))


def afflict(scene: Scene, sheet: Sheet, status: Status, rounds: int = 0) -> Sheet:
    """Give a status, for some whole rounds after this one or until it is removed."""
    before = scene.fresh(sheet).condition
    left = before.statuses.get(status)
    lasts = 0 if left == 0 or not rounds else (left or 1) + rounds
    sheet = alter(scene, sheet, statuses={**before.statuses, status: lasts})
    if left is None or rounds:
        # The rounds are a failed check's margin, so they are as secret as its Check Value.
        how_long = f" for {counted(rounds, 'round')}" if rounds and not sheet.hosted else ""
        scene.say(f"{sheet.name} is {bold(status.label)}{how_long}.")
    if sheet.condition.helpless and not before.helpless:
        fight, counts = scene.table.get(FIGHT), stance(scene.table, sheet.id).counts
        simultaneous = bool(fight and counts and counts[0] == fight.count)
        update(scene.table, sheet.id, last_gasp=simultaneous, aim=0, held=0, assisting=None)
        let_go(scene, sheet.id)
    return scene.fresh(sheet)


def relieve(scene: Scene, sheet: Sheet, *statuses: Status) -> Sheet:
    now = scene.fresh(sheet).condition.statuses
    return alter(scene, sheet, statuses={each: now[each] for each in now if each not in statuses})


def outlasting(condition: Condition, *ending: Status) -> dict[Status, int]:
    """The statuses that are left once rounds are no longer counted, less any others that end."""
    passing = (Status.PRONE, Status.SURPRISED, *ending)
    return {s: 0 for s, rounds in condition.statuses.items() if not rounds and s not in passing}


def wear_off(scene: Scene, sheet: Sheet) -> Sheet:
    """End what Pushing has lent."""
    sheet = scene.fresh(sheet)
    return scene.put(replace(sheet, pushed=None)) if sheet.pushed else sheet


def use_up_push(scene: Scene, sheet: Sheet) -> None:
    """Outside a fight, a push lasts for one check or attack."""
    if sheet.pushed and not (sheet.pushed.rounds and scene.table.has(COMBATANTS, sheet.id)):
        wear_off(scene, sheet)


def free(scene: Scene, sheet: Sheet) -> None:
    update(scene.table, sheet.id, held_by=0)
    relieve(scene, sheet, Status.PINNED)


def let_go(scene: Scene, holder: int) -> None:
    """End a character's holds on others' bodies and minds."""
    for other in scene.table.all(COMBATANTS):
        if other.held_by == holder:
            free(scene, scene.sheet(other.id))
    lose_contact(scene, holder)


def lose_contact(scene: Scene, telepath: int) -> None:
    for other in scene.table.all(COMBATANTS):
        if other.contact == telepath:
            update(scene.table, other.id, contact=0)


def tell(scene: Scene, sheet: Sheet, what: str, made: Check) -> Check:
    if scene.crowded and sheet.hosted:
        scene.say(f"{sheet.name} {bold('passes' if made.passed else 'fails')} a {what}.")
        return made
    verdict, working = made.verdict(secret=sheet.hosted), made.working(secret=sheet.hosted)
    scene.say(f"{sheet.name}'s {what} {verdict}: {working}")
    return made


def starts(scene: Scene, sheet: Sheet, power: Owned) -> bool:
    """Roll for an Unreliable Power, and say so if it fails. Any other simply starts."""
    limits = (each for each in sheet.working() if each.linked == power.key)
    penalties = [b.source for each in limits for b in each.bonuses() if b.figure is Figure.STARTING]
    if not penalties:
        return True
    stat = next(iter(ATTRIBUTES[power.id].stats), Stat.SOUL)
    passed = stat_check(scene, sheet, "check to start it", stat, plus=penalties).passed
    if not passed:
        scene.lead(f"{bold(sheet.name)}'s {power.name} {bold('does not start')}.")
    return passed


def stat_check(
    scene: Scene, sheet: Sheet, what: str, *stats: Stat, plus: Iterable[Source] = ()
) -> Check:
    sheet = scene.fresh(sheet)
    return tell(scene, sheet, what, check(scene, sheet, [stat_value(sheet, *stats), *plus], stats))
