"""Writes a blow onto its victim: wounds, and the weapon's other effects."""

from collections.abc import Sequence

from bot.game.markup import bold, listed
from bot.myriad.attack.aftermath import within
from bot.myriad.attack.arms import strike_range
from bot.myriad.attack.damage import push_of
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import AFTER_BLOW
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.conditions import changes, cure, inflict
from bot.myriad.fight.state import COMBATANTS, Concealment, distance, set_distance, update
from bot.myriad.scene import Scene
from bot.myriad.sheet import movement
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import HELD, Range, Status

_METRES = {Range.CLOSE: (1, 1), Range.NEAR: (2, 3), Range.SHORT: (4, 10), Range.MEDIUM: (11, 30)}
"""The nearest and the furthest that each band can be."""


def wound(run: Run, victim: Sheet, results: Sequence[Status], *, felt: bool) -> None:
    """End the first blow. One that is not `felt` was stopped before Soak, and does nothing."""
    scene, blow, before = run.scene, run.blow, run.scene.fresh(victim)
    run.exchange.blows = run.exchange.blows[1:]
    if victim.follows(Rule.MACHINE):
        results = [Status.UNCONSCIOUS if s in (Status.DYING, Status.DEAD) else s for s in results]
    notes = _effects(scene, blow, before) if felt else []
    after = inflict(scene, victim, *results)
    source = scene.table.get(CAST.shelf, blow.source)
    if blow.effect.escapes and source:
        cure(scene, source, HELD)
        notes.append(f"{source.name} breaks free")
    if blow.effect.concealment:
        hidden = Concealment.TOTAL if blow.effect.concealment > 8 else Concealment.PARTIAL
        update(scene.table, victim.id, concealment=hidden)
        notes.append(f"in {hidden} concealment")
    if blow.burning and after.statuses <= before.statuses:
        after = cure(scene, after, [Status.BURNING])
    happened = changes(before, after) or ("nothing new" if felt else "unharmed")
    verb = "burns" if blow.burning else "suffers it" if blow.hazard else "is hit"
    run.conclude("; ".join([f"{bold(victim.name)} {verb}: {bold(happened)}", *notes]))
    if Status.OVERKILLED in after.statuses:
        _horrify(run, after)
    for sequel in AFTER_BLOW:
        sequel(run, blow, before)


def _effects(scene: Scene, blow: Blow, victim: Sheet) -> list[str]:
    effect, notes = blow.effect, []
    source = scene.table.get(CAST.shelf, blow.source)
    if metres := push_of(blow):
        inflict(scene, victim, *([Status.DOWN] if Status.REELING in victim.statuses else []))
        if not blow.cornered:
            cure(scene, victim, [Status.GRAPPLED])
            _push(scene, blow, metres)
            notes.append(f"pushed {metres} m")
    if effect.drag and source:
        notes.append(
            f"can be dragged {movement.stride(source) if effect.drag_stride else effect.drag} m"
        )
    can_hold = blow.hazard or (source is not None and not source.helpless)
    inflict(scene, victim, *(s for s in effect.inflicts if s is not Status.GRAPPLED or can_hold))
    if Status.GRAPPLED in effect.inflicts and can_hold and scene.table.has(COMBATANTS, blow.source):
        update(scene.table, victim.id, holder=blow.source, held_with=blow.arm)
        if source and (arm := source.arm(blow.arm)):
            now = distance(scene.table, source.id, victim.id)
            set_distance(scene.table, source.id, victim.id, min(now, strike_range(source, arm)))
    return notes


def _push(scene: Scene, blow: Blow, metres: int) -> None:
    now = distance(scene.table, blow.source, blow.victim)
    if now in _METRES and scene.table.has(COMBATANTS, blow.source):
        away = _METRES[now][0] + metres
        band = next((band for band, (_, most) in _METRES.items() if away <= most), Range.LONG)
        set_distance(scene.table, blow.source, blow.victim, band)


def _horrify(run: Run, victim: Sheet) -> None:
    table = run.table
    side = combatant.side if (combatant := table.get(COMBATANTS, victim.id)) else None
    allies = [
        run.scene.sheet(other)
        for other, _ in (within(table, victim.id, Range.NEAR) if side else ())
        if (ally := table.get(COMBATANTS, other)) and ally.side == side
    ]
    shaken = [
        f"{ally.name} ({change})"
        for ally in allies
        if not ally.helpless
        and (change := changes(ally, inflict(run.scene, ally, Status.PANICKED)))
    ]
    if shaken:
        run.conclude(f"The sight shakes {listed(shaken)}.")
