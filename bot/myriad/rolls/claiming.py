"""A claim on a character's latest test or contest. It holds nothing up."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import owned_names
from bot.myriad.rolls.attempt import LATEST, foe_of, mark, reply_to, revised, seen_by, tell
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet


def is_about_a_roll(call: Call) -> bool:
    return call.about.startswith("roll")


def take_offer(call: Call, sheet: Sheet, offers: Sequence[claims.Offer]) -> claims.Offer:
    words = call.words
    if not words and len(offers) == 1:
        return offers[0]
    with from_the_sheet(sheet):
        if offer := words.maybe(Names((offer.name, offer) for offer in offers)):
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
    attempt = tell(scene, replace(revised(before, sheet.id, duel), id=call.table.new_id()), before)
    scene.lines.insert(1, said)
    return reply_to(scene, attempt)
