"""Throws the dice of a test or a contest, with whatever hinders it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.dice.die import Die, Pool, Rolled
from bot.myriad.gifts.declaring import declare
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.attempt import Attempt, Throw
from bot.myriad.rolls.chances import (
    claimed_by_order,
)
from bot.myriad.rolls.pool import check_size, for_the_other_side, gather, limited, usual
from bot.myriad.rolls.result import (
    throw,
)
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import USUAL_TARGET, Purpose, Role, Status

CONFUSION = Die(8, "Confused", Role.CONCEALMENT)
_UNAFFECTED_BY_CONFUSION = (Purpose.SOAK, Purpose.DYING, Purpose.RECOVERY)


def thrown(scene: Scene, wish: Wish, situation: Situation, pool: Pool) -> Throw:
    sheet = wish.sheet
    if wish.limit < 12:
        pool = limited(pool, wish.limit)
    check_size(pool)
    if wish.rote:
        faces = tuple([Rolled(die, die.sides) for die in pool])
    else:
        faces = throw(scene.cup, pool, favor=wish.favor)
    who, character = (sheet.name, sheet.id) if sheet else (scene.call.speaker.name, 0)
    purpose, names = situation.purpose, tuple(situation.names)
    return Throw(who, faces, character, purpose, names, item=situation.item, limit=wish.limit)


def penalties(wish: Wish, situation: Situation) -> Pool:
    sheet, dice = wish.sheet, wish.penalty
    if sheet is None:
        return dice
    hindered = (
        Status.CONFUSED in sheet.statuses and situation.purpose not in _UNAFFECTED_BY_CONFUSION
    )
    if hindered and all(die.role != Role.CONCEALMENT for die in dice):
        dice += (CONFUSION,)
    return (*dice, *for_the_other_side(sheet, situation))


def try_for(
    scene: Scene,
    wish: Wish,
    purpose: Purpose,
    deed: str,
    *,
    about: Sequence[int] = (),
    resisted: tuple[Sheet, Purpose] | None = None,
    target: int = USUAL_TARGET,
    situation: Situation | None = None,
) -> Attempt:
    """Roll a purpose's usual dice, or a situation's, against a target or against someone's own."""
    assert wish.sheet
    if resisted and "mind" in usual(resisted[1]).names and not resisted[0].trait("mind"):
        scene.forbid(wish.sheet, f"cannot get through to {resisted[0].name}, who has no Mind.")
    situation = situation or usual(purpose)
    situation = replace(situation, favor=wish.favor, foe=resisted[0] if resisted else None)
    situation = replace(situation, opposed=resisted is not None)
    situation = declare(scene, wish.sheet, wish.gifts, situation)
    pool = gather(wish.sheet, situation, wish.dice, wish.activities)
    theirs, penalty = None, penalties(wish, situation)
    if resisted:
        foe = resisted[0]
        defence = declare(scene, foe, (), replace(usual(resisted[1]), foe=wish.sheet))
        mine = thrown(scene, wish, situation, (*pool, *for_the_other_side(foe, defence)))
        theirs, penalty = thrown(scene, Wish(foe), defence, gather(foe, defence, penalty)), ()
    else:
        mine = thrown(scene, wish, situation, pool)
    attempt = Attempt(
        scene.table.new_id(),
        mine,
        theirs,
        scene.cup.roll(penalty),
        target,
        deed=deed,
        about=tuple(about),
    )
    return attempt if wish.rote else claimed_by_order(scene, attempt)


def plainly(
    scene: Scene, sheet: Sheet, purpose: Purpose, deed: str, extra: Sequence[Die] = ()
) -> Attempt:
    """A roll that nobody asked for and nothing hinders, such as those of the maintenance."""
    situation = usual(purpose)
    mine = thrown(scene, Wish(sheet), situation, gather(sheet, situation, extra))
    return claimed_by_order(scene, Attempt(scene.table.new_id(), mine, deed=deed))
