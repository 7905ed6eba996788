"""One attack against one defence: who steps in, the defence, the roll, and the claims on it."""

from msgspec.structs import replace

from bot.game.markup import bold, listed, typed
from bot.game.reader import Reader
from bot.game.records import Draft
from bot.myriad.attack import defences, scoring
from bot.myriad.attack.aftermath import settle
from bot.myriad.attack.arms import fault, glitch
from bot.myriad.attack.pools import (
    attack_pool,
    countering,
    defence_pool,
    dodging,
    range_of,
    roles_of,
)
from bot.myriad.attack.run import Run, order_for
from bot.myriad.attack.state import Ask, Clash, Side, Window
from bot.myriad.catalogue.powers import Intercept
from bot.myriad.fight.conditions import cure
from bot.myriad.fight.state import COMBATANTS, distance, swap_places
from bot.myriad.fight.turns import immobile
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.pool import usual, with_arm
from bot.myriad.rolls.result import glitched, throw
from bot.myriad.sheet.sheet import CAST, Order, Sheet
from bot.myriad.terms import Purpose, Range, Status

_MOST_COUNTERS_SHOWN = 4


def step(run: Run) -> Ask | None:
    """Move the first clash on by one window, or say whose answer it needs."""
    if reason := why_moot(run.table, run.clash):
        moot_for_all = not run.clash.attacker.fixed and _attack_is_moot(run.table, run.clash)
        run.conclude(f"{bold('No attack')} on {run.clash.defender.name}: {reason}.")
        run.exchange.clashes = () if moot_for_all else run.exchange.clashes[1:]
        return None
    if run.clash.window is Window.INTERCEPT:
        return _intercept(run)
    return _defend(run) if run.clash.window is Window.DEFEND else _claims(run)


def why_moot(table: Draft, clash: Clash) -> str:
    """What has overtaken a clash, if anything. Dice that are rolled stand for the living."""
    defender = table.get(CAST.shelf, clash.defender.character)
    if defender is None or table.get(COMBATANTS, defender.id) is None:
        return "they have left the fight"
    return "they are already dead" if defender.gone else _attack_is_moot(table, clash)


def _attack_is_moot(table: Draft, clash: Clash) -> str:
    side = clash.attacker
    if side.fixed and clash.dodge_only:
        return ""
    attacker = table.get(CAST.shelf, side.character)
    if attacker is None or table.get(COMBATANTS, side.character) is None:
        return f"{side.name} has left the fight"
    if side.fixed or clash.window is Window.ROLLED:
        return ""
    if attacker.helpless:
        return f"{side.name} is helpless now"
    return _failing(table, side, clash.defender)


def _failing(table: Draft, side: Side, other: Side) -> str:
    """Why a side's weapon cannot fire now."""
    sheet = CAST.get(table, side.character)
    arm = sheet.arm(side.arm)
    if arm is None or (side.grenade and not side.paid and not sheet.item(side.grenade)):
        return f"{side.name} no longer has {side.grenade or side.arm}"
    if side.allowed:
        return ""
    if side.paid:
        state = "is broken" if arm.item and arm.item.broken else ""
    else:
        state = fault(table, sheet, arm, other.character)
    return f"{side.name}'s {side.arm} {state}" if state else ""


def guardians(table: Draft, clash: Clash) -> list[tuple[Sheet, claims.Offer]]:
    target = table.get(COMBATANTS, clash.defender.character)
    excluded = (clash.attacker.character, clash.defender.character, *clash.declined)
    allies = [
        CAST.get(table, each.id)
        for each in table.all(COMBATANTS)
        if target and each.side == target.side and each.id not in excluded
    ]
    return [
        (ally, offer)
        for ally in allies
        if ally.powers(Intercept) and not ally.helpless
        if distance(table, ally.id, clash.defender.character) <= Range.NEAR
        for offer in claims.offers_of(ally, Situation(Purpose.DODGE), Intercept)
    ]


