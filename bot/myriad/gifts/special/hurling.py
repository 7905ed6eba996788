"""Attacks that seize a weapon or a body, and then hurl it at somebody with `sweep`."""

import msgspec
from msgspec.structs import replace

from bot.game.markup import bold
from bot.game.records import Shelf
from bot.myriad.attack.arms import BROKEN_DOWN
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_blow, after_clash, before_attack
from bot.myriad.attack.state import Blow, Clash
from bot.myriad.catalogue.books import WEAPONS
from bot.myriad.catalogue.special_powers import FollowUp
from bot.myriad.fight.conditions import inflict
from bot.myriad.fight.state import Sweep, set_distance, stand_by
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import in_hand, with_item
from bot.myriad.sheet.items import Where
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import GONE, Range, Status

_STRUCK_DOWN = GONE | {Status.DYING}


class Seized(msgspec.Struct, frozen=True):
    power: FollowUp
    victim: int
    item: str = ""


SEIZED = Shelf("myriad.seized", Seized)
"""What each attacker last took hold of."""


@before_attack
def _check_armed(scene: Scene, sheet: Sheet, arm: Arm, target: Sheet) -> None:
    for _, power in sheet.powers(FollowUp):
        if power.after == arm.weapon.id and power.needs_armed and not in_hand(target):
            scene.forbid(sheet, f"cannot disarm {target.name}, who holds nothing.")


@after_blow
def _seize(run: Run, blow: Blow, victim: Sheet) -> None:
    source, now = run.table.get(CAST.shelf, blow.source), run.scene.fresh(victim)
    if not (source and blow.weapon):
        return
    for at, power in source.powers(FollowUp):
        if power.after != blow.weapon.id:
            continue
        name, gift = WEAPONS[power.weapon].name, source.gifts[at].id
        dropped = [item.name for item in in_hand(victim) if item not in in_hand(now)]
        if power.hurls == "victim":
            run.conclude(f"{victim.name} can be moved 3 m, into anyone who is in the way.")
            run.exchange.sweep = source.id, Sweep(name, Range.NEAR, (victim.id,), encore=gift)
            run.table.put(SEIZED, source.id, Seized(power, victim.id))
        elif dropped:
            run.conclude(f"The {dropped[0]} can be flung at anyone.")
            run.exchange.sweep = source.id, Sweep(name, Range.HORIZON, (), encore=gift)
            run.table.put(SEIZED, source.id, Seized(power, victim.id, dropped[0]))


def _hurled(run: Run, attacker: int, weapon: str) -> tuple[Seized, Sheet] | None:
    seized = run.table.get(SEIZED, attacker)
    victim = run.table.get(CAST.shelf, seized.victim) if seized else None
    return (seized, victim) if seized and victim and seized.power.weapon == weapon else None


@after_clash
def _land(run: Run, clash: Clash) -> None:
    side, blows = clash.attacker, run.exchange.blows
    if not (side.weapon and (hurled := _hurled(run, side.character, side.weapon.id))):
        return
    seized, victim = hurled
    counters = [blow for blow in blows if blow.counter and blow.victim == side.character]
    run.exchange.blows = tuple(blow for blow in blows if blow not in counters)
    if seized.power.hurls == "victim":
        run.exchange.blows += tuple(replace(blow, victim=victim.id) for blow in counters)
        if any(blow.source == side.character for blow in blows):
            stand_by(run.table, victim.id, clash.defender.character)
            set_distance(run.table, victim.id, clash.defender.character, Range.CLOSE)
    elif item := victim.item(seized.item):
        quality = BROKEN_DOWN if counters else item.quality
        run.scene.put(with_item(victim, replace(item, where=Where.THROWN, quality=quality)))
        if counters:
            run.conclude(f"The counter {bold('breaks')} the flung {item.name}.")


@after_blow
def _fuse(run: Run, blow: Blow, victim: Sheet) -> None:
    hurled = _hurled(run, blow.source, blow.weapon.id) if blow.weapon else None
    if hurled and hurled[0].power.fuses:
        standing = [e for e in (hurled[1], run.scene.fresh(victim)) if not e.has(_STRUCK_DOWN)]
        if len(standing) == 1:
            inflict(run.scene, standing[0], Status.ENTANGLED)
            run.conclude(f"{standing[0].name} is {bold('Entangled')} in the other's limbs.")
