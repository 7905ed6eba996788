"""One hit on one victim: Invulnerability, Soak, and the claims on it."""

from functools import partial

from msgspec.structs import replace

from bot.dice.die import Faces, Outcome, Pool, Roll, Rolled
from bot.game.markup import bold
from bot.game.reader import Reader
from bot.game.records import Draft
from bot.myriad.attack import damage, saving, striking_home
from bot.myriad.attack.arms import conserve, glitch, used, wear_out
from bot.myriad.attack.run import Run, claim_options, order_for, unasked
from bot.myriad.attack.sides import DEFECT
from bot.myriad.attack.state import Ask, Blow, Window
from bot.myriad.attack.wounding import wound
from bot.myriad.catalogue.attack_powers import Absorb, Invulnerable, Weaken
from bot.myriad.catalogue.gear import Damage, Quirk, Tag
from bot.myriad.catalogue.origins import GiftLabel
from bot.myriad.catalogue.powers import Dice, Reroll, Rule
from bot.myriad.fight.barriers import BARRIER_INVULNERABILITY, sheltered_by
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import pay, spend_recalled
from bot.myriad.gifts.situation import active
from bot.myriad.odds.claims import Stakes, label
from bot.myriad.rolls.pool import resized_by_gifts
from bot.myriad.rolls.result import against_target, glitched, shown
from bot.myriad.sheet.belongings import with_item
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, SEALS, Sheet
from bot.myriad.terms import Role
from bot.myriad.variants.deadliness import old_news
from bot.myriad.vehicles.protection import hull

_WORTH_A_GIFT = 2
"""Characters that choose for themselves keep their gifts for damage of at least this."""


def step(run: Run) -> Ask | None:
    """Move the first blow on by one window, or say whose answer it needs."""
    victim = run.table.get(CAST.shelf, run.blow.victim)
    if victim is None or victim.gone:
        if victim and not run.blow.again:
            run.conclude(
                f"{bold(victim.name)} is already {'gone' if victim.inanimate else 'dead'}."
            )
        run.exchange.blows = tuple(b for b in run.exchange.blows if b.victim != run.blow.victim)
        return None
    if run.blow.window is Window.HIT:
        if ask := striking_home.ask(run):
            return ask
        arrive(run, run.scene.fresh(victim))
        return None
    return _claims(run, victim) if run.blow.window is Window.SOAKED else saving.step(run, victim)


def arrive(run: Run, victim: Sheet) -> None:
    _mark_lowest(run)
    run.blow = blow = replace(
        run.blow,
        effect=damage.as_felt(run.blow.effect, victim),
        passed=False,
        noted_from=len(run.exchange.working),
    )
    strips = blow.weapon and Quirk.STRIPS_OUTFIT in blow.weapon.quirks
    if strips and victim.worn and any(map(victim.wears, SEALS)):
        run.note(f"{victim.name}'s {victim.worn.name} is burned through")
        victim = run.scene.put(with_item(victim, replace(victim.worn, stripped=True)))
    if blow.effect.spares_airtight and damage.airtight(victim):
        wound(run, victim, [], felt=False)
        return
    if blow.effect.damage is None:
        wound(run, victim, [], felt=True)
        return
    if blow.weakened and blow.effect.damage + (0 if blow.effect.flat else blow.successes) < 1:
        run.note("With no damage left of its own, the attack fails")
        wound(run, victim, [], felt=False)
        return
    situation = damage.situation_of(run.table, blow)
    terms = damage.terms(blow, victim, situation)
    points = sum(number for number, _ in terms)
    innate = sum(power.points for _, power in active(victim, Invulnerable, situation))
    innate += BARRIER_INVULNERABILITY if sheltered_by(run.table, victim) and not blow.hazard else 0
    innate += hull(run.table, blow, victim).invulnerability
    invulnerability = innate + _invulnerability(run, victim) if points > 0 else 0
    weak = Damage.WEAK in blow.effect.kinds
    blow = replace(blow, points=points, invulnerability=invulnerability, weak=weak)
    blow = replace(blow, on_object=victim.inanimate, beyond=old_news(run.table, victim))
    terms += [(-damage.subtracted(blow), "Invulnerability")] if damage.subtracted(blow) else []
    kinds = "".join(f"{kind.label} " for kind in blow.effect.kinds if kind is not Damage.SLAYING)
    total = points - damage.subtracted(blow)
    worked = " + ".join(f"{number} {name}" for number, name in terms).replace("+ -", "− ")
    run.note(f"{kinds}Damage {bold(str(total))} to {victim.name}: {worked}")
    if total <= 0:
        wound(run, run.scene.fresh(victim), [], felt=False)
        return
    victim = run.scene.fresh(victim)
    cup, pool = run.scene.cup, damage.soak_pool(run.table, blow, victim)
    defective = victim.worn and victim.worn.defective and any(d.role == Role.ARMOR for d in pool)
    soak = cup.roll(pool * (2 if weak else 1))
    run.blow = replace(
        blow, soak=soak, penalty=cup.roll([DEFECT] if defective else []), window=Window.SOAKED
    )
    run.rolled = True


