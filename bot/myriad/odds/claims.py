"""The chance that a claim turns a roll, for its button."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.dice.die import Die, Faces
from bot.dice.odds import Handful, beside
from bot.game.odds import BUTTON_ODDS, percent
from bot.game.records import Draft
from bot.myriad.catalogue.powers import Dice, Replay, Reroll
from bot.myriad.gifts import claims
from bot.myriad.gifts.claims import Duel, Offer, Worth
from bot.myriad.odds.handfuls import covering
from bot.myriad.rolls.pool import insider_dice
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Role


class Stakes(NamedTuple):
    """A roll that its claimant would like to better."""

    duel: Duel
    worth: Worth
    bar: int
    """What its dice must beat."""
    floor: int = 1
    """What they must beat however the other side rolls."""
    foe: Sheet | None = None
    favors: tuple[bool, bool] = (False, False)
    """Who has favor, if both roll afresh."""


def label(table: Draft, sheet: Sheet, offer: Offer, stakes: Stakes) -> str:
    if BUTTON_ODDS.of(table) == "off" or (found := chance(sheet, offer, stakes)) is None:
        return offer.name
    return f"{offer.name} {percent(found)}"


def chance(sheet: Sheet, offer: Offer, stakes: Stakes) -> Fraction | None:
    """None for a claim that is no simple matter of dice."""
    power, duel, foe = offer.power, stakes.duel, stakes.foe
    if isinstance(power, Reroll):
        once = max((claims.promise(duel, p, stakes.worth)[0] for p in duel.picks()), default=None)
        return None if once is None else 1 - (1 - once) ** power.times
    if isinstance(power, Dice):
        kept, dice = claims.claimed_dice(sheet, offer, power, duel.mine)
        told = foe and not foe.hosted and all(r.die.source != "Insider" for r in duel.theirs)
        insider = insider_dice(foe, [sheet.gifts[offer.at].gift]) if foe and told else []
        return _betters(stakes, (kept, duel.theirs), (_of(dice), _of(insider)), stakes.bar)
    return _replayed(power, stakes) if isinstance(power, Replay) else None


def _replayed(power: Replay, stakes: Stakes) -> Fraction | None:
    duel = stakes.duel
    mine = claims.dice_again(duel.mine, power)
    theirs = claims.dice_again(duel.theirs, power) if power.both else []
    if any(die.role == Role.FUNCTION for die in (*mine, *theirs)):
        return None  # A Glitch would lead on to another roll.
    kept = covering(mine), covering(theirs) if power.both else duel.theirs
    favors = stakes.favors if power.afresh else (False, False)
    dice = _of(mine, favor=favors[0]), _of(theirs, favor=favors[1])
    return _betters(stakes, kept, dice, stakes.floor if power.both else stakes.bar)


def _of(dice: Sequence[Die], *, favor: bool = False) -> Handful:
    return Handful([die.sides for die in dice], favor=favor)


def _betters(
    stakes: Stakes, kept: tuple[Faces, Faces], dice: tuple[Handful, Handful], floor: int
) -> Fraction:
    now = stakes.worth(stakes.duel.mine, stakes.duel.theirs)[0]
    better = sum(
        ways
        for mine, theirs, ways in beside(kept[0], *dice, floor)
        if stakes.worth(mine, kept[1] + theirs)[0] > now
    )
    return Fraction(better, dice[0].ways * dice[1].ways)
