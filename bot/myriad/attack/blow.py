"""One hit on one victim: Invulnerability, Soak, the claims on it, and a save."""

from msgspec.structs import replace

from bot.dice.die import Faces, Outcome, Roll, Rolled
from bot.game.markup import bold, listed
from bot.game.reader import Reader
from bot.myriad.attack import damage
from bot.myriad.attack.arms import glitch, used, wear_out
from bot.myriad.attack.pools import DEFECT
from bot.myriad.attack.run import Run, claim_options, order_for
from bot.myriad.attack.state import Ask, Blow, Window
from bot.myriad.attack.wounding import wound
from bot.myriad.catalogue.attack_powers import Absorb, Save, Weaken
from bot.myriad.catalogue.gear import Damage, Tag
from bot.myriad.catalogue.powers import Dice, Reroll
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import pay
from bot.myriad.rolls.pool import usual
from bot.myriad.rolls.result import against_target, glitched, shown
from bot.myriad.sheet.belongings import with_item
from bot.myriad.sheet.sheet import CAST, Order, Sheet
from bot.myriad.terms import Purpose, Role, Status

_WORTH_A_GIFT = 2
"""Characters that choose for themselves keep their gifts for damage of at least this."""


def step(run: Run) -> Ask | None:
    """Move the first blow on by one window, or say whose answer it needs."""
    victim = run.table.get(CAST.shelf, run.blow.victim)
    if victim is None or victim.gone:
        if victim:
            run.conclude(f"{bold(victim.name)} is already dead.")
        run.exchange.blows = run.exchange.blows[1:]
        return None
    if run.blow.window is Window.HIT:
        _arrive(run, victim)
        return None
    return _claims(run, victim) if run.blow.window is Window.SOAKED else _save(run, victim)


def _arrive(run: Run, victim: Sheet) -> None:
    _mark_lowest(run)
    blow = run.blow
    if blow.effect.spares_airtight and damage.airtight(victim):
        wound(run, victim, [], felt=False)
        return
    if blow.effect.damage is None:
        wound(run, victim, [], felt=True)
        return
    terms = damage.terms(blow, victim)
    points = sum(number for number, _ in terms)
    invulnerability = _invulnerability(run, victim) if points > 0 else 0
    weak = Damage.WEAK in blow.effect.kinds
    blow = replace(blow, points=points, invulnerability=invulnerability, weak=weak)
    terms += [(-damage.subtracted(blow), "Invulnerability")] if damage.subtracted(blow) else []
    kinds = "".join(f"{kind.label} " for kind in blow.effect.kinds if kind is not Damage.SLAYING)
    total = points - damage.subtracted(blow)
    worked = " + ".join(f"{number} {name}" for number, name in terms).replace("+ -", "− ")
    run.note(f"{kinds}Damage {bold(str(total))} to {victim.name}: {worked}")
    if total <= 0:
        wound(run, run.scene.fresh(victim), [], felt=False)
        return
    victim = run.scene.fresh(victim)
    cup, pool = run.scene.cup, damage.soak_pool(blow, victim)
    defective = victim.worn and victim.worn.defective and any(d.role == Role.ARMOR for d in pool)
    soak = cup.roll(pool * (2 if weak else 1))
    run.blow = replace(
        blow, soak=soak, penalty=cup.roll([DEFECT] if defective else []), window=Window.SOAKED
    )
    run.rolled = True


def _mark_lowest(run: Run) -> None:
    """Done once, when the first of an attack's blows arrives and all the defences are known."""
    tagged = [blow for blow in run.exchange.blows if Tag.LOWEST in blow.effect.tags and blow.lowest]
    if len(tagged) > 1:
        lowest = min(tagged, key=lambda blow: blow.defence)
        run.exchange.blows = tuple(
            replace(blow, lowest=blow is lowest) for blow in run.exchange.blows
        )


def _invulnerability(run: Run, victim: Sheet) -> int:
    """An outfit's is checked against its Function dice, and heats it, each time that it is used."""
    item, outfit = victim.worn, victim.outfit
    if not (item and outfit and outfit.invulnerability):
        return victim.size
    if item.fault:
        run.note(f"{victim.name}'s {item.name} is {item.fault}")
        return victim.size
    if faces := run.scene.cup.roll(item.function_dice):
        run.note(f"{victim.name}'s {item.name}: {shown(faces, 1)}")
    if glitched(faces):
        run.note(glitch(run.scene, victim, item))
        return victim.size
    if outfit.cool_down:
        run.scene.put(with_item(victim, used(item)))
        run.exchange.gear += (f"{victim.name}'s {item.name}: {used(item).heat}",)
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


