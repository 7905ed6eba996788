"""Which dice a roll has."""

from collections.abc import Container, Iterable, Sequence

from bot.dice.die import MOST_DICE, Die, Pool
from bot.game.reply import Refusal
from bot.myriad.catalogue.companion_powers import Betray, Limit
from bot.myriad.catalogue.gear import Bonus
from bot.myriad.catalogue.origins import Gift, GiftLabel
from bot.myriad.catalogue.powers import Dice, Power, Resize, Rule
from bot.myriad.gifts.situation import Situation, active
from bot.myriad.sheet.legality import is_insider
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import Sheet, mark_dice
from bot.myriad.terms import Purpose, Range, Role, Status

RECIPES: dict[Purpose, tuple[str, ...]] = {
    Purpose.INITIATIVE: ("speed", "mind"),
    Purpose.DODGE: ("speed", "evasion"),
    Purpose.SOAK: ("body",),
    Purpose.ESCAPE: ("body", "speed", "fighting"),
    Purpose.SCRAMBLE: ("body", "speed"),
    Purpose.RALLY: ("will", "tactics"),
    Purpose.HIDE: ("speed", "evasion"),
    Purpose.SPOT: ("mind", "observation"),
    Purpose.FIRST_AID: ("mind", "academics"),
    Purpose.REPAIR: ("mind", "craft"),
    Purpose.CRAFT: ("mind", "craft"),
    Purpose.FIT: ("mind", "craft"),
    Purpose.REASON: ("mind", "negotiation"),
    Purpose.RESIST_REASON: ("mind", "will", "negotiation"),
    Purpose.SCARE: ("body", "will", "presence"),
    Purpose.RESIST_SCARE: ("body", "will", "presence"),
    Purpose.STEAL: ("speed", "deceit"),
    Purpose.RESIST_STEAL: ("speed", "mind", "observation"),
    Purpose.TAUNT: ("mind", "will", "questioning"),
    Purpose.RESIST_TAUNT: ("mind", "will", "questioning"),
    Purpose.TRICK: ("speed", "mind", "deceit"),
    Purpose.RESIST_TRICK: ("speed", "mind", "observation", "questioning"),
    Purpose.DYING: ("body",),
    Purpose.MUSTER: ("mind", "questioning"),
    Purpose.REBUILD: ("mind", "craft"),
    Purpose.CONTAGION: ("body", "endurance"),
    Purpose.RECOVERY: ("body", "will", "legacy"),
    Purpose.REGAIN_SIGHT: ("body", "speed", "mind"),
    Purpose.REGAIN_WITS: ("speed", "mind"),
}
GUARD = Die(8, "Guard", Role.GUARD)

_BONUS_FOR = {
    Purpose.HIDE: Bonus.HIDE,
    Purpose.FIRST_AID: Bonus.MEDICINE,
    Purpose.MEDICINE: Bonus.MEDICINE,
    Purpose.NURSE: Bonus.MEDICINE,
    Purpose.REPAIR: Bonus.REPAIR,
    Purpose.CRAFT: Bonus.REPAIR,
    Purpose.FIT: Bonus.REPAIR,
    Purpose.REBUILD: Bonus.REPAIR,
    Purpose.REASON: Bonus.REASON,
    Purpose.SCARE: Bonus.SCARE,
}
_DEFENCES = (Purpose.DODGE, Purpose.COUNTER)
_STEADY_RIDE = Die(8, "steady ride", Role.ASSIST)
_BODILY = (Purpose.SOAK, Purpose.DYING, Purpose.RECOVERY, Purpose.REGENERATE, Purpose.CONTAGION)
_UNJOLTED = (Role.COVER, Role.FUNCTION)


def usual(purpose: Purpose) -> Situation:
    return Situation(purpose, RECIPES[purpose])


def with_arm(purpose: Purpose, arm: Arm, foe_rolls: frozenset[str] = frozenset()) -> Situation:
    return Situation(purpose, arm.weapon.dice, arm.weapon, foe_rolls, arm.item)


def named_dice(sheet: Sheet, names: Iterable[str]) -> list[Die]:
    dice = sheet.dice
    return [die for name in names for die in dice[name]]


def gather(
    sheet: Sheet,
    situation: Situation,
    extra: Iterable[Die] = (),
    activities: Sequence[Bonus] = (),
) -> Pool:
    return completed(sheet, situation, [*named_dice(sheet, situation.names), *extra], activities)


def completed(
    sheet: Sheet, situation: Situation, dice: Iterable[Die], activities: Sequence[Bonus] = ()
) -> Pool:
    """These dice, and all that the character's gear, statuses and gifts add by themselves."""
    pool, purpose = list(dice), situation.purpose
    if purpose is Purpose.SOAK and (outfit := sheet.outfit):
        pool += [Die(sides, "Armor", Role.ARMOR) for sides in outfit.armor]
    elif purpose in _DEFENCES and Status.GUARDING in sheet.statuses:
        pool.append(GUARD)
    if sheet.ride and sheet.ride.steadied and "transport" in situation.names:
        pool.append(_STEADY_RIDE)
    for bonus, name in sheet.bonuses:
        if bonus in activities or bonus is _BONUS_FOR.get(purpose) or _is_rolled(bonus, situation):
            pool.append(Die(8, name))
    for at, power in active(sheet, Dice, situation):
        pool += dice_of(sheet, at, power, situation)
    if foe := situation.foe:
        for at, betray in foe.powers(Betray):
            if not betray.skills.isdisjoint(situation.names):
                pool += [Die(sides, foe.gifts[at].name) for sides in betray.dice]
    return within_limits(sheet, situation, resized_by_gifts(sheet, situation, pool))


