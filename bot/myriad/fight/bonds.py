"""Companions as the core rules see them: whose they are, and where."""

from bot.dice.die import Die
from bot.game.records import Draft
from bot.myriad.catalogue.companion_powers import Flank
from bot.myriad.catalogue.gear import Weapon
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.state import COMBATANTS, distance, set_distance, stand_by
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Range


def companions(table: Draft, master: int, gift: str = "") -> list[Sheet]:
    return [
        sheet
        for sheet in CAST.all(table)
        if sheet.bond and sheet.bond.master == master and gift in ("", sheet.bond.gift)
    ]


def is_led(sheet: Sheet) -> bool:
    """It has no initiative of its own, and nobody waits for it."""
    return sheet.bond is not None and sheet.bond.led and not sheet.follows(Rule.ACTS_UNBIDDEN)


def close_in(table: Draft, mover: int, foe: int, reach: Range) -> None:
    """A move that falls short gains a band, if the foe was only one band too far."""
    now = distance(table, mover, foe)
    if Range.CLOSE < now <= reach:
        stand_by(table, mover, foe)
    elif now is reach.shifted(1):
        set_distance(table, mover, foe, reach)


def proxy_for(table: Draft, master: Sheet, weapon: Weapon, foe: int) -> Sheet | None:
    """The companion that can reach a foe in time to counter for its master."""
    for sheet in companions(table, master.id, weapon.gift) if master.company else ():
        ready = table.has(COMBATANTS, sheet.id) and not sheet.helpless
        if ready and weapon.proxy and distance(table, sheet.id, foe) <= weapon.proxy:
            return sheet
    return None


def rush(table: Draft, master: Sheet, attacker: int) -> None:
    """Companions that can counter for their master go for whoever attacks."""
    for arm in master.arms if master.company and table.has(COMBATANTS, attacker) else ():
        for sheet in companions(table, master.id, arm.weapon.gift) if arm.weapon.proxy else ():
            if arm.weapon.proxy and sheet.bond and not (sheet.helpless or sheet.bond.ridden):
                close_in(table, sheet.id, attacker, arm.weapon.proxy)


def flanking(table: Draft, attacker: Sheet, target: Sheet) -> list[tuple[str, Flank]]:
    own = table.get(COMBATANTS, attacker.id)
    allies = [
        CAST.get(table, each.id)
        for each in table.all(COMBATANTS)
        if own and each.side == own.side and each.id not in (attacker.id, target.id)
    ]
    return [
        (ally.name, power)
        for ally in allies
        for _, power in ally.powers(Flank)
        if not ally.helpless and distance(table, ally.id, target.id) <= power.reach
    ]


def flanking_dice(table: Draft, attacker: Sheet, target: Sheet) -> list[Die]:
    return [
        Die(sides, f"Tactics ({name})", "tactics")
        for name, power in flanking(table, attacker, target)
        for sides in power.dice
    ]