def _mark_lowest(run: Run) -> None:
    """Done once, when the first of an attack's blows arrives and all the defences are known."""
    tagged = [blow for blow in run.exchange.blows if blow.lowest and Tag.LOWEST in blow.effect.tags]
    if len(tagged) > 1:
        lowest = min(tagged, key=lambda blow: blow.defence)
        run.exchange.blows = tuple(
            replace(blow, lowest=blow is lowest) for blow in run.exchange.blows
        )


def outfit_dice(table: Draft, blow: Blow, victim: Sheet) -> Pool:
    dice = victim.worn.function_dice if victim.worn else ()
    return resized_by_gifts(victim, damage.situation_of(table, blow), dice)


def _invulnerability(run: Run, victim: Sheet) -> int:
    """An outfit's is checked against its Function dice, and heats it, each time that it is used."""
    item, outfit = victim.worn, victim.outfit
    if not (item and outfit and outfit.invulnerability):
        return victim.size
    if item.fault:
        run.note(f"{victim.name}'s {item.name} is {item.fault}")
        return victim.size
    if faces := run.scene.cup.roll(outfit_dice(run.table, run.blow, victim)):
        run.note(f"{victim.name}'s {item.name}: {shown(faces, 1)}")
    if glitched(faces):
        run.note(glitch(run.scene, victim, item, faces))
        return victim.size
    if outfit.cool_down:
        conserve(run.scene, run.scene.put(with_item(victim, used(item))), item.name)
        run.hear()
        worn = run.scene.fresh(victim).worn or item
        run.exchange.gear += (f"{victim.name}'s {item.name}: {worn.heat}",)
    return victim.size + outfit.invulnerability


def soak_line(blow: Blow) -> str:
    target = damage.soak_target(blow.penalty)
    result = against_target(blow.soak, target)
    against = f" vs {shown(blow.penalty, 3)}" if blow.penalty else ""
    took = "botch, +1" if result.outcome is Outcome.BOTCH else f"−{result.successes}"
    left = bold(str(damage.points_left(blow)))
    return f"Soak {took}, leaving {left}: {shown(blow.soak, target)}{against}"


def soak_record(run: Run, victim: Sheet) -> None:
    if run.rolled:
        target = damage.soak_target(run.blow.penalty)
        result = against_target(run.blow.soak, target)
        run.scene.rolls.append(Roll("soak", victim.name, run.blow.soak, *result, target))
        run.rolled = False


def offers_to(run: Run, sheet: Sheet) -> list[claims.Offer]:
    blow = run.blow
    if blow.window is Window.HIT:
        return striking_home.offers_to(run, sheet)
    if blow.window is not Window.SOAKED:
        return saving.offers_to(run, sheet)
    situation, solid = damage.situation_of(run.table, blow), sheet.follows(Rule.METAL_THROUGHOUT)
    return [
        offer
        for offer in claims.offers_of(sheet, situation, Weaken, Absorb, Dice, Reroll)
        if not (blow.weak and isinstance(offer.power, Weaken))
        and not (solid and GiftLabel.CYBERNETIC in sheet.gifts[offer.at].gift.labels)
    ]


