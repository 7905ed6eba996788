"""What can come between the declaring of an attack and its dice."""

from bot.game.records import Draft
from bot.myriad.attack.arms import fault, is_ready
from bot.myriad.attack.damage import airtight
from bot.myriad.attack.state import Clash, Side, Window
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.sheet.sheet import CAST


def why_moot(table: Draft, clash: Clash) -> str:
    """What has overtaken a clash, if anything. Dice that are rolled stand for the living."""
    defender = table.get(CAST.shelf, clash.defender.character)
    if defender is None or table.get(COMBATANTS, defender.id) is None:
        return "they have left the fight"
    weapon = clash.attacker.weapon
    if weapon and weapon.resist and weapon.effect.spares_airtight and airtight(defender):
        return "they are Airtight"
    return "they are already dead" if defender.gone else attack_is_moot(table, clash)


def attack_is_moot(table: Draft, clash: Clash) -> str:
    side = clash.attacker
    if side.fixed and clash.dodge_only:
        return ""
    attacker = table.get(CAST.shelf, side.character)
    if attacker is None or table.get(COMBATANTS, side.character) is None:
        return f"{side.name} has left the fight"
    if side.fixed or clash.window is Window.ROLLED:
        return ""
    if attacker.helpless:
        return f"{side.name} is helpless now"
    return failing(table, side, clash.defender)


def failing(table: Draft, side: Side, other: Side) -> str:
    """Why a side's weapon cannot fire now."""
    sheet = CAST.get(table, side.character)
    arm = sheet.arm(side.arm)
    if side.paid and not side.arm:
        return ""
    if arm is None or (side.grenade and not side.paid and not sheet.item(side.grenade)):
        return f"{side.name} no longer has {side.grenade or side.arm}"
    if side.allowed:
        return ""
    if side.paid:
        state = "is broken" if arm.item and arm.item.broken else ""
    else:
        escaping = other.effect is not None and other.effect.escapes
        state = fault(table, sheet, arm, other.character, escaping=escaping)
        state = state or ("" if is_ready(table, sheet, arm) else "is no longer in hand")
    return f"{side.name}'s {side.arm} {state}" if state else ""
