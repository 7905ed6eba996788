"""What a weapon can reach, whom it threatens, and what using it costs."""

from msgspec.structs import replace

from bot.dice.die import Faces
from bot.game.markup import bold
from bot.game.records import Draft
from bot.myriad.catalogue.gear import Effect, Glitch, Hands, Label, Weapon
from bot.myriad.catalogue.notation import dice_text
from bot.myriad.catalogue.powers import Figure, Rule
from bot.myriad.fight.conditions import changes, cure, inflict
from bot.myriad.fight.sight import obscured
from bot.myriad.fight.state import COMBATANTS, Concealment, distance, update
from bot.myriad.gifts.charges import set_exhausted
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import free_hands, in_hand, with_item
from bot.myriad.sheet.items import IN_HAND, Item, Where
from bot.myriad.sheet.sheet import CAST, Arm, Sheet
from bot.myriad.terms import DISTRACTED, HELPLESS, Heat, Range, Role, Status

BROKEN_DOWN, WORN_OUT = 50, 40
"""How complete an item is after a Breakdown, and after being Defective once too often."""

_NO_THREAT = HELPLESS | DISTRACTED | {Status.DOWN, Status.GRAPPLED, Status.BLINDED}
_HANDS_NEEDED = {Hands.NONE: 0, Hands.OFF: 1, Hands.GOOD: 1, Hands.TWO: 2}


def _stretched(sheet: Sheet, arm: Arm, band: Range) -> Range:
    giant = sheet.figure(Figure.REACH) if "fighting" in arm.weapon.dice else 0
    return band.shifted(sheet.size + giant)


def strike_range(sheet: Sheet, arm: Arm) -> Range:
    return _stretched(sheet, arm, arm.weapon.strike)


def reach(sheet: Sheet, arm: Arm) -> Range:
    """The furthest that it attacks, if need be by being thrown."""
    held = strike_range(sheet, arm)
    return max(held, Range.SHORT) if Label.THROWN in arm.weapon.labels else held


def effect_of(sheet: Sheet, effect: Effect) -> Effect:
    """Each point of size adds a point of damage and a band of range."""
    if not sheet.size:
        return effect
    splash = effect.splash and replace(effect.splash, effect=effect_of(sheet, effect.splash.effect))
    return replace(
        effect,
        damage=None if effect.damage is None else effect.damage + sheet.size,
        sweep=effect.sweep and effect.sweep.shifted(sheet.size),
        blast=effect.blast and effect.blast.shifted(sheet.size),
        splash=splash and replace(splash, radius=splash.radius.shifted(sheet.size)),
    )


def is_ready(table: Draft, sheet: Sheet, arm: Arm) -> bool:
    """Whether it can be used without an Equip action."""
    if arm.item:
        return arm.item.where in IN_HAND
    if Label.IMPROVISED in arm.weapon.labels:
        combatant = table.get(COMBATANTS, sheet.id)
        return combatant is not None and combatant.improvised == arm.name
    return True


def in_wrong_hand(arm: Arm) -> bool:
    return arm.weapon.hands is Hands.GOOD and bool(arm.item and arm.item.where is Where.OFF_HAND)


def fault(table: Draft, sheet: Sheet, arm: Arm, foe: int, *, escaping: bool = False) -> str:
    """Why an arm cannot be used on this foe, apart from range and being in hand.

    One that holds somebody is good only for a counter, when they are `escaping`.
    """
    weapon = arm.weapon
    if arm.item and (state := arm.item.fault):
        return f"is {state}"
    if arm.item and arm.item.where in (Where.STORED, Where.THROWN):
        return "has been thrown" if arm.item.where is Where.THROWN else "is in store"
    if weapon.gift and all(owned.exhausted for owned in sheet.gifts if owned.id == weapon.gift):
        return "is exhausted"
    held = {each.id: each.held_with for each in table.all(COMBATANTS) if each.holder == sheet.id}
    if weapon.needs_grapple:
        return "" if foe in held else "needs a target in their hold"
    if arm.name in held.values():
        return "" if escaping and held.get(foe) == arm.name else "is holding someone"
    if Label.BRAWLING in weapon.labels and not arm.item:
        holds = [hold for name in held.values() if (hold := sheet.arm(name)) and not hold.item]
        free = max(0, free_hands(sheet) - sum(_HANDS_NEEDED[hold.weapon.hands] for hold in holds))
        return "needs a free hand" if free < _HANDS_NEEDED[weapon.hands] else ""
    return ""


def threat_range(sheet: Sheet, arm: Arm) -> Range | None:
    weapon = arm.weapon
    threat = weapon.threat
    brawls = weapon.is_move and Label.BRAWLING in weapon.labels and not weapon.effect.escapes
    if brawls and sheet.follows(Rule.BRAWLING_THREATENS):
        threat = Range.CLOSE
    return threat and _stretched(sheet, arm, threat)