def offers_to(run: Run, victim: Sheet) -> list[claims.Offer]:
    blow = run.blow
    if blow.window is Window.SAVE:
        return (
            [] if blow.hazard or blow.saved else claims.offers_of(victim, usual(Purpose.SOAK), Save)
        )
    offers = claims.offers_of(victim, usual(Purpose.SOAK), Weaken, Absorb, Dice, Reroll)
    return [offer for offer in offers if not (blow.weak and isinstance(offer.power, Weaken))]


def _worth(blow: Blow, victim: Sheet) -> claims.Worth:
    def worth(soak: Faces, penalty: Faces) -> tuple[int, int]:
        after = replace(blow, soak=soak, penalty=penalty)
        return -damage.gravity(after, victim), -damage.points_left(after)

    return worth


def _could_matter(blow: Blow, victim: Sheet, offer: claims.Offer) -> bool:
    if isinstance(offer.power, Absorb):
        hope = replace(blow, absorbed=blow.absorbed + offer.power.points)
    elif isinstance(offer.power, Weaken):
        again = tuple(Rolled(die, die.sides) for die in damage.soak_pool(blow, victim))
        hope = replace(blow, weak=True, soak=blow.soak + again)
    else:
        duel = claims.Duel(blow.soak, blow.penalty, blow.lucky)
        return claims.could_matter(victim, offer, duel, _worth(blow, victim))
    return damage.gravity(hope, victim) < damage.gravity(blow, victim)


def _claims(run: Run, victim: Sheet) -> Ask | None:
    blow, order = run.blow, order_for(run.table, victim, Window.SOAKED)
    offers = [] if blow.passed or order is Order.NEVER else offers_to(run, victim)
    useful = [offer for offer in offers if _could_matter(blow, victim, offer)]
    if useful and order is Order.ASK:
        return Ask(victim.id, f"{_threatened(blow, victim)}. Claim?", claim_options(useful))
    if useful and damage.gravity(blow, victim) >= _WORTH_A_GIFT:
        claim(run, victim, useful[0])
        return None
    run.note(soak_line(blow))
    soak_record(run, victim)
    if victim.worn and (note := wear_out(run.scene, victim, victim.worn.name, blow.penalty)):
        run.note(note)
    run.blow = replace(blow, window=Window.SAVE, passed=False)
    return None


def _threatened(blow: Blow, victim: Sheet) -> str:
    results = damage.wounds(blow, damage.points_left(blow))
    new = [status.label for status in results if status not in victim.statuses]
    return f"{victim.name} is about to be {listed(new)}"


def _save(run: Run, victim: Sheet) -> Ask | None:
    blow = run.blow
    results = damage.wounds(blow, damage.points_left(blow))
    spared = set(results) - set(damage.saved(results)) - victim.statuses
    offers = offers_to(run, victim) if spared and not blow.passed else []
    if offers:
        mortal = not damage.MORTAL.isdisjoint(results)
        order = order_for(run.table, victim, Window.SAVE if mortal else Window.SOAKED)
        if order is Order.ASK:
            return Ask(victim.id, f"{_threatened(blow, victim)}. Save?", claim_options(offers))
        if order is Order.ALWAYS:
            claim(run, victim, offers[0])
            return None
    reels = [] if blow.hazard else [Status.REELING]
    wound(run, victim, [*reels, *(damage.saved(results) if blow.saved else results)], felt=True)
    return None


def is_mortal(blow: Blow) -> bool:
    return not damage.MORTAL.isdisjoint(damage.wounds(blow, damage.points_left(blow)))


def claim(run: Run, victim: Sheet, offer: claims.Offer, words: Reader | None = None) -> None:
    blow, power, said = run.blow, offer.power, f"{bold(victim.name)} claims {offer.name}"
    if isinstance(power, Dice | Reroll):
        duel = claims.Duel(blow.soak, blow.penalty, blow.lucky)
        duel, said = claims.take(run.scene, victim, offer, duel, _worth(blow, victim), words)
        run.blow = replace(blow, soak=duel.mine, penalty=duel.theirs, lucky=duel.lucky)
    else:
        run.scene.put(pay(victim, offer.at, power))
    if isinstance(power, Weaken):
        again = run.scene.cup.roll(damage.soak_pool(blow, victim))
        run.blow = replace(blow, weak=True, soak=blow.soak + again)
        twice = damage.subtracted(blow)
        said += f": Weak, so Soak is rolled again{f' and {twice} more is stopped' if twice else ''}"
    elif isinstance(power, Absorb):
        run.blow = replace(blow, absorbed=blow.absorbed + power.points)
        said += f": −{power.points}"
    elif isinstance(power, Save):
        run.blow = replace(blow, saved=True)
    run.rolled = run.rolled or run.blow.soak != blow.soak
    run.note(said)
