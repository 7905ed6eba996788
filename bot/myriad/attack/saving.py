"""The last window of a blow: gifts that edit its results."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.markup import bold
from bot.myriad.attack import damage
from bot.myriad.attack.arms import BROKEN_DOWN, WORN_OUT
from bot.myriad.attack.run import Run, claim_options, order_for, unasked
from bot.myriad.attack.state import Ask, Blow, Window
from bot.myriad.attack.wounding import wound
from bot.myriad.catalogue.attack_powers import Save, Toll
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.conditions import cure
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import pay
from bot.myriad.sheet.belongings import with_item
from bot.myriad.sheet.items import Where
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import AFRAID, Status


def _edited(results: Sequence[Status], save: Save) -> list[Status]:
    """A save that turns one result into another does nothing more."""
    if any(status in save.turns for status in results):
        return [new for status in results for new in save.turns.get(status, (status,))]
    return [status for status in results if status not in save.cancels]


def results_of(blow: Blow) -> list[Status]:
    results = damage.wounds(blow, damage.points_left(blow))
    for save in blow.saves:
        results = _edited(results, save)
    return results


def is_mortal(blow: Blow) -> bool:
    return not damage.MORTAL.isdisjoint(results_of(blow))


def offers_to(run: Run, victim: Sheet) -> list[claims.Offer]:
    """Those that would spare the victim something, the ones that take no toll first.

    Mere fright is worth a save only to somebody who has left a standing order for that gift.
    """
    blow, results = run.blow, results_of(run.blow)
    useful = [
        (save.toll is not None, offer)
        for offer in claims.offers_of(victim, damage.situation_of(run.table, blow), Save)
        if isinstance(save := offer.power, Save) and (save.hazards or not blow.hazard)
        if save.toll is not Toll.WEAPON or victim.item(blow.lost_with)
        if set(results) - set(_edited(results, save)) - victim.statuses - AFRAID
        or (victim.gifts[offer.at].order and save.cancels & AFRAID & {*results, *victim.statuses})
    ]
    return [offer for _, offer in sorted(useful, key=lambda each: each[0])]


def step(run: Run, victim: Sheet) -> Ask | None:
    blow = run.blow
    if offers := [] if blow.passed else offers_to(run, victim):
        order = order_for(run.table, victim, Window.SAVE if is_mortal(blow) else Window.SOAKED)
        if chosen := unasked(victim, offers, order):
            claim(run, victim, chosen)
            return None
        if order is Order.ASK:
            question = f"{damage.threatened(victim, results_of(blow))}. Save?"
            return Ask(victim.id, question, claim_options(offers))
    results = results_of(blow)
    unmoved = victim.follows(Rule.REELS_ONLY_IF_WOUNDED) and victim.statuses.issuperset(
        set(results).intersection(damage.LADDER)
    )
    wound(run, victim, results if blow.hazard or unmoved else [Status.REELING, *results], felt=True)
    return None


def claim(run: Run, victim: Sheet, offer: claims.Offer) -> None:
    save, results = offer.power, results_of(run.blow)
    assert isinstance(save, Save)
    victim = cure(run.scene, run.scene.put(pay(victim, offer.at, save)), save.cancels & AFRAID)
    said, item = f"{bold(victim.name)} claims {offer.name}", None
    if save.toll is Toll.OUTFIT and victim.worn:
        item = replace(victim.worn, quality=WORN_OUT)
        said += f": {item.name} is in shreds"
    elif save.toll is Toll.WEAPON and (weapon := victim.item(run.blow.lost_with)):
        item, fate = replace(weapon, where=Where.THROWN, mount=""), "flies away"
        if Status.DEAD in results:
            item, fate = replace(item, quality=BROKEN_DOWN), "flies away, broken"
        if Status.OVERKILLED in results:
            item, fate = replace(item, count=0), "is destroyed"
        said += f": {weapon.name} {fate}"
    if item:
        run.scene.put(with_item(victim, item))
    run.blow = replace(run.blow, saves=(*run.blow.saves, save))
    run.note(said)
