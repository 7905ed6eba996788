"""The window between a hit and its Soak, in which whoever struck can make it worse."""

from msgspec.structs import replace

from bot.game.markup import bold
from bot.myriad.attack import damage
from bot.myriad.attack.run import Run, claim_options, order_for, unasked
from bot.myriad.attack.state import Ask, Window
from bot.myriad.catalogue.attack_powers import Modify
from bot.myriad.catalogue.modifying import changed_effect
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import pay
from bot.myriad.rolls.pool import insider_dice
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet


def offers_to(run: Run, source: Sheet) -> list[claims.Offer]:
    blow = run.blow
    if blow.hazard or blow.effect.damage is None or not source.powers(Modify):
        return []
    situation = damage.as_dealt(blow, run.scene.sheet(blow.victim))
    offers = claims.offers_of(source, situation, Modify)
    return [offer for offer in offers if source.gifts[offer.at].id not in blow.declared]


def ask(run: Run) -> Ask | None:
    """Take any claims that need no answer, and then ask about the rest."""
    while not run.blow.passed and (source := run.table.get(CAST.shelf, run.blow.source)):
        offers, order = offers_to(run, source), order_for(run.table, source, Window.HIT)
        if chosen := unasked(source, offers, order):
            claim(run, source, chosen)
        elif offers and order is Order.ASK and not source.gone:
            return Ask(
                source.id, f"{source.name} has hit. Claim more damage?", claim_options(offers)
            )
        else:
            break
    return None


def claim(run: Run, source: Sheet, offer: claims.Offer) -> None:
    blow, owned = run.blow, source.gifts[offer.at]
    assert isinstance(offer.power, Modify)
    run.scene.put(pay(source, offer.at, offer.power))
    run.blow = replace(
        blow,
        effect=changed_effect(blow.effect, offer.power.change),
        declared=blow.declared | {owned.id},
        extra_soak=(*blow.extra_soak, *insider_dice(run.scene.sheet(blow.victim), [owned.gift])),
    )
    run.note(f"{bold(source.name)} claims {offer.name}")