def _intercept(run: Run) -> Ask | None:
    for ally, offer in guardians(run.table, run.clash):
        order = order_for(run.table, ally, Window.INTERCEPT)
        if order is Order.ASK:
            question = f"step in for {run.clash.defender.name}?"
            return Ask(ally.id, question, claim_options([offer]))
        if order is Order.ALWAYS:
            step_in(run, ally, offer)
            return None
    run.clash = replace(run.clash, window=Window.DEFEND)
    return None


def step_in(run: Run, ally: Sheet, offer: claims.Offer) -> None:
    """The ally becomes the target, and is attacked only once if a Blast had caught them too."""
    clash, exchange = run.clash, run.exchange
    run.scene.put(pay(ally, offer.at, offer.power))
    swap_places(run.table, ally.id, clash.defender.character)
    run.note(f"{bold(ally.name)} claims {offer.name}, and takes {clash.defender.name}'s place")
    exchange.clashes = (
        replace(clash, defender=Side(ally.id, ally.name), window=Window.DEFEND, aimed=False),
        *(each for each in exchange.clashes[1:] if each.defender.character != ally.id),
    )


def _defend(run: Run) -> Ask | None:
    clash = run.clash
    defender = run.scene.sheet(clash.defender.character)
    options = defences.legal(run.table, clash)
    order = order_for(run.table, defender, Window.DEFEND)
    if len(options) > 1 and order is Order.ASK:
        buttons = [
            (f"Counter: {arm.name}", f"counter {typed(arm.name)}") if arm else ("Dodge", "dodge")
            for arm in options[: _MOST_COUNTERS_SHOWN + 1]
        ]
        return Ask(
            defender.id, "dodge or counter?" if None in options else "counter with what?", buttons
        )
    defend(run, defences.by_order(run.table, clash, options, order))
    return None


def defend(run: Run, defence: defences.Defence) -> None:
    """Both sides roll."""
    table, clash = run.table, run.clash
    attacker, sheet = clash.attacker, run.scene.sheet(clash.defender.character)
    if defence is None and attacker.effect and attacker.effect.escapes:
        cure(run.scene, run.scene.sheet(attacker.character), [Status.GRAPPLED])
        run.conclude(f"{bold(attacker.name)} breaks free: {sheet.name} lets go.")
        run.exchange.clashes = run.exchange.clashes[1:]
        return
    if defence:
        clash = replace(clash, defender=countering(clash.defender, sheet, defence))
    else:
        passive = sheet.helpless or immobile(sheet)
        clash = replace(clash, defender=replace(clash.defender, passive=passive))
    pool = attack_pool(table, clash)
    faces = attacker.faces + throw(run.scene.cup, pool, favor=attacker.favor and not attacker.fixed)
    attacker = replace(attacker, faces=faces)
    defender = _rolled_defence(run, clash.defender, attacker)
    run.clash = replace(clash, attacker=attacker, defender=defender, window=Window.ROLLED)


def _rolled_defence(run: Run, side: Side, against: Side) -> Side:
    roles = roles_of(tuple(rolled.die for rolled in against.faces))
    pool = defence_pool(run.table, side, against, roles, range_of(run.table, run.clash))
    run.rolled = True
    return side if side.fixed else replace(side, faces=throw(run.scene.cup, pool, favor=side.favor))


def offers_to(run: Run, side: Side) -> list[claims.Offer]:
    if side.fixed or side.passive:
        return []
    sheet = run.scene.sheet(side.character)
    arm = sheet.arm(side.arm)
    purpose = Purpose.ATTACK if side is run.clash.attacker else Purpose.COUNTER
    return claims.on_dice(sheet, with_arm(purpose, arm) if arm else usual(Purpose.DODGE))


def sides_for(clash: Clash, character: int) -> tuple[Side, Side]:
    """Somebody who is caught in their own Blast is the defender."""
    if clash.defender.character == character:
        return clash.defender, clash.attacker
    return clash.attacker, clash.defender


