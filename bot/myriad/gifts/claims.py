"""Gifts that are claimed once the dice are seen: one more die, or a die rolled again."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.dice.die import Die, Faces, Pool, Rolled
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.catalogue.powers import Dice, Power, Replay, Reroll, Use
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.situation import Situation, holding
from bot.myriad.rolls.pool import dice_of, insider_dice, within_limits
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Purpose, Role

_OPEN_ENDED = (Purpose.TEST, Purpose.ASSIST, Purpose.REPAIR, Purpose.CRAFT, Purpose.FIT)
"""Rolls that could be about anything. The others get no button for a mere subject."""


class Pick(msgspec.Struct, frozen=True, array_like=True):
    """One die of a roll."""

    own: bool
    index: int


class Duel(NamedTuple):
    """A roll as the claimant sees it."""

    mine: Faces
    theirs: Faces
    lucky: Pick | None
    """The die that the claimant has had rolled again. Any further re-roll is of the same die."""

    def die(self, pick: Pick) -> Rolled:
        return (self.mine if pick.own else self.theirs)[pick.index]

    def showing(self, pick: Pick, face: int) -> "Duel":
        old = self.die(pick)
        if old.die.role == Role.GLITCHED:  # Unlike Favor, this does undo a Glitch.
            old = replace(old, die=replace(old.die, role=Role.FUNCTION))
        faces = self.mine if pick.own else self.theirs
        faces = (*faces[: pick.index], old.rerolled(face), *faces[pick.index + 1 :])
        return Duel(faces, self.theirs, pick) if pick.own else Duel(self.mine, faces, pick)

    def picks(self) -> list[Pick]:
        if self.lucky:
            return [self.lucky]
        own = [Pick(own=True, index=at) for at in range(len(self.mine))]
        return own + [Pick(own=False, index=at) for at in range(len(self.theirs))]


Worth = Callable[[Faces, Faces], tuple[int, int]]
"""How good a roll is for the claimant: its outcome, and then its degree."""


class Offer(NamedTuple):
    at: int
    name: str
    power: Power
    situation: Situation
    arm: str = ""
    """The weapon that it draws, where there is a choice."""


def is_likely(power: Power, situation: Situation) -> bool:
    """Whether a power that holds is worth offering, and not only there to be asked for."""
    skills = power.offered_on if isinstance(power, Dice) else frozenset()
    if power.use is not Use.STORY:
        return not skills or not skills.isdisjoint(situation.names)
    if skills:
        return situation.purpose in _OPEN_ENDED and not skills.isdisjoint(situation.names)
    return power.when is not None and bool(power.when.skills)


def check_leave(scene: Scene, sheet: Sheet, at: int, power: Power, situation: Situation) -> None:
    """A claim on a skill that its gift does not list is at the Host's discretion."""
    if power.use is Use.CLAIM and not is_likely(power, situation):
        reason = f"needs the Host's leave to use {sheet.gifts[at].name} on this roll."
        scene.forbid(sheet, reason, secret=True)


def offers_of(
    sheet: Sheet,
    situation: Situation,
    *hooks: type[Power],
    use: Use = Use.CLAIM,
    likely: bool = True,
) -> list[Offer]:
    """One offer for each gift, however many copies are charged."""
    found: dict[str, Offer] = {}
    for hook in hooks:
        for at, power in holding(sheet, hook, situation, use):
            if not likely or is_likely(power, situation):
                name = sheet.gifts[at].name
                found.setdefault(name, Offer(at, name, power, situation))
    return list(found.values())


def on_dice(sheet: Sheet, situation: Situation) -> list[Offer]:
    return offers_of(sheet, situation, Dice, Reroll, Replay)


def on_a_plain_roll(
    sheet: Sheet, situation: Situation, faces: Faces, *, likely: bool = False
) -> list[Offer]:
    """With the bonuses that depend on the story. The `likely` ones are for a skill of this roll."""
    claimed = offers_of(sheet, situation, Dice, Reroll, Replay, likely=likely)
    offers = {offer.name: offer for offer in claimed if offer.power.cost is None}
    for offer in offers_of(sheet, situation, Dice, Replay, use=Use.STORY, likely=likely):
        if all(rolled.die.source != offer.name for rolled in faces):
            offers.setdefault(offer.name, offer)
    return list(offers.values())


def could_matter(sheet: Sheet, offer: Offer, duel: Duel, worth: Worth) -> bool:
    now = worth(duel.mine, duel.theirs)[0]
    return any(worth(hope.mine, hope.theirs)[0] > now for hope in _hopes(sheet, offer, duel))


