"""What a weapon can reach, whom it threatens, and what using it costs."""

from msgspec.structs import replace

from bot.dice.die import Die, Faces
from bot.game.markup import bold
from bot.game.records import Draft
from bot.myriad.attack.state import Side
from bot.myriad.catalogue.gear import Effect, Glitch, Hands, Label, Quirk, Weapon
from bot.myriad.catalogue.notation import dice_text
from bot.myriad.catalogue.powers import Figure, Rule
from bot.myriad.catalogue.turn_powers import Lack
from bot.myriad.fight.bonds import proxy_for
from bot.myriad.fight.conditions import changes, cure, inflict
from bot.myriad.fight.cooling import cool_down
from bot.myriad.fight.sight import obscured
from bot.myriad.fight.state import COMBATANTS, FIGHT, Concealment, distance, update
from bot.myriad.gifts.charges import set_exhausted
from bot.myriad.rolls.result import glitched
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import can_hold, free_hands, with_item
from bot.myriad.sheet.items import IN_HAND, Item, Where
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import HELPLESS, Heat, Range, Role, Status
from bot.myriad.variants.bullets import with_bullets_spent

BROKEN_DOWN, WORN_OUT = 50, 40
"""How complete an item is after a Breakdown, and after being Defective once too often."""

_NO_COUNTER = HELPLESS | {Status.DOWN, Status.GRAPPLED}
_NEVER_COUNTER = frozenset({Quirk.GUIDED, Quirk.RADIO_DETONATED})
_HANDS_NEEDED = {Hands.NONE: 0, Hands.OFF: 1, Hands.GOOD: 1, Hands.TWO: 2}


def _stretched(sheet: Sheet, arm: Arm, band: Range, printed: int) -> Range:
    giant = sheet.figure(Figure.REACH) if "fighting" in arm.weapon.dice else 0
    return band.shifted(sheet.size + giant + printed)


def strike_range(sheet: Sheet, arm: Arm) -> Range:
    return _stretched(sheet, arm, arm.weapon.strike, sheet.printed(arm).strike)


def reach(sheet: Sheet, arm: Arm) -> Range:
    """The furthest that it attacks, if need be by being thrown."""
    held = strike_range(sheet, arm)
    if Quirk.SPRING_LOADED in arm.weapon.quirks:
        return max(held, Range.MEDIUM)
    thrown = Range.SHORT.shifted(sheet.figure(Figure.THROW))
    return max(held, thrown) if Label.THROWN in arm.weapon.labels else held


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
        bearer = sheet.bearer(arm.item)
        return bearer.where in IN_HAND or (bearer.where is Where.WORN and not bearer.broken)
    if Label.IMPROVISED in arm.weapon.labels:
        combatant = table.get(COMBATANTS, sheet.id)
        return combatant is not None and combatant.improvised == arm.name
    return True


def can_throw(arm: Arm) -> bool:
    """Whether it is a Thrown weapon that works, and is to hand."""
    to_hand = arm.item and arm.item.where in (Where.CARRIED, *IN_HAND) and not arm.item.fault
    return bool(to_hand) and Label.THROWN in arm.weapon.labels


def in_wrong_hand(arm: Arm) -> bool:
    return arm.weapon.hands is Hands.GOOD and bool(arm.item and arm.item.where is Where.OFF_HAND)


def hampered(sheet: Sheet, arm: Arm) -> bool:
    return in_wrong_hand(arm) and not sheet.follows(Rule.AMBIDEXTROUS)


def fault(table: Draft, sheet: Sheet, arm: Arm, foe: int, *, escaping: bool = False) -> str:
    """Why an arm cannot be used on this foe, apart from range and being in hand.

    One that holds somebody is good only for a counter, when they are `escaping`.
    """
    weapon = arm.weapon
    if weapon.proxy:
        return "" if proxy_for(table, sheet, weapon, foe) else "is not at hand"
    if arm.item and (state := arm.item.fault):
        return f"is {state}"
    if (implant := sheet.implants.get(arm.name)) and implant.exhausted:
        return "is broken"
    if arm.item and not (arm.item.mount or can_hold(sheet, arm.item)):
        return "needs more hands than they have"
    if any(weapon.id in lack.moves for _, lack in sheet.powers(Lack)):
        return "needs a limb that they do not have"
    if arm.item and (where := sheet.bearer(arm.item).where) in (Where.STORED, Where.THROWN):
        return "has been thrown" if where is Where.THROWN else "is in store"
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


def held_threat(sheet: Sheet, arm: Arm) -> Range | None:
    weapon = arm.weapon
    threat = weapon.threat
    brawls = weapon.is_move and Label.BRAWLING in weapon.labels and not weapon.effect.escapes
    if brawls and sheet.follows(Rule.BRAWLING_THREATENS):
        threat = Range.CLOSE
    return threat and _stretched(sheet, arm, threat, sheet.printed(arm).threat)


def threat_range(sheet: Sheet, arm: Arm) -> Range | None:
    if arm.weapon.quirks & _NEVER_COUNTER:
        return None
    held = held_threat(sheet, arm)
    return (
        max(held or Range.SHORT, Range.SHORT) if Quirk.SPRING_LOADED in arm.weapon.quirks else held
    )


def sprung(side: Side) -> Side:
    """A spring-loaded weapon is fired, and not swung."""
    spring = Die(8, Glitch.BREAKDOWN.label, Role.FUNCTION)
    return replace(side, sprung=True, extra=(*side.extra, spring))