def _claims(run: Run) -> Ask | None:
    """Offer claims to whoever is losing, until they pass."""
    clash = run.clash
    pairs = [(clash.attacker, clash.defender), (clash.defender, clash.attacker)]
    # A Glitch may yet turn into a dodge, so nobody else has a roll to claim against.
    for side, other in [pair for pair in pairs if glitched(pair[0].faces)] or pairs:
        if side.passed or not (offers := offers_to(run, side)):
            continue
        sheet, duel = (
            run.scene.sheet(side.character),
            claims.Duel(side.faces, other.faces, side.lucky),
        )
        order, worth = order_for(run.table, sheet, Window.ROLLED), scoring.worth_to(side, other)
        useful = [offer for offer in offers if claims.could_matter(sheet, offer, duel, worth)]
        if useful and order is Order.ASK:
            losing = "is about to be hit" if scoring.hit_by(other, side) else "is about to miss"
            return Ask(sheet.id, f"{sheet.name} {losing}. Claim?", claim_options(useful))
        if useful and order is Order.ALWAYS:
            claim(run, sheet, useful[0])
            return None
    if not _fall_back(run):
        settle(run)
    return None


def claim_options(offers: list[claims.Offer]) -> list[tuple[str, str]]:
    return [*((offer.name, f"claim {typed(offer.name)}") for offer in offers), ("Pass", "pass")]


def claim(run: Run, sheet: Sheet, offer: claims.Offer, words: Reader | None = None) -> None:
    side, other = sides_for(run.clash, sheet.id)
    duel = claims.Duel(side.faces, other.faces, side.lucky)
    duel, said = claims.take(run.scene, sheet, offer, duel, scoring.worth_to(side, other), words)
    run.note(said)
    run.rolled = True
    _put(run, side, replace(side, faces=duel.mine, lucky=duel.lucky))
    _put(run, other, replace(other, faces=duel.theirs, passed=False))


def decline(run: Run, character: int) -> None:
    if run.clash.window is Window.INTERCEPT:
        run.clash = replace(run.clash, declined=(*run.clash.declined, character))
    else:
        side, _ = sides_for(run.clash, character)
        _put(run, side, replace(side, passed=True))


def _put(run: Run, old: Side, new: Side) -> None:
    attacks = old is run.clash.attacker
    run.clash = replace(run.clash, attacker=new) if attacks else replace(run.clash, defender=new)


def _fall_back(run: Run) -> bool:
    """A weapon that fails is replaced by a dodge, and then there is more to claim."""
    clash, failed = run.clash, []
    for side, other in ((clash.attacker, clash.defender), (clash.defender, clash.attacker)):
        if side.effect and not side.fixed and (reason := _misfire(run, side, other)):
            failed.append((side, other, reason))
    if not failed:
        return False
    run.note(*scoring.lines(clash), *(reason for _, _, reason in failed))
    run.scene.rolls += scoring.records(clash) if run.rolled else []
    if failed[0][0] is clash.attacker:
        run.exchange.clashes = run.exchange.clashes[:1]
    side, other, _ = failed[0]
    if len(failed) == 2 or other.effect is None:
        run.conclude(
            f"{listed([bold(each[0].name) for each in failed])} cannot strike, and nobody is hit."
        )
        run.exchange.clashes, run.rolled = run.exchange.clashes[1:], False
        return True
    passive = run.scene.sheet(side.character).helpless
    _put(run, side, _rolled_defence(run, replace(dodging(side), passive=passive), other))
    _put(run, other, replace(other, passed=False))
    return True


def _misfire(run: Run, side: Side, other: Side) -> str:
    if reason := _failing(run.table, side, other):
        return reason
    sheet = run.scene.sheet(side.character)
    item = sheet.item(side.arm)
    return (
        glitch(run.scene, sheet, item)
        if item and item.gear.function and glitched(side.faces)
        else ""
    )