def can_threaten(table: Draft, sheet: Sheet, foe: Sheet) -> bool:
    return not sheet.has(_NO_THREAT) and obscured(table, foe, to=sheet) is Concealment.NONE


def threats(table: Draft, sheet: Sheet, foe: Sheet, at: Range) -> list[Arm]:
    """The arms with which a character could counter a foe at this range."""
    if not can_threaten(table, sheet, foe):
        return []
    return [
        arm
        for arm in sheet.arms
        if (threat := threat_range(sheet, arm))
        and at <= threat
        and is_ready(table, sheet, arm)
        and not in_wrong_hand(arm)
        and not fault(table, sheet, arm, foe.id)
    ]


def is_flanked(table: Draft, target: Sheet, attacker: Sheet) -> bool:
    """Whether an ally of the attacker threatens the target. At Close range any weapon does."""
    own = table.get(COMBATANTS, attacker.id)
    for other in table.all(COMBATANTS) if own else ():
        if own and other.side == own.side and other.id not in (attacker.id, target.id):
            ally, at = CAST.get(table, other.id), distance(table, other.id, target.id)
            armed = at is Range.CLOSE and in_hand(ally) and can_threaten(table, ally, target)
            if armed or threats(table, ally, target, at):
                return True
    return False


def used(item: Item) -> Item:
    """After one use: a step hotter, and a step emptier."""
    uses = item.gear.uses if isinstance(item.gear, Weapon) else 0
    return replace(
        item,
        heat=item.heat.hotter if item.gear.cool_down else item.heat,
        fired=min(uses, item.fired + 1),
        count=item.count - (Label.AMMO in item.gear.labels),
    )


def fire(scene: Scene, sheet: Sheet, arm: Arm, *, thrown: bool, grenade: str) -> str:
    """Spend what an attack or a counter costs, and say what is left."""
    sheet = scene.fresh(sheet)
    if shell := sheet.item(grenade):
        sheet = with_item(sheet, used(shell))
    if arm.weapon.gift:
        charged = [
            at for at, g in enumerate(sheet.gifts) if g.id == arm.weapon.gift and g.gift.recharge
        ]
        sheet = set_exhausted(sheet, charged[:1], to=True)
    note = ""
    if arm.item:
        item = used(arm.item)
        if thrown or Label.AMMO in arm.weapon.labels:
            item = replace(item, where=Where.THROWN if thrown else Where.CARRIED)
        sheet = with_item(sheet, item)
        state = [item.heat.value if item.heat is not Heat.COOL else "", item.ammunition]
        note = f"{sheet.name}'s {arm.name}: {', '.join(filter(None, state))}" if any(state) else ""
    elif thrown:
        update(scene.table, sheet.id, improvised="")
    scene.put(sheet)
    if Label.LOUD in arm.weapon.labels:
        _wake(scene, sheet)
    return note


def _wake(scene: Scene, noisy: Sheet) -> None:
    for other in scene.table.all(COMBATANTS):
        sleeper = scene.sheet(other.id)
        if (
            Status.ASLEEP in sleeper.statuses
            and distance(scene.table, noisy.id, other.id) <= Range.LONG
        ):
            cure(scene, sleeper, [Status.ASLEEP])


def glitch(scene: Scene, sheet: Sheet, item: Item) -> str:
    """What a 1 on its Function dice does to an item."""
    assert item.gear.function
    kind = item.gear.function.kind
    after, outcome = item, "fails this once"
    if kind is Glitch.DECAY:
        after = replace(item, decay=item.decay + 1)
        outcome = f"decays to {dice_text(die.sides for die in after.function_dice)}"
    if kind is Glitch.BREAKDOWN or not after.function_dice:
        after, outcome = replace(after, quality=BROKEN_DOWN), "breaks down"
    if kind is Glitch.BACKFIRE:
        after, outcome = replace(item, count=item.count - 1), "explodes"
    before = scene.put(with_item(scene.fresh(sheet), after))
    if kind is Glitch.BACKFIRE:
        outcome += f": {changes(before, inflict(scene, before, Status.REELING, Status.BURNING))}"
    return f"{bold('Glitch')}: {sheet.name}'s {item.name} {outcome}"


def wear_out(scene: Scene, sheet: Sheet, name: str, against: Faces) -> str:
    """Defective gear breaks after a use in which its penalty die shows a 6."""
    item = scene.fresh(sheet).item(name)
    if (
        item
        and item.defective
        and any(r.die.role == Role.DEFECTIVE and r.face == 6 for r in against)
    ):
        scene.put(with_item(scene.fresh(sheet), replace(item, quality=WORN_OUT)))
        return f"{sheet.name}'s Defective {name} breaks"
    return ""