def within_limits(sheet: Sheet, situation: Situation, dice: Iterable[Die]) -> Pool:
    """No larger than the command allows, or than the best die of a skill that limits them."""
    skills = [limit.skill for _, limit in active(sheet, Limit, situation)]
    if not sheet.swimming and sheet.follows(Rule.STRANDED_ON_LAND):
        skills.append("athletics")
    if situation.purpose is Purpose.DODGE and sheet.floats:
        skills += [] if sheet.follows(Rule.DODGES_WEIGHTLESS) else ["athletics"]
    if (ride := sheet.ride) and ride.moving and situation.purpose not in _BODILY:
        least = _STEADY_RIDE.sides if ride.steadied else 0
        most = max(least, skill_limit(sheet, "transport", ride.lifted_by))
        dice = [die if die.role in _UNJOLTED else die.sized(min(die.sides, most)) for die in dice]
    return limited(dice, min([situation.limit, *(skill_limit(sheet, skill) for skill in skills)]))


def skill_limit(sheet: Sheet, skill: str, lifted_by: Container[str] = ()) -> int:
    """The best die of a skill, or a d4 with none, unless one of these gifts lifts the limit."""
    if any(owned.id in lifted_by for owned in sheet.gifts):
        return 12
    return max((die.sides for die in sheet.dice[skill]), default=4)


def resized_by_gifts(
    sheet: Sheet, situation: Situation, pool: Sequence[Die], *, theirs: bool = False
) -> Pool:
    """The holder's own dice, or with `theirs` the other side's, as its gifts leave them."""
    for _, resize in active(sheet, Resize, situation):
        if resize.theirs is theirs:
            pool = [
                die.sized(min(resize.most, (resize.to or die.sides) + 2 * resize.steps))
                if acts_on(resize, die)
                else die
                for die in pool
                if not (acts_on(resize, die) and (resize.removes or resize.takes))
            ]
    return tuple(pool)


def acts_on(resize: Resize, die: Die) -> bool:
    return die.role in resize.roles and resize.source in ("", die.source)


def for_the_other_side(sheet: Sheet, situation: Situation, *hooks: type[Power]) -> list[Die]:
    """The dice that using its gifts gives to whoever is against a character."""
    dice = [
        Die(sides, sheet.gifts[at].name, Role.PENALTY)
        for at, power in (active(sheet, Dice, situation) if situation.declared else ())
        for sides in power.penalty
    ]
    if situation.foe is None:
        return dice
    kinds: list[type[Power]] = [Dice, *hooks]
    used = [sheet.gifts[at].gift for hook in kinds for at, _ in active(sheet, hook, situation)]
    return dice + insider_dice(situation.foe, used)


def insider_dice(foe: Sheet, gifts: Iterable[Gift]) -> list[Die]:
    """One d12, however many of a faction's secrets are used against one of its Insiders."""
    factions = {gift.needs_insider for gift in gifts} - {""}
    knows = foe.follows(Rule.INSIDE_EVERY_FACTION) if factions else False
    knows = knows or any(is_insider(foe, faction) for faction in factions)
    return [Die(12, "Insider", Role.PENALTY)] if knows else []


def _is_rolled(bonus: Bonus, situation: Situation) -> bool:
    """Two bonuses are to a skill, and not to an activity."""
    if bonus is Bonus.FIGHTING:
        return situation.weapon is not None and bonus in situation.names
    return bonus is Bonus.PSYCHE and bonus in situation.names


def dice_of(sheet: Sheet, at: int, power: Dice, situation: Situation) -> list[Die]:
    name, role = sheet.gifts[at].name, power.role or sheet.gifts[at].id
    sizes = [*power.dice, *(die.sides for die in named_dice(sheet, power.add))]
    if power.per == "guarding ally":
        sizes *= situation.guarding_allies
    elif power.per == "cybernetic gift":
        sizes *= sum(GiftLabel.CYBERNETIC in owned.gift.labels for owned in sheet.gifts)
    return [Die(sides, name, role) for sides in sizes]


def range_dice(distance: Range) -> list[Die]:
    return [Die(sides, "range", Role.RANGE) for sides in distance.penalty]


def stepped(dice: Iterable[Die], steps: int) -> list[Die]:
    """Increased or decreased. Past d12 a d4 begins again, and below d4 nothing is left."""
    return [
        die.sized(sides) for die in dice for sides in mark_dice(max(0, die.sides // 2 - 1 + steps))
    ]


def limited(dice: Iterable[Die], limit: int) -> Pool:
    return tuple([die if die.sides <= limit else die.sized(limit) for die in dice])


def check_size(pool: Sequence[Die]) -> None:
    if len(pool) > MOST_DICE:
        raise Refusal(f"A pool can have at most {MOST_DICE} dice.")
