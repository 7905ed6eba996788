"""The claims that could still change a roll: offered as buttons, or taken by standing order."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.dice.die import Faces, best
from bot.game.markup import typed
from bot.myriad.gifts import claims
from bot.myriad.odds import claims as odds
from bot.myriad.rolls.attempt import Attempt, Throw, mark
from bot.myriad.rolls.result import (
    against_dice,
)
from bot.myriad.rolls.wording import READ_BY_THE_BEST_DIE
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet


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
