"""A test or a contest that has been rolled. It is kept while a claim could still change it."""

from collections.abc import Callable, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from bot.dice.die import Die, Faces, Outcome, Pool, Rolled, best
from bot.game.markup import bold, typed
from bot.game.records import Shelf
from bot.game.reply import Choice, Privacy, Reply, Uses
from bot.myriad.catalogue.gear import Weapon
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import spend_recalled
from bot.myriad.gifts.declaring import declare
from bot.myriad.gifts.situation import Situation
from bot.myriad.odds import claims as odds
from bot.myriad.rolls.pool import check_size, for_the_other_side, gather, limited, usual
from bot.myriad.rolls.result import (
    Result,
    against_dice,
    against_target,
    by_rote,
    glitched,
    throw,
)
from bot.myriad.rolls.wish import Wish
from bot.myriad.rolls.wording import READ_BY_THE_BEST_DIE, dice_lines, headline, records
from bot.myriad.scene import Scene
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import USUAL_TARGET, Purpose, Range, Role, Status

PROGRESS_PER_SUCCESS = 5
CONFUSION = Die(8, "Confused", Role.CONCEALMENT)
_UNAFFECTED_BY_CONFUSION = (Purpose.SOAK, Purpose.DYING, Purpose.RECOVERY)


class Throw(msgspec.Struct, frozen=True, omit_defaults=True):
    who: str
    faces: Faces
    character: int = 0
    purpose: Purpose = Purpose.TEST
    names: tuple[str, ...] = ()
    lucky: claims.Pick | None = None
    item: Item | None = None
    limit: int = 12

    @property
    def situation(self) -> Situation:
        gear = self.item.gear if self.item else None
        weapon = gear if isinstance(gear, Weapon) else None
        return Situation(self.purpose, self.names, weapon, item=self.item, limit=self.limit)


