"""Gifts that ready somebody for an attack that has just been declared on them."""

from bot.game.markup import bold
from bot.game.records import Draft
from bot.myriad.attack.arms import can_threaten, fault, threat_range, threats
from bot.myriad.attack.pools import range_of
from bot.myriad.attack.state import Clash
from bot.myriad.catalogue.attack_powers import Brace
from bot.myriad.fight.conditions import changes, cure, inflict
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.situation import Situation
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import hold
from bot.myriad.sheet.items import Where
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose

_MOST_WEAPONS = 8


def _to_draw(table: Draft, clash: Clash, sheet: Sheet) -> list[Arm]:
    """For one who has no counter in hand: the carried weapons that could, the deadliest first."""
    attacker, at = table.get(CAST.shelf, clash.attacker.character), range_of(table, clash)
    if attacker is None or clash.dodge_only or not can_threaten(table, sheet, attacker):
        return []
    useful = [
        arm
        for arm in ([] if threats(table, sheet, attacker, at) else sheet.arms)
        if arm.item
        and arm.item.where is Where.CARRIED
        and not fault(table, sheet, arm, attacker.id)
        if (threat := threat_range(sheet, arm)) and at <= threat
    ]
    return sorted(useful, key=lambda arm: -(arm.weapon.effect.damage or 0))


def offers(table: Draft, clash: Clash) -> list[claims.Offer]:
    """Those that would change how the target can defend. A lesser help needs a standing order."""
    sheet = CAST.get(table, clash.defender.character)
    useful = [
        offer
        for offer in claims.offers_of(sheet, Situation(Purpose.DODGE), Brace)
        if isinstance(power := offer.power, Brace) and not clash.defender.fixed
        if sheet.has(power.cures.union(power.turns))
        or (sheet.gifts[offer.at].order and not sheet.statuses.issuperset(power.gains))
        or (power.draws and _to_draw(table, clash, sheet))
    ]
    return [each for offer in useful for each in _with_each_weapon(table, clash, sheet, offer)]


def _with_each_weapon(
    table: Draft, clash: Clash, sheet: Sheet, offer: claims.Offer
) -> list[claims.Offer]:
    draws = isinstance(offer.power, Brace) and offer.power.draws
    arms = _to_draw(table, clash, sheet)[:_MOST_WEAPONS] if draws else []
    if len(arms) < 2:
        return [offer]
    return [offer._replace(name=f"{offer.name} with {arm.name}", arm=arm.name) for arm in arms]


def brace(scene: Scene, clash: Clash, sheet: Sheet, offer: claims.Offer, power: Brace) -> str:
    at, arms = offer.at, _to_draw(scene.table, clash, sheet) if power.draws else []
    arm = next((arm for arm in arms if offer.arm in ("", arm.name)), None)
    before = scene.put(pay(sheet, at, power))
    turned = [new for old, news in power.turns.items() if old in sheet.statuses for new in news]
    after = cure(scene, before, power.cures.union(power.turns))
    after = inflict(scene, after, *turned, *power.gains)
    if arm and arm.item:
        scene.put(hold(after, arm.item))
    result = f"draws {arm.name}" if arm else changes(before, after)
    return f"{bold(sheet.name)} claims {sheet.gifts[at].name}: {result}"
