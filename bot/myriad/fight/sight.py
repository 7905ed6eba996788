"""Cover and concealment, as they stand between two combatants."""

from bot.dice.die import Die
from bot.game.records import Draft
from bot.myriad.catalogue.powers import Figure, Sense
from bot.myriad.fight.barriers import BARRIER_COVER, sheltered_by
from bot.myriad.fight.lighting import LIGHT, dimness
from bot.myriad.fight.lingering import in_a_rift
from bot.myriad.fight.state import COMBATANTS, Concealment, Cover, distance
from bot.myriad.sheet.belongings import in_hand
from bot.myriad.sheet.items import IN_HAND, Item, Where
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import DISTRACTED, Role, Status

_COVER_DICE = {Cover.NONE: 0, Cover.SOFT: 4, Cover.FAIR: 8, Cover.HARD: 12, Cover.TOTAL: 12}
_STEP = 4
"""Cover goes up from none to d4, d8 and d12."""
BYSTANDER, HOSTAGE = "bystander", "hostage"


def cover_die(table: Draft, sheet: Sheet, *, with_people: bool = True) -> Die | None:
    """The best cover that there is. It never stacks."""
    combatant = table.get(COMBATANTS, sheet.id)
    ground = _COVER_DICE[combatant.cover] if combatant else 0
    if Status.HIDDEN in sheet.statuses:
        ground = min(12, ground + _STEP)
    options = [Die(ground, "cover", Role.COVER)]
    options += [Die(12, "rift", Role.COVER)] if in_a_rift(table, sheet) else []
    options += [Die(BARRIER_COVER, "barrier", Role.COVER)] if sheltered_by(table, sheet) else []
    if sheet.inanimate:
        options.append(Die(min(12, _STEP * (1 + sheet.figure(Figure.COVER))), "object", Role.COVER))
    if not sheet.helpless:
        shields = [(arm.weapon.cover, arm.name) for arm in sheet.arms if arm.item in in_hand(sheet)]
        options += [Die(sides, name, Role.COVER) for sides, name in shields]
    if with_people and combatant and (other := table.get(COMBATANTS, combatant.behind)):
        held = other.holder == sheet.id
        options.append(Die(8 if held else 4, HOSTAGE if held else BYSTANDER, Role.COVER))
    die = max(options, key=lambda option: option.sides)
    return die if die.sides else None


def concealment(table: Draft, sheet: Sheet, *, to: Sheet | None = None) -> Concealment:
    """With somebody to be concealed from, the light counts too."""
    combatant = table.get(COMBATANTS, sheet.id)
    own = combatant.concealment if combatant else Concealment.NONE
    if to and own is not Concealment.TOTAL:
        dim = dimness(table, sheet, to=to)
        own = own if dim is Concealment.NONE else dim
    if Status.HIDDEN not in sheet.statuses:
        return own
    return Concealment.PARTIAL if own is Concealment.NONE else Concealment.TOTAL


def obscured(table: Draft, target: Sheet, *, to: Sheet) -> Concealment:
    """How badly one combatant sees another. The sources do not stack."""
    senses = [s for _, s in to.powers(Sense) if distance(table, to.id, target.id) <= s.reach]
    if Status.BLINDED in to.statuses and not any(sense.blind for sense in senses):
        return Concealment.TOTAL
    own = Concealment.NONE if senses else concealment(table, target, to=to)
    return Concealment.PARTIAL if own is Concealment.NONE and to.has(DISTRACTED) else own


def concealment_dice(table: Draft, target: Sheet, *, to: Sheet) -> list[Die]:
    """What somebody suffers who acts on a target that they cannot see well."""
    level = obscured(table, target, to=to)
    sides = {Concealment.PARTIAL: 8, Concealment.TOTAL: 12}.get(level)
    light = table.get(LIGHT)
    source = light.kind.name if light and dimness(table, target, to=to) is level else "concealment"
    return [Die(sides, source, Role.CONCEALMENT)] if sides else []


def in_view(item: Item) -> bool:
    """What is held or worn is no secret."""
    return item.where in IN_HAND or item.where is Where.WORN


def out_of_sight(table: Draft, sheet: Sheet) -> bool:
    combatant = table.get(COMBATANTS, sheet.id)
    if combatant is None:
        return False
    unseen = combatant.unseen_by > 0 or concealment(table, sheet) is Concealment.TOTAL
    return unseen or combatant.cover is Cover.TOTAL
