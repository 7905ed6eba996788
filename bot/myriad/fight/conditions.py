"""Gaining and losing statuses, with all that follows from each."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.myriad.catalogue.attack_powers import Immunity
from bot.myriad.catalogue.gear import Label
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.state import COMBATANTS, update
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import AFRAID, GONE, HELPLESS, PROPERTY_DAMAGE, RAGING, Status

NO_FOCUS = AFRAID | HELPLESS | {Status.REELING, Status.SLEEPLESS}
NO_FOCUS_TURN = NO_FOCUS | RAGING
SLOW_TO_HEAL = frozenset({Status.INJURED, Status.SICK})
_FALL_WHEN_REELING = frozenset({Status.FATIGUED, Status.SICK})
_ENDED_BY = {
    **dict.fromkeys(NO_FOCUS, frozenset({Status.FOCUSED})),
    **dict.fromkeys(HELPLESS, frozenset({Status.FOCUSED, Status.GUARDING})),
    **dict.fromkeys(
        GONE, HELPLESS | {Status.FOCUSED, Status.GUARDING, Status.HIDDEN, Status.BURNING}
    ),
}


def mark(scene: Scene, sheet: Sheet, status: Status) -> Sheet:
    """Set a status, and end what cannot last beside it."""
    sheet = scene.fresh(sheet)
    if status in sheet.statuses:
        return sheet
    sheet = cure(scene, sheet, _ENDED_BY.get(status, ()))
    if status is Status.REELING or status in HELPLESS:
        combatant = scene.table.get(COMBATANTS, sheet.id)
        if combatant and combatant.turn.started:
            update(scene.table, sheet.id, turn=replace(combatant.turn, ended=True), sweep=None)
    if status in HELPLESS:
        let_go(scene, sheet.id)
    healing = 0 if status in SLOW_TO_HEAL else sheet.healing
    return scene.put(replace(sheet, statuses=sheet.statuses | {status}, healing=healing))


def inflict(scene: Scene, sheet: Sheet, *statuses: Status) -> Sheet:
    """Gain statuses by the rules, which may turn one aside or add another."""
    for status in statuses:
        sheet = scene.fresh(sheet)
        immune = any(status in immunity.statuses for _, immunity in sheet.powers(Immunity))
        if immune or (status is Status.BURNING and sheet.wears(Label.FIREPROOF)):
            continue
        if sheet.inanimate and status not in (*PROPERTY_DAMAGE, Status.BURNING):
            continue
        if status is Status.FOCUSED and sheet.has(NO_FOCUS):
            continue
        frights = AFRAID if sheet.follows(Rule.RAGE_CANCELS_TERROR) else {Status.PANICKED}
        if status in (Status.DYING, Status.DEAD) and sheet.follows(Rule.MACHINE):
            sheet = mark(scene, sheet, Status.UNCONSCIOUS)
            worst = Status.DEAD if sheet.shutdown is Status.DEAD else status
            sheet = scene.put(replace(sheet, shutdown=worst))
        elif status in frights and sheet.has(RAGING):
            sheet = cure(scene, sheet, RAGING)
        elif status in RAGING and Status.PANICKED in sheet.statuses:
            sheet = cure(scene, sheet, [Status.PANICKED])
        else:
            sheet = mark(scene, sheet, status)
        if status is Status.REELING:
            sheet = cure(scene, sheet, [Status.ASLEEP])
            if sheet.has(_FALL_WHEN_REELING):
                sheet = mark(scene, sheet, Status.DOWN)
    return scene.fresh(sheet)


def cure(scene: Scene, sheet: Sheet, statuses: Iterable[Status]) -> Sheet:
    sheet = scene.fresh(sheet)
    ending = sheet.statuses.intersection(statuses)
    if not ending:
        return sheet
    left = sheet.statuses - ending
    if Status.GRAPPLED in ending:
        update(scene.table, sheet.id, holder=0, held_with="")
    if Status.HIDDEN in ending:
        update(scene.table, sheet.id, unseen_by=0)
    return scene.put(
        replace(
            sheet,
            statuses=left,
            trials=sheet.trials if Status.DYING in left else 0,
            shutdown=sheet.shutdown if Status.UNCONSCIOUS in left else None,
            healing=sheet.healing if left & SLOW_TO_HEAL else 0,
            detox=sheet.detox if Status.ADDICTED in left else 0,
        )
    )


def held_by(scene: Scene, holder: int) -> list[Sheet]:
    held = [each.id for each in scene.table.all(COMBATANTS) if each.holder == holder]
    return [CAST.get(scene.table, each) for each in held]


def let_go(scene: Scene, holder: int) -> list[Sheet]:
    return [cure(scene, held, [Status.GRAPPLED]) for held in held_by(scene, holder)]


def changes(before: Sheet, after: Sheet) -> str:
    gained = [status.label for status in Status if status in after.statuses - before.statuses]
    ended = [status.label for status in Status if status in before.statuses - after.statuses]
    parts = [", ".join(gained), f"no longer {', '.join(ended)}" if ended and not after.gone else ""]
    return "; ".join(filter(None, parts))