def _hopes(sheet: Sheet, offer: Offer, duel: Duel) -> Iterator[Duel]:
    if isinstance(offer.power, Dice):
        kept, dice = claimed_dice(sheet, offer, offer.power, duel.mine)
        yield duel._replace(mine=(*kept, *(Rolled(die, die.sides) for die in dice)))
    elif isinstance(offer.power, Replay):
        mine = tuple(Rolled(die, die.sides) for die in dice_again(duel.mine, offer.power))
        theirs = tuple(Rolled(die, 2) for die in dice_again(duel.theirs, offer.power))
        yield Duel(mine, theirs if offer.power.both else duel.theirs, None)
    else:
        for pick in duel.picks():
            yield duel.showing(pick, duel.die(pick).die.sides if pick.own else 1)


def claimed_dice(sheet: Sheet, offer: Offer, power: Dice, rolled: Faces) -> tuple[Faces, Pool]:
    """The faces that stand, and the dice that join them."""
    dice = dice_of(sheet, offer.at, power, offer.situation)
    if not power.replaces:
        dice = [replace(die, role=power.role or Role.CLAIMED) for die in dice]
        return rolled, within_limits(sheet, offer.situation, dice)
    better = {
        role: replace(die, role=role)
        for die, role in zip(dice, power.replaces, strict=True)
        if all(old.die.sides < die.sides for old in rolled if old.die.role == role)
    }
    return tuple(old for old in rolled if old.die.role not in better), tuple(better.values())


def dice_again(faces: Faces, replay: Replay) -> list[Die]:
    dice = [r.die for r in faces if not (replay.afresh and r.die.role == Role.CLAIMED)]
    return [replace(die, role=Role.FUNCTION) if die.role == Role.GLITCHED else die for die in dice]


def take(
    scene: Scene,
    sheet: Sheet,
    offer: Offer,
    duel: Duel,
    worth: Worth,
    words: Reader | None = None,
    foe: Sheet | None = None,
) -> tuple[Duel, str]:
    """Pay for a claim and roll it. `words` may name the die to roll again."""
    power = offer.power
    check_leave(scene, sheet, offer.at, power, offer.situation)
    scene.put(pay(sheet, offer.at, power))
    claims = f"{bold(sheet.name)} claims {offer.name}"
    roll = scene.cup.roll
    if isinstance(power, Dice):
        standing, dice = claimed_dice(sheet, offer, power, duel.mine)
        duel = duel._replace(mine=standing + roll(dice))
        known = foe and all(rolled.die.source != "Insider" for rolled in duel.theirs)
        insider = insider_dice(foe, [sheet.gifts[offer.at].gift]) if foe and known else []
        return duel._replace(theirs=duel.theirs + roll(insider)), claims
    if isinstance(power, Replay):
        mine = roll(dice_again(duel.mine, power))
        theirs = roll(dice_again(duel.theirs, power)) if power.both else duel.theirs
        who = "both roll" if power.both else "rolls"
        return Duel(mine, theirs, None), f"{claims}, and {who} again"
    assert isinstance(power, Reroll)
    if not duel.picks():
        raise Refusal("There is no die to roll again.")
    pick = (
        _named(words, duel) if words else max(duel.picks(), key=lambda p: promise(duel, p, worth))
    )
    old = duel.die(pick)
    faces = [scene.cup.face(old.die.sides) for _ in range(power.times)]

    def merit(face: int) -> tuple[tuple[int, int], int]:
        after = duel.showing(pick, face)
        return worth(after.mine, after.theirs), face if pick.own else -face

    kept = max([old.face, *faces], key=merit)
    shown = " and ".join(map(str, faces))
    whose = "" if pick.own else "their "
    return duel.showing(pick, kept), f"{claims} on {whose}{_name(old.die)}: {shown}, keeps {kept}"


def promise(duel: Duel, pick: Pick, worth: Worth) -> tuple[Fraction, Fraction]:
    """The chance that one re-roll of this die betters the outcome, and that it betters anything."""
    now, sides = worth(duel.mine, duel.theirs), duel.die(pick).die.sides
    afters = [worth(*duel.showing(pick, face)[:2]) for face in range(1, sides + 1)]
    decisive = sum(after[0] > now[0] for after in afters)
    return Fraction(decisive, sides), Fraction(sum(after > now for after in afters), sides)


def _name(die: Die) -> str:
    return f"{die.source} d{die.sides}"


def _named(words: Reader, duel: Duel) -> Pick:
    words.keyword("on")
    own = not words.keyword("their", "theirs")
    picks = [pick for pick in duel.picks() if pick.own is own]
    # Of two dice with one name, the worse of one's own or the better of theirs is meant.
    picks.sort(key=lambda pick: duel.die(pick).face, reverse=own)
    names = {_name(duel.die(pick).die): pick for pick in picks}
    aliases = {duel.die(pick).die.source: pick for pick in picks}
    aliases |= {f"d{duel.die(pick).die.sides}": pick for pick in picks}
    return words.take("a die that can be rolled again", Names(names.items(), aliases.items()))