class Attempt(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    mine: Throw
    theirs: Throw | None = None
    penalty: Faces = ()
    target: int = USUAL_TARGET
    need: int = 1
    rote: bool = False
    secret: str = ""
    """For a secret roll, the person who made it."""
    deed: str = ""
    """What the roller is doing, as it reads after their name."""
    about: tuple[int, ...] = ()
    """Whom it is done to: the present one first, then any that a Sweep has left behind."""
    things: tuple[Item, ...] = ()
    """What is being worked on, as it was before the roll."""
    spent: int = 0
    gift: str = ""
    """The gift that was invoked to make it."""
    noted: tuple[str, ...] = ()
    """What its consequence must remember: choices, and things that happen only once."""
    heading: tuple[Range, bool] | None = None
    """For a move: the range that it began at, and whether it is to close in."""
    progress: int | None = None
    again: tuple[str, str] | None = None
    """The command on each side of its progress."""

    @property
    def to_beat(self) -> int:
        return self._bar(self.theirs.faces if self.theirs else self.penalty)

    def _bar(self, against: Faces) -> int:
        if self.theirs:
            return best(against)
        return max(self.target, best(against)) if against else self.target

    @property
    def result(self) -> Result:
        return self.read(self.mine.faces, self.theirs.faces if self.theirs else self.penalty)

    def read(self, faces: Faces, against: Faces) -> Result:
        """What these faces would mean, against the other side's or those of the penalty dice."""
        if self.theirs:
            result = against_dice(faces, against)
        else:
            result = (by_rote if self.rote else against_target)(faces, self._bar(against))
        short = self.need > 1 and result.successes < self.need
        spoiled = self.mine.purpose is Purpose.ATTACK and glitched(faces)
        if (short or spoiled) and result.outcome is not Outcome.BOTCH:
            return Result(Outcome.FAILURE, 0 if spoiled else result.successes)
        return result

    def participants(self) -> list[Throw]:
        return [self.mine, self.theirs] if self.theirs else [self.mine]


LATEST = Shelf("myriad.attempt", Attempt, play=False)
"""Each character's latest roll."""

Consequence = Callable[[Scene, Attempt, Attempt | None], Attempt | None]
"""Makes the table agree with a roll. After a claim it is also given the roll as it was."""
CONSEQUENCES: dict[Purpose, Consequence] = {}


def consequence_of(*purposes: Purpose) -> Callable[[Consequence], Consequence]:
    def register(consequence: Consequence) -> Consequence:
        CONSEQUENCES.update(dict.fromkeys(purposes, consequence))
        return consequence

    return register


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


def settle(scene: Scene, attempt: Attempt, before: Attempt | None = None) -> Attempt:
    """Apply a roll's consequence, record it, and keep it for whoever could still change it."""
    consequence = CONSEQUENCES.get(attempt.mine.purpose)
    if consequence and attempt.deed:
        attempt = consequence(scene, attempt, before) or attempt
    scene.rolls += records(attempt)
    for each in attempt.participants():
        if not attempt.gift:  # An invoked gift is still needed, to spend its successes.
            spend_recalled(scene, each.character, each.faces)
        latest = scene.table.get(LATEST, each.character) if before else None
        moved_on = before and latest and latest.id != before.id
        if each.character and not moved_on:
            scene.table.put(LATEST, each.character, attempt)
    return attempt


def tell(
    scene: Scene, attempt: Attempt, before: Attempt | None = None, *, lead: bool = True
) -> Attempt:
    """Settle a roll, and say its result, its dice and what came of it, ahead of what led to it."""
    earlier, scene.lines = scene.lines, [headline(attempt), *dice_lines(attempt)]
    attempt = settle(scene, attempt, before)
    scene.lines = scene.lines + earlier if lead else earlier + scene.lines
    offer_claims(scene, attempt, named=not lead)
    if attempt.progress is not None and attempt.again:
        _tell_progress(scene, attempt, attempt.progress, attempt.again)
    return attempt


def reply_to(scene: Scene, attempt: Attempt) -> Reply:
    if not attempt.secret:
        return scene.reply()
    return scene.reply(Privacy.SPEAKER_AND_HOSTS, f"{bold(attempt.mine.who)} rolls in secret.")


def mark(attempt: Attempt) -> str:
    """Ties a button to a roll as it stands now."""
    return f"roll {attempt.id}"


def claimants(scene: Scene, attempt: Attempt) -> Iterator[tuple[Throw, Sheet]]:
    for each in () if attempt.rote else attempt.participants():
        if sheet := scene.table.get(CAST.shelf, each.character):
            yield each, sheet


def offer_claims(scene: Scene, attempt: Attempt, *, named: bool = False) -> None:
    """The Host's gifts are secret, so they get no button. They can still be typed."""
    for each, sheet in claimants(scene, attempt):
        if sheet.hosted:
            continue
        for offer in claims.on_a_plain_roll(sheet, each.situation, each.faces, likely=True):
            if (sheet.gifts[offer.at].order or sheet.orders.claims) is not Order.NEVER:
                label = _with_odds(scene, attempt, sheet, offer)
                label = f"{sheet.name}: {label}" if named or attempt.theirs else label
                scene.offer(sheet, label, f"claim {typed(offer.name)}", mark(attempt))


def _with_odds(scene: Scene, attempt: Attempt, sheet: Sheet, offer: claims.Offer) -> str:
    """On a roll that is not won, the chance that the claim wins it."""
    own = attempt.mine.character == sheet.id
    read = attempt.read if own else against_dice
    me, duel, _ = seen_by(attempt, sheet.id)
    if read(duel.mine, duel.theirs).won or me.purpose in READ_BY_THE_BEST_DIE:
        return offer.name
    floor = 1 if attempt.theirs else attempt.target
    stakes = odds.Stakes(
        duel,
        lambda mine, theirs: (bool(read(mine, theirs).won), 0),
        max(floor, best(duel.theirs)),
        floor,
        foe_of(scene, attempt, me),
    )
    return odds.label(scene.table, sheet, offer, stakes)


def claimed_by_order(scene: Scene, attempt: Attempt) -> Attempt:
    """Take the claims that are always to be taken, while a roll is not won and they could help."""
    for each, sheet in claimants(scene, attempt):
        for _ in sheet.standing_gifts:
            attempt = _claim_by_order(scene, attempt, each.character)
    return attempt


def _claim_by_order(scene: Scene, attempt: Attempt, character: int) -> Attempt:
    sheet, (me, duel, worth) = scene.sheet(character), seen_by(attempt, character)
    result = attempt.result if me is attempt.mine else against_dice(duel.mine, duel.theirs)
    for offer in claims.on_a_plain_roll(sheet, me.situation, me.faces, likely=True):
        ordered = sheet.gifts[offer.at].order is Order.ALWAYS and offer.power.exhausts
        if ordered and not result.won and claims.could_matter(sheet, offer, duel, worth):
            duel, said = claims.take(
                scene, sheet, offer, duel, worth, foe=foe_of(scene, attempt, me)
            )
            scene.say(f"{said} (standing order)")
            return revised(attempt, character, duel)
    return attempt


def foe_of(scene: Scene, attempt: Attempt, me: Throw) -> Sheet | None:
    others = [each.character for each in attempt.participants() if each is not me]
    return scene.table.get(CAST.shelf, others[0]) if others else None


def _tell_progress(scene: Scene, attempt: Attempt, before: int, again: tuple[str, str]) -> None:
    result = attempt.result
    botch = result.outcome is Outcome.BOTCH
    now = 0 if botch else min(100, before + PROGRESS_PER_SUCCESS * result.won)
    note = ", ruined" if botch else ", finished" if now == 100 else ""
    scene.say(f"Progress: {before}% → {bold(f'{now}%')}{note}")
    if now < 100:
        command = f"progress {now}%".join(again)
        scene.choices.append(
            Choice("Roll again", command, Uses.ONCE, attempt.mine.character or None)
        )


def seen_by(attempt: Attempt, character: int) -> tuple[Throw, claims.Duel, claims.Worth]:
    """The roll from one participant's side."""
    own = attempt.mine.character == character
    me = attempt.mine if own or attempt.theirs is None else attempt.theirs
    other = (
        (attempt.theirs.faces if attempt.theirs else attempt.penalty) if own else attempt.mine.faces
    )

    def worth(mine: Faces, theirs: Faces) -> tuple[int, int]:
        after = revised(attempt, character, claims.Duel(mine, theirs, None))
        if attempt.mine.purpose in READ_BY_THE_BEST_DIE:
            return best(mine), 0
        return (after.result.rank if own else -after.result.rank), 0

    return me, claims.Duel(me.faces, other, me.lucky), worth


def revised(attempt: Attempt, character: int, duel: claims.Duel) -> Attempt:
    mine, theirs = attempt.mine, attempt.theirs
    if theirs and mine.character != character:
        theirs = replace(theirs, faces=duel.mine, lucky=duel.lucky)
        return replace(attempt, mine=replace(mine, faces=duel.theirs), theirs=theirs)
    mine = replace(mine, faces=duel.mine, lucky=duel.lucky)
    if theirs:
        return replace(attempt, mine=mine, theirs=replace(theirs, faces=duel.theirs))
    return replace(attempt, mine=mine, penalty=duel.theirs)
