"""One attack against one defence: who steps in, the defence, the roll, and the claims on it."""

from msgspec.structs import replace

from bot.game.markup import bold, listed, typed
from bot.game.reader import Reader
from bot.myriad.attack import defences, scoring
from bot.myriad.attack.aftermath import settle
from bot.myriad.attack.arms import glitch
from bot.myriad.attack.intercepting import intercept
from bot.myriad.attack.overtaking import attack_is_moot, failing, why_moot
from bot.myriad.attack.pools import (
    attack_pool,
    countering,
    defence_pool,
    dodging,
    range_of,
    roles_of,
)
from bot.myriad.attack.run import Run, claim_options, order_for
from bot.myriad.attack.state import Ask, Clash, Side, Window
from bot.myriad.fight.conditions import cure
from bot.myriad.fight.turns import immobile
from bot.myriad.gifts import claims
from bot.myriad.rolls.pool import usual, with_arm
from bot.myriad.rolls.result import glitched, throw
from bot.myriad.sheet.sheet import Order, Sheet
from bot.myriad.terms import Purpose, Status

_MOST_COUNTERS_SHOWN = 4


def step(run: Run) -> Ask | None:
    """Move the first clash on by one window, or say whose answer it needs."""
    if reason := why_moot(run.table, run.clash):
        moot_for_all = not run.clash.attacker.fixed and attack_is_moot(run.table, run.clash)
        run.conclude(f"{bold('No attack')} on {run.clash.defender.name}: {reason}.")
        run.exchange.clashes = () if moot_for_all else run.exchange.clashes[1:]
        return None
    if run.clash.window is Window.INTERCEPT:
        return intercept(run)
    return _defend(run) if run.clash.window is Window.DEFEND else _claims(run)


def _defend(run: Run) -> Ask | None:
    clash = run.clash
    defender = run.scene.sheet(clash.defender.character)
    options = defences.legal(run.table, clash)
    order = order_for(run.table, defender, Window.DEFEND)
    if clash.asked and options in ([], [None]):
        run.note(f"{defender.name} can no longer counter")
    if len(options) > 1 and order is Order.ASK:
        run.clash = replace(clash, asked=True)
        buttons = [
            (f"Counter: {arm.name}", f"counter {typed(arm.name)}") if arm else ("Dodge", "dodge")
            for arm in options[: _MOST_COUNTERS_SHOWN + 1]
        ]
        choice = "dodge or counter?" if None in options else "counter with what?"
        return Ask(defender.id, f"{defender.name}, {choice}", buttons)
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
    if side.fixed or side.passive or (sheet := run.scene.sheet(side.character)).helpless:
        return []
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
    lucky = other.lucky if other.lucky and other.lucky.own else None
    _put(run, other, replace(other, passed=False, lucky=lucky))
    return True


def _misfire(run: Run, side: Side, other: Side) -> str:
    if reason := failing(run.table, side, other):
        return reason
    sheet = run.scene.sheet(side.character)
    item = sheet.item(side.arm)
    return (
        glitch(run.scene, sheet, item)
        if item and item.gear.function and glitched(side.faces)
        else ""
    )
