"""Before the defence: somebody steps in and becomes the target, or the target braces."""

from msgspec.structs import replace

from bot.game.markup import bold
from bot.game.records import Draft
from bot.myriad.attack import bracing
from bot.myriad.attack.run import Run, claim_options, order_for, unasked
from bot.myriad.attack.state import Ask, Clash, Side, Window
from bot.myriad.catalogue.attack_powers import Brace, Intercept
from bot.myriad.fight.state import COMBATANTS, distance, swap_places
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.situation import Situation
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Range


def guardians(table: Draft, clash: Clash) -> list[tuple[Sheet, claims.Offer]]:
    target = table.get(COMBATANTS, clash.defender.character)
    excluded = (clash.attacker.character, clash.defender.character, *clash.declined)
    return [
        (ally, offer)
        for ally in CAST.all(table)
        if ally.powers(Intercept) and not ally.helpless and ally.id not in excluded
        if target and (own := table.get(COMBATANTS, ally.id)) and own.side == target.side
        if distance(table, ally.id, clash.defender.character) <= Range.NEAR
        for offer in claims.offers_of(ally, Situation(Purpose.DODGE), Intercept)
    ]


def offers_to(run: Run, sheet: Sheet) -> list[claims.Offer]:
    if sheet.id == run.clash.defender.character:
        return bracing.offers(run.table, run.clash)
    return [offer for ally, offer in guardians(run.table, run.clash) if ally.id == sheet.id]


def intercept(run: Run) -> Ask | None:
    for ally, offer in guardians(run.table, run.clash):
        order = order_for(run.table, ally, Window.INTERCEPT)
        if unasked(ally, [offer], order):
            step_in(run, ally, offer)
            return None
        if order is Order.ASK:
            question = f"{ally.name}, step in for {run.clash.defender.name}?"
            return Ask(ally.id, question, claim_options([offer]))
    target = run.scene.sheet(run.clash.defender.character)
    if target.id not in run.clash.declined and (offers := bracing.offers(run.table, run.clash)):
        order = order_for(run.table, target, Window.INTERCEPT)
        if chosen := unasked(target, offers, order):
            step_in(run, target, chosen)
            return None
        if order is Order.ASK:
            return Ask(target.id, f"{target.name} is attacked. Claim?", claim_options(offers))
    run.clash = replace(run.clash, window=Window.DEFEND)
    return None


def step_in(run: Run, ally: Sheet, offer: claims.Offer) -> None:
    """The ally becomes the target, and is attacked only once if a Blast had caught them too."""
    clash, exchange = run.clash, run.exchange
    if isinstance(offer.power, Brace):
        run.note(bracing.brace(run.scene, clash, ally, offer, offer.power))
        return
    run.scene.put(pay(ally, offer.at, offer.power))
    swap_places(run.table, ally.id, clash.defender.character)
    run.note(f"{bold(ally.name)} claims {offer.name}, and takes {clash.defender.name}'s place")
    instead = replace(clash, defender=Side(ally.id, ally.name), window=Window.DEFEND, aimed=False)
    exchange.struck += (clash.defender.character,)
    exchange.clashes = (
        *([] if ally.id in exchange.struck else [instead]),
        *(each for each in exchange.clashes[1:] if each.defender.character != ally.id),
    )
