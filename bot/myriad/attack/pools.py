"""The dice of an attack and of each defence: everything that the table's state can tell."""

from msgspec.structs import replace

from bot.dice.die import Die, Pool
from bot.game.records import Draft
from bot.myriad.attack.flanking import distracting_dice, guarding_allies, is_flanked
from bot.myriad.attack.state import Clash, Side
from bot.myriad.catalogue.attack_powers import Modify, Twin
from bot.myriad.catalogue.gear import Quirk
from bot.myriad.catalogue.powers import Dice, Figure, Resize, Rule
from bot.myriad.fight.bonds import flanking_dice
from bot.myriad.fight.lingering import hindering
from bot.myriad.fight.sight import concealment, concealment_dice, cover_die, obscured
from bot.myriad.fight.state import COMBATANTS, Concealment, distance
from bot.myriad.gifts.situation import Situation, active
from bot.myriad.rolls.pool import (
    RECIPES,
    acts_on,
    completed,
    dice_of,
    for_the_other_side,
    gather,
    limited,
    range_dice,
    resized_by_gifts,
    usual,
    within_limits,
)
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Range, Role, Status
from bot.myriad.variants.gunfire import too_fast_to_dodge
from bot.myriad.vehicles.protection import evasive_dice, vehicle_cover

AGAINST_ONE_TARGET = frozenset(
    {Role.AIM, Role.CONCEALMENT, Role.PENALTY, Role.DEFECTIVE, Role.RANGE, "tactics"}
)
"""The roles of dice that an attack on several targets does not share among them."""


def range_of(table: Draft, clash: Clash) -> Range:
    return clash.at or distance(table, clash.attacker.character, clash.defender.character)


def situation_of(table: Draft, clash: Clash, side: Side) -> Situation:
    """How one side of a clash stands, for its gifts to judge."""
    attacks = side is clash.attacker
    other, weapon = clash.defender if attacks else clash.attacker, side.weapon
    purpose = Purpose.DODGE if weapon is None else Purpose.ATTACK if attacks else Purpose.COUNTER
    sheet = table.get(CAST.shelf, side.character)
    return Situation(
        purpose,
        weapon.dice if weapon else RECIPES[Purpose.DODGE],
        weapon,
        frozenset(rolled.die.role for rolled in other.faces),
        sheet.item(side.arm) if sheet else None,
        side.declared,
        side.favor,
        frozenset(rolled.die.role for rolled in side.faces),
        table.get(CAST.shelf, other.character),
        range_of(table, clash),
        attacks and clash.aimed,
        area=clash.from_centre is not None,
        cause=clash.cause,
        limit=side.limit,
    )


def _has(side: Side, quirk: Quirk) -> bool:
    return side.weapon is not None and quirk in side.weapon.quirks


def striking_pool(sheet: Sheet, side: Side, situation: Situation) -> Pool:
    assert side.weapon
    dice = [*(situation.item.function_dice if situation.item else ()), *side.extra]
    dice += [Die(sides, side.weapon.name) for sides in side.weapon.bonus]
    if _has(side, Quirk.ARMOR_DICE):
        dice += [die for die in gather(sheet, usual(Purpose.SOAK)) if die.source == "Armor"]
    return limited(gather(sheet, situation, dice), side.limit)


def _openings(table: Draft, clash: Clash, attacker: Sheet, defender: Sheet) -> list[Die]:
    """What an attack gains against this one target."""
    dice = [Die(8, "Aim", Role.AIM)] if clash.aimed else []
    if defender.helpless:
        dice += [] if defender.inanimate else [Die(8, "helpless target", Role.CONCEALMENT)]
    elif obscured(table, attacker, to=defender) is not Concealment.NONE:
        dice.append(Die(8, "concealment", Role.CONCEALMENT))
    if defender.burdens > 1:
        dice.append(Die(8, "Overburdened target", Role.PENALTY))
    sighted = clash.aimed and _has(clash.attacker, Quirk.SMART_SIGHTED)
    if attacker.dice["tactics"] and (
        sighted or is_flanked(table, defender, attacker, clash.attacker.arm, range_of(table, clash))
    ):
        dice += attacker.dice["tactics"]
    dice += flanking_dice(table, attacker, defender)
    return dice


def _gifts_against(table: Draft, attacker: Sheet, situation: Situation) -> list[Die]:
    """The dice of gifts that depend on the target, and range dice that a gift turns round."""
    assert situation.foe
    assert situation.at
    shared, dice = active(attacker, Dice, _against_anyone(situation)), []
    for at, power in active(attacker, Dice, situation):
        if power.per == "guarding ally":
            counted = replace(
                situation, guarding_allies=guarding_allies(table, situation.foe, attacker)
            )
            dice += dice_of(attacker, at, power, counted)
        elif (at, power) not in shared:
            dice += [replace(d, role=Role.PENALTY) for d in dice_of(attacker, at, power, situation)]
    takers = [resize for _, resize in active(attacker, Resize, situation) if resize.takes]
    ranged = range_dice(situation.at.shifted(-situation.foe.size)) if takers else []
    return dice + [die for die in ranged if any(acts_on(resize, die) for resize in takers)]


