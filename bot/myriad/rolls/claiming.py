"""A claim on a character's latest test or contest. It holds nothing up."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import owned_names
from bot.myriad.rolls.attempt import LATEST, Attempt, mark
from bot.myriad.rolls.chances import foe_of, revised, seen_by
from bot.myriad.rolls.telling import reply_to, tell
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet

Sequel = Callable[[Scene, Attempt, Attempt], None]
_AFTER_A_CLAIM: list[Sequel] = []


def after_a_claim(follow: Sequel) -> Sequel:
    """For what was built on a roll. It is given the roll as it is now, and as it was."""
    _AFTER_A_CLAIM.append(follow)
    return follow


def is_about_a_roll(call: Call) -> bool:
    return call.about.startswith("roll")


def take_offer(call: Call, sheet: Sheet, offers: Sequence[claims.Offer]) -> claims.Offer:
    words = call.words
    if not words and len(offers) == 1:
        return offers[0]
    with from_the_sheet(sheet):
        firsts = [(sheet.gifts[each.at].name, each) for each in reversed(offers) if each.arm]
        if offer := words.maybe(Names(((each.name, each) for each in offers), firsts)):
            return offer
        places = words.take(f"a gift of {sheet.name}'s", owned_names(sheet))
        spent = all(sheet.gifts[at].exhausted for at in places)
        why = "is exhausted" if spent else "cannot be claimed on this roll"
        raise Refusal(f"{bold(sheet.gifts[places[0]].name)} {why}.", words.span)


def claim_on_a_roll(call: Call) -> Reply:
    scene, sheet = Scene(call), CAST.actor(call)
    before, user = call.table.get(LATEST, sheet.id), call.speaker.id
    if before and is_about_a_roll(call) and call.about != mark(before):
        raise Refusal("That roll is past claiming on.")
    if before is None or before.rote or not (call.is_host or before.secret in ("", user)):
        raise Refusal(f"{bold(sheet.name)} has no roll that a gift could still change.")
    me, duel, worth = seen_by(before, sheet.id)
    offer = take_offer(call, sheet, claims.on_a_plain_roll(sheet, me.situation, me.faces))
    foe = foe_of(scene, before, me)
    duel, said = claims.take(scene, sheet, offer, duel, worth, call.words, foe)
    return retold(scene, revised(before, sheet.id, duel), before, said)


def retold(scene: Scene, attempt: Attempt, before: Attempt, how: str) -> Reply:
    attempt = tell(scene, replace(attempt, id=scene.table.new_id()), before)
    scene.lines.insert(1, how)
    for follow in _AFTER_A_CLAIM:
        follow(scene, attempt, before)
    return reply_to(scene, attempt)