def can_threaten(table: Draft, sheet: Sheet, foe: Sheet) -> bool:
    return not sheet.has(_NO_COUNTER) and obscured(table, foe, to=sheet) is Concealment.NONE


def counters(table: Draft, sheet: Sheet, foe: Sheet, at: Range) -> list[Arm]:
    """The arms with which a character could counter a foe at this range, if able to see them."""
    if sheet.has(_NO_COUNTER):
        return []
    brawls = sheet.follows(Rule.BRAWLING_THREATENS)
    return [
        arm
        for arm in sheet.arms
        if (arm.weapon.threat or ((brawls or arm.item) and Label.BRAWLING in arm.weapon.labels))
        and is_ready(table, sheet, arm)
        and (threat := threat_range(sheet, arm))
        and at <= threat
        and not hampered(sheet, arm)
        and _is_spinning(table, sheet, arm)
        and not fault(table, sheet, arm, foe.id)
    ]


def _is_spinning(table: Draft, sheet: Sheet, arm: Arm) -> bool:
    """A weapon that needs a Control action each round has had one since its user's last turn."""
    if Quirk.NEEDS_CONTROL not in arm.weapon.quirks:
        return True
    fight, combatant = table.get(FIGHT), table.get(COMBATANTS, sheet.id)
    if not (fight and combatant):
        return True
    yet_to_act = fight.order(fight.slot(combatant)) > fight.order(fight.up)
    return combatant.controlled >= max(1, fight.round - yet_to_act)


def threats(table: Draft, sheet: Sheet, foe: Sheet, at: Range) -> list[Arm]:
    arms = [a for a in counters(table, sheet, foe, at) if Quirk.COUNTER_ONLY not in a.weapon.quirks]
    return arms if arms and can_threaten(table, sheet, foe) else []


def used(item: Item) -> Item:
    """After one use: a step hotter, and a step emptier."""
    uses = item.gear.uses if isinstance(item.gear, Weapon) else 0
    return replace(
        item,
        heat=item.heat.hotter if item.gear.cool_down else item.heat,
        fired=min(uses, item.fired + 1),
        count=item.count - (Label.AMMO in item.gear.labels),
    )


def fire(scene: Scene, sheet: Sheet, arm: Arm, side: Side) -> str:
    """Spend what an attack or a counter costs, and say what is left."""
    sheet, quirks = scene.fresh(sheet), (side.weapon or arm.weapon).quirks
    if shell := sheet.item(side.grenade):
        sheet = with_item(sheet, used(shell))
    if sheet.exhausts(arm):
        copies = [
            at for at, g in enumerate(sheet.gifts) if g.id == arm.weapon.gift and not g.exhausted
        ]
        sheet = set_exhausted(sheet, copies[:1], to=True)
    if arm.item:
        item = used(arm.item)
        held_back = Quirk.SPRING_LOADED in quirks and not side.sprung
        if held_back or Quirk.SAVES_AMMUNITION in quirks:
            item = replace(item, fired=arm.item.fired)
        single = Quirk.SAVES_AMMUNITION in quirks
        item = with_bullets_spent(scene.table, arm.item, item, single=single)
        if side.thrown or Label.AMMO in arm.weapon.labels:
            item = replace(item, where=Where.THROWN if side.thrown else Where.CARRIED, mount="")
        sheet = with_item(sheet, item)
    elif side.thrown:
        update(scene.table, sheet.id, improvised="")
    conserve(scene, scene.put(sheet), arm.name)
    if Label.LOUD in arm.weapon.labels:
        _wake(scene, sheet)
    left = scene.fresh(sheet).item(arm.name)
    state = [left.heat.value if left.heat is not Heat.COOL else "", left.ammunition] if left else []
    return f"{sheet.name}'s {arm.name}: {', '.join(filter(None, state))}" if any(state) else ""


def conserve(scene: Scene, sheet: Sheet, name: str) -> None:
    """The Cool-down roll that a gift adds after every use."""
    item = sheet.item(name)
    if item and item.heat is not Heat.COOL and sheet.follows(Rule.COOLS_AFTER_USE):
        cool_down(scene, sheet, item)


def _wake(scene: Scene, noisy: Sheet) -> None:
    table, asleep = scene.table, Status.ASLEEP
    for sleeper in [each for each in CAST.all(table) if asleep in each.statuses]:
        if (
            table.has(COMBATANTS, sleeper.id)
            and distance(table, noisy.id, sleeper.id) <= Range.LONG
        ):
            cure(scene, sleeper, [asleep])


def glitch(scene: Scene, sheet: Sheet, item: Item, faces: Faces) -> str:
    """What the 1s on its Function dice do to an item. The worst kind among them decides."""
    failed = {rolled.die.source for rolled in faces if glitched((rolled,))}
    kind = next((kind for kind in reversed(Glitch) if kind.label in failed), Glitch.MISFIRE)
    after, outcome = item, "fails this once"
    if kind is Glitch.DECAY:
        after = replace(item, decay=item.decay + 1)
        left = [die.sides for die in after.function_dice if die.source == kind.label]
        outcome, kind = f"decays to {dice_text(left)}", kind if left else Glitch.BREAKDOWN
    if kind is Glitch.BREAKDOWN:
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