def _worth(blow: Blow, victim: Sheet) -> claims.Worth:
    def worth(soak: Faces, penalty: Faces) -> tuple[int, int]:
        after = replace(blow, soak=soak, penalty=penalty)
        return -damage.gravity(after, victim), -damage.points_left(after)

    return worth


def _could_matter(run: Run, victim: Sheet, offer: claims.Offer) -> bool:
    blow = run.blow
    if isinstance(offer.power, Absorb):
        # One point may not matter where two from different gifts would.
        absorbs = [each.power for each in offers_to(run, victim)]
        points = sum(power.points for power in absorbs if isinstance(power, Absorb))
        hope = replace(blow, absorbed=blow.absorbed + points)
    elif isinstance(offer.power, Weaken):
        again = tuple(Rolled(die, die.sides) for die in damage.soak_pool(run.table, blow, victim))
        hope = replace(blow, weak=True, soak=blow.soak + again)
    else:
        return claims.could_matter(victim, offer, blow.duel, _worth(blow, victim))
    return damage.gravity(hope, victim) < damage.gravity(blow, victim)


def _with_odds(run: Run, victim: Sheet, offers: list[claims.Offer]) -> list[tuple[str, str]]:
    blow = run.blow
    stakes = Stakes(blow.duel, _worth(blow, victim), damage.soak_target(blow.penalty))
    return claim_options(offers, [label(run.table, victim, each, stakes) for each in offers])


def _claims(run: Run, victim: Sheet) -> Ask | None:
    blow, order = run.blow, order_for(run.table, victim, Window.SOAKED)
    offers = [] if blow.passed else offers_to(run, victim)
    useful = [offer for offer in offers if _could_matter(run, victim, offer)]
    if useful and order is Order.ALWAYS and damage.gravity(blow, victim) < _WORTH_A_GIFT:
        order = Order.NEVER
    if chosen := unasked(victim, useful, order):
        claim(run, victim, chosen)
        return None
    if useful and order is Order.ASK:
        results = damage.wounds(blow, damage.points_left(blow))
        question = f"{damage.threatened(victim, results)}. Claim?"
        odds = partial(_with_odds, run, victim, useful)
        return Ask(victim.id, question, claim_options(useful), odds)
    if blow.soak or not blow.on_object:
        run.note(soak_line(blow))
        soak_record(run, victim)
    spend_recalled(run.scene, victim.id, blow.soak)
    if victim.worn and (note := wear_out(run.scene, victim, victim.worn.name, blow.penalty)):
        run.note(note)
    run.blow = replace(blow, window=Window.SAVE, passed=False)
    return None


def claim(run: Run, victim: Sheet, offer: claims.Offer, words: Reader | None = None) -> None:
    if run.blow.window is not Window.SOAKED:
        (striking_home if run.blow.window is Window.HIT else saving).claim(run, victim, offer)
        return
    blow, power, said = run.blow, offer.power, f"{bold(victim.name)} claims {offer.name}"
    if isinstance(power, Dice | Reroll):
        duel, said = claims.take(run.scene, victim, offer, blow.duel, _worth(blow, victim), words)
        run.blow = replace(blow, soak=duel.mine, penalty=duel.theirs, lucky=duel.lucky)
    else:
        run.scene.put(pay(victim, offer.at, power))
    if isinstance(power, Weaken):
        again = run.scene.cup.roll(damage.soak_pool(run.table, blow, victim))
        run.blow = replace(blow, weak=True, soak=blow.soak + again)
        twice = damage.subtracted(blow)
        said += f": Weak, so Soak is rolled again{f' and {twice} more is stopped' if twice else ''}"
    elif isinstance(power, Absorb):
        run.blow = replace(blow, absorbed=blow.absorbed + power.points)
        said += f": −{power.points}"
    run.rolled = run.rolled or run.blow.soak != blow.soak
    run.note(said)
