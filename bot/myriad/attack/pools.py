"""The dice of an attack and of each defence: everything that the table's state can tell."""

from msgspec.structs import replace

from bot.dice.die import Die, Pool
from bot.game.records import Draft
from bot.myriad.attack.arms import effect_of, in_wrong_hand, is_flanked
from bot.myriad.attack.state import Clash, Side
from bot.myriad.fight.sight import concealment_dice, cover_die, obscured
from bot.myriad.fight.state import COMBATANTS, Concealment, distance
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.pool import RECIPES, gather, limited, range_dice, resized_by_gifts, with_arm
from bot.myriad.sheet.sheet import CAST, Arm, Sheet
from bot.myriad.terms import Purpose, Range, Role

DEFECT = Die(6, "Defective", Role.DEFECTIVE)
AGAINST_ONE_TARGET = frozenset(
    {Role.AIM, Role.CONCEALMENT, Role.PENALTY, Role.DEFECTIVE, "tactics"}
)
"""The roles of dice that an attack on several targets does not share among them."""


def range_of(table: Draft, clash: Clash) -> Range:
    return clash.at or distance(table, clash.attacker.character, clash.defender.character)


def handicaps(arm: Arm) -> Pool:
    """The penalty dice that come with a weapon."""
    wrong_hand = [Die(12, "off hand", Role.PENALTY)] if in_wrong_hand(arm) else []
    return (*wrong_hand, *([DEFECT] if arm.item and arm.item.defective else []))


def striking_pool(sheet: Sheet, arm: Arm, side: Side, situation: Situation) -> Pool:
    function = arm.item.function_dice if arm.item else ()
    return limited(
        gather(sheet, replace(situation, declared=side.declared), (*function, *side.extra)),
        side.limit,
    )


def openings(table: Draft, clash: Clash, attacker: Sheet, defender: Sheet) -> Pool:
    """What an attack gains against this one target."""
    dice = [Die(8, "Aim", Role.AIM)] if clash.aimed else []
    if defender.helpless:
        dice.append(Die(8, "helpless target", Role.CONCEALMENT))
    elif obscured(table, attacker, to=defender) is not Concealment.NONE:
        dice.append(Die(8, "concealment", Role.CONCEALMENT))
    if defender.burdens > 1:
        dice.append(Die(8, "Overburdened target", Role.PENALTY))
    if attacker.dice["tactics"] and is_flanked(table, defender, attacker):
        dice += attacker.dice["tactics"]
    return limited(
        resized_by_gifts(attacker, Situation(Purpose.ATTACK), dice), clash.attacker.limit
    )


def attack_pool(table: Draft, clash: Clash) -> Pool:
    """The dice still to be rolled. A roll that several targets share is made only once."""
    side = clash.attacker
    if side.fixed and clash.dodge_only:
        return ()
    attacker, defender = CAST.get(table, side.character), CAST.get(table, clash.defender.character)
    own: Pool = ()
    if not side.fixed:
        arm = attacker.arm(side.arm)
        assert arm
        own = striking_pool(attacker, arm, side, with_arm(Purpose.ATTACK, arm))
    return (*own, *openings(table, clash, attacker, defender), *clash.defender.penalty)


def defence_pool(table: Draft, side: Side, against: Side, roles: frozenset[str], at: Range) -> Pool:
    """A counter if the side has an arm, and else a dodge. `roles` are the attack's dice's."""
    sheet, foe = CAST.get(table, side.character), table.get(CAST.shelf, against.character)
    unseen = concealment_dice(table, sheet, to=foe) if foe and foe.id != sheet.id else []
    penalties = (*unseen, *against.penalty)
    if arm := sheet.arm(side.arm):
        return (*striking_pool(sheet, arm, side, with_arm(Purpose.COUNTER, arm, roles)), *penalties)
    weapon = foe.arm(against.arm) if foe else None
    if weapon and weapon.weapon.resist:
        resisting = Situation(Purpose.TEST, weapon.weapon.resist)
        return (*gather(sheet, resisting, side.extra), *range_dice(at))
    cover = cover_die(table, sheet, with_people=_is_screened(table, sheet, against))
    ground = (*([cover] if cover else []), *range_dice(at.shifted(-sheet.size)), *penalties)
    if side.passive:
        return ground
    dodging = Situation(Purpose.DODGE, RECIPES[Purpose.DODGE], None, roles, declared=side.declared)
    return (*limited(gather(sheet, dodging, side.extra), side.limit), *ground)


def _is_screened(table: Draft, sheet: Sheet, against: Side) -> bool:
    """Nobody is cover against their own attack, or for somebody of a larger size."""
    combatant = table.get(COMBATANTS, sheet.id)
    screen = table.get(CAST.shelf, combatant.behind) if combatant else None
    return screen is not None and screen.id != against.character and screen.size >= sheet.size


def roles_of(pool: Pool) -> frozenset[str]:
    return frozenset(die.role for die in pool)


def dodging(side: Side) -> Side:
    """The same character, with no weapon and no roll."""
    return Side(side.character, side.name, favor=side.favor)


def countering(side: Side, sheet: Sheet, arm: Arm) -> Side:
    effect = effect_of(sheet, arm.weapon.effect)
    return replace(side, arm=arm.name, effect=effect, penalty=(*side.penalty, *handicaps(arm)))
