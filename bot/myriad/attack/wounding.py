"""Writes a blow onto its victim: wounds, and the weapon's other effects."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.game.markup import bold, listed
from bot.game.records import Draft
from bot.myriad.attack.aftermath import within
from bot.myriad.attack.arms import strike_range
from bot.myriad.attack.damage import as_dealt, push_of, situation_of
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import AFTER_BLOW
from bot.myriad.attack.state import Blow
from bot.myriad.attack.sweeping import sweep_targets
from bot.myriad.catalogue.attack_powers import Encore
from bot.myriad.catalogue.gear import Quirk
from bot.myriad.catalogue.powers import Rule
from bot.myriad.catalogue.turn_powers import Event
from bot.myriad.crowd import folded
from bot.myriad.fight.conditions import changes, cure, inflict
from bot.myriad.fight.state import (
    COMBATANTS,
    Concealment,
    Sweep,
    distance,
    set_distance,
    swap_places,
    update,
)
from bot.myriad.gifts.situation import Situation, active
from bot.myriad.gifts.triggers import set_off
from bot.myriad.scene import Scene
from bot.myriad.sheet import movement
from bot.myriad.sheet.belongings import in_hand, put_away
from bot.myriad.sheet.items import Where
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import HELD, Purpose, Range, Status

_METRES = {Range.CLOSE: (1, 1), Range.NEAR: (2, 3), Range.SHORT: (4, 10), Range.MEDIUM: (11, 30)}
"""The nearest and the furthest that each band can be."""


def wound(run: Run, victim: Sheet, results: Sequence[Status], *, felt: bool) -> None:
    """End the first blow. One that is not `felt` was stopped before Soak, and does nothing."""
    scene, blow, before = run.scene, run.blow, run.scene.fresh(victim)
    run.exchange.blows = run.exchange.blows[1:]
    notes = _effects(scene, blow, before) if felt else []
    after = inflict(scene, victim, *results)
    source = scene.table.get(CAST.shelf, blow.source)
    if blow.effect.escapes and source:
        cure(scene, source, HELD)
        notes.append(f"{source.name} breaks free")
    if blow.effect.concealment:
        notes.append(shroud(scene.table, victim.id, blow.effect.concealment))
    if blow.burning and after.statuses <= before.statuses:
        after = cure(scene, after, [Status.BURNING])
    happened = changes(before, after) or ("nothing new" if felt else "unharmed")
    verb = "burns" if blow.burning else "suffers it" if blow.hazard else "is hit"
    if blow.again and not (notes or changes(before, after)):
        _count_as_idle(run, blow, victim)
    else:
        run.conclude("; ".join([f"{bold(victim.name)} {verb}: {bold(happened)}", *notes]))
    if Status.OVERKILLED in after.statuses:
        _horrify(run, after)
    _set_gifts_off(run, blow, before, after.statuses - before.statuses, frozenset(results))
    for sequel in AFTER_BLOW:
        sequel(run, blow, before)


def _count_as_idle(run: Run, blow: Blow, victim: Sheet) -> None:
    """Its working goes too, unless that tells of more than damage and Soak."""
    exchange = run.exchange
    exchange.idle = {**exchange.idle, victim.name: exchange.idle.get(victim.name, 0) + 1}
    if len(exchange.working) - blow.noted_from <= 2:
        exchange.working = exchange.working[: blow.noted_from]


def shroud(table: Draft, character: int, sides: int) -> str:
    hidden = Concealment.TOTAL if sides > 8 else Concealment.PARTIAL
    update(table, character, concealment=hidden)
    return f"in {hidden} concealment"


def _set_gifts_off(
    run: Run, blow: Blow, victim: Sheet, results: frozenset[Status], wounds: frozenset[Status]
) -> None:
    scene, source = run.scene, run.table.get(CAST.shelf, blow.source)
    taken = replace(situation_of(run.table, blow), results=results, wounds=wounds)
    lines = set_off(scene, victim, Event.IS_HIT, taken)
    if source and source.id != victim.id:
        dealt = replace(as_dealt(blow, victim), results=results, wounds=wounds)
        lines += set_off(scene, source, Event.HITS, dealt)
        again = [at for at, encore in active(source, Encore, dealt) if not encore.throw]
        ongoing = run.exchange.sweep
        if again and blow.arm and not (ongoing and sweep_targets(run.table, source, ongoing[1])):
            encore = Sweep(blow.arm, Range.HORIZON, (victim.id,), encore=source.gifts[again[0]].id)
            run.exchange.sweep = source.id, encore
        if blow.weapon and Quirk.SWAPS_ON_OVERKILL in blow.weapon.quirks:
            lines += _swap(run, source)
    run.exchange.results += tuple(lines)


def _swap(run: Run, source: Sheet) -> list[str]:
    """Once all the blows have landed, with the closest of those whom they Overkilled."""
    if any(blow.source == source.id for blow in run.exchange.blows):
        return []
    struck = (run.scene.sheet(e) for e in run.exchange.struck if run.table.has(COMBATANTS, e))
    if not (slain := [each for each in struck if Status.OVERKILLED in each.statuses]):
        return []
    closest = min(slain, key=lambda each: distance(run.table, source.id, each.id))
    swap_places(run.table, source.id, closest.id)
    return [f"{source.name} takes {closest.name}'s place"]


def _disarm(scene: Scene, blow: Blow, victim: Sheet) -> list[str]:
    """The weapon that they used, or else the one in their best hand, unless the other is picked."""
    off_hand = blow.weapon is not None and Quirk.PICKS_OFF_HAND in blow.weapon.quirks
    held = sorted(
        in_hand(victim),
        key=lambda item: (item.name != blow.lost_with, (item.where is Where.OFF_HAND) != off_hand),
    )
    scene.put(put_away(scene.fresh(victim), held[:1]))
    return [f"drops {item.name}" for item in held[:1]]


def _effects(scene: Scene, blow: Blow, victim: Sheet) -> list[str]:
    effect, notes = blow.effect, []
    source = scene.table.get(CAST.shelf, blow.source)
    if blow.weapon and Quirk.DISARMS in blow.weapon.quirks:
        notes += _disarm(scene, blow, victim)
    if metres := push_of(blow, victim):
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
    spared = {Status.GRAPPLED} if not can_hold else set()
    if victim.follows(Rule.REELS_ONLY_IF_WOUNDED) and not blow.hazard:
        spared.add(Status.REELING)
    inflict(scene, victim, *(status for status in effect.inflicts if status not in spared))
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
    if (combatant := run.table.get(COMBATANTS, victim.id)) is None:
        return
    near = [other for other, _ in within(run.table, victim.id, Range.NEAR)]
    for witness in map(run.scene.sheet, near):
        lines = set_off(run.scene, witness, Event.SEES_OVERKILL, Situation(Purpose.TEST))
        run.exchange.results += tuple(lines)
    shake(run, near, combatant.side)


def shake(run: Run, witnesses: Iterable[int], side: str) -> None:
    """The sight of an Overkill makes those on its victim's side Panicked."""
    shaken: dict[str, list[str]] = {}
    for each in map(run.scene.sheet, witnesses):
        ally = run.table.get(COMBATANTS, each.id)
        unmoved = each.helpless or each.follows(Rule.UNSHAKEN_BY_OVERKILL)
        if unmoved or not (ally and ally.side == side):
            continue
        if change := changes(each, inflict(run.scene, each, Status.PANICKED)):
            shaken.setdefault(change, []).append(each.name)
    if shaken:
        alike = [f"{listed(folded(names))} ({change})" for change, names in shaken.items()]
        run.conclude(f"The sight shakes {'; '.join(alike)}.")