def _against_anyone(situation: Situation) -> Situation:
    return replace(situation, foe=None, aimed=False, at=None)


def attack_pool(table: Draft, clash: Clash) -> Pool:
    """The dice still to be rolled. A roll that several targets share is made only once."""
    side = clash.attacker
    if side.fixed and clash.dodge_only:
        return ()
    attacker, defender = CAST.get(table, side.character), CAST.get(table, clash.defender.character)
    situation, defence = (situation_of(table, clash, each) for each in (side, clash.defender))
    own = () if side.fixed else striking_pool(attacker, side, _against_anyone(situation))
    gained = resized_by_gifts(attacker, situation, _openings(table, clash, attacker, defender))
    gained += tuple(_gifts_against(table, attacker, situation))
    given = (*clash.defender.penalty, *for_the_other_side(defender, defence, Modify))
    pool = (*own, *within_limits(attacker, situation, gained), *given)
    return resized_by_gifts(defender, defence, pool, theirs=True)


def defence_pool(table: Draft, clash: Clash, side: Side) -> Pool:
    """A counter if the side has a weapon, and else a dodge."""
    against = clash.defender if side is clash.attacker else clash.attacker
    sheet, situation = CAST.get(table, side.character), situation_of(table, clash, side)
    assert situation.at
    if against.weapon and against.weapon.resist:
        resisting = Situation(Purpose.TEST, against.weapon.resist, declared=side.declared)
        return (
            *gather(sheet, resisting, side.extra),
            *range_dice(situation.at.shifted(-sheet.size)),
        )
    foe = situation.foe if situation.foe and situation.foe.id != sheet.id else None
    unseen = _unseen(table, sheet, foe, dodging=not side.weapon) if foe else ()
    pool = hindering(table, foe, sheet, situation.foe_rolls, unseen) if foe else []
    pool += against.penalty
    if side.weapon:
        own = striking_pool(sheet, side, situation)
    else:
        own = () if side.passive else limited(gather(sheet, situation, side.extra), side.limit)
        if too_fast_to_dodge(table, against):
            own = tuple(die for die in own if die.role == Role.COVER or die in side.extra)
        pool = [*evasive_dice(table, sheet), *_ground(table, clash, sheet, against), *pool]
        pool += distracting_dice(table, foe, sheet) if foe and not side.passive else []
    pool = _with_best_cover([*own, *resized_by_gifts(sheet, situation, pool)], against)
    if foe is None:
        return tuple(pool)
    attack = situation_of(table, clash, against)
    pool += for_the_other_side(foe, attack, Modify, Twin)
    return resized_by_gifts(foe, attack, pool, theirs=True)


def _unseen(table: Draft, sheet: Sheet, foe: Sheet, *, dodging: bool) -> Pool:
    """Against a foe who finds them by ear, it is what helps them hide that counts."""
    hidden = concealment(table, sheet, to=foe) is not Concealment.NONE
    hidden = hidden or Status.BLINDED in foe.statuses
    if hidden and dodging and foe.follows(Rule.ECHOLOCATES):
        return (*concealment_dice(table, sheet, to=foe), *completed(sheet, usual(Purpose.HIDE), ()))
    return tuple(concealment_dice(table, sheet, to=foe))


def _ground(table: Draft, clash: Clash, sheet: Sheet, against: Side) -> Pool:
    """Cover and range."""
    aimed = clash.aimed and against is clash.attacker
    cover = cover_die(table, sheet, with_people=_is_screened(table, sheet, against))
    far = range_dice(range_of(table, clash).shifted(-sheet.size))
    if aimed and _has(against, Quirk.TELESCOPIC):
        far = list(limited(far, 8))
    covers = [*([cover] if cover else []), *vehicle_cover(table, sheet, against.character)]
    return (*covers, *([] if _has(against, Quirk.UNERRING) else far))


def _with_best_cover(pool: list[Die], against: Side) -> list[Die]:
    """Cover never stacks, though a gift gives it, and some attacks go round it."""
    bypassed = against.indirect or _has(against, Quirk.GUIDED)
    covers = [die for die in pool if die.role == Role.COVER and not bypassed]
    source = max(covers, key=lambda die: die.sides).source if covers else None
    return [die for die in pool if die.role != Role.COVER or die.source == source]


def _is_screened(table: Draft, sheet: Sheet, against: Side) -> bool:
    """Nobody is cover against their own attack, or for somebody of a larger size."""
    combatant = table.get(COMBATANTS, sheet.id)
    screen = table.get(CAST.shelf, combatant.behind) if combatant else None
    if screen is None or screen.id == against.character:
        return False
    return (screen.size, screen.figure(Figure.REACH)) >= (sheet.size, sheet.figure(Figure.REACH))
