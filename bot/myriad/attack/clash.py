"""One attack against one defence: who steps in, the defence, the roll, and the claims on it."""

from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from bot.dice.die import best
from bot.game.markup import bold, listed
from bot.game.reader import Reader
from bot.myriad.attack import defences, scoring, second_chances
from bot.myriad.attack.aftermath import reel, settle
from bot.myriad.attack.arms import glitch
from bot.myriad.attack.intercepting import intercept
from bot.myriad.attack.overtaking import attack_is_moot, failing, why_moot
from bot.myriad.attack.pools import attack_pool, defence_pool, situation_of
from bot.myriad.attack.replaying import afresh
from bot.myriad.attack.run import Run, claim_options, order_for, unasked
from bot.myriad.attack.state import Ask, Clash, Side, Window
from bot.myriad.attack.throwing import defend, dodge_instead, roll_defence, thrown
from bot.myriad.catalogue.attack_powers import FailSafe, SecondTry
from bot.myriad.catalogue.powers import Replay
from bot.myriad.crowd import gathered
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import pay
from bot.myriad.odds.claims import Stakes, label
from bot.myriad.odds.clashes import by_the_odds, defence_buttons
from bot.myriad.rolls.result import glitched
from bot.myriad.rolls.wish import Wish
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet

_MOST_DEFENCES_SHOWN = 6


def step(run: Run) -> Ask | None:
    """Move the first clash on by one window, or say whose answer it needs."""
    if reason := why_moot(run.table, run.clash):
        moot_for_all = not run.clash.attacker.fixed and attack_is_moot(run.table, run.clash)
        clashes = run.exchange.clashes[: 1 if moot_for_all else None]
        alike = [*takewhile(lambda each: why_moot(run.table, each) == reason, clashes)]
        spared = listed(gathered(dict.fromkeys(each.defender.name for each in alike)))
        run.conclude(f"{bold('No attack')} on {spared}: {reason}.")
        rest = run.exchange.clashes[len(alike) :]
        run.exchange.clashes = _other_attacks(run) if moot_for_all else rest
        return None
    if run.clash.window is Window.INTERCEPT:
        return intercept(run)
    return _defend(run) if run.clash.window is Window.DEFEND else _claims(run)


def _other_attacks(run: Run) -> tuple[Clash, ...]:
    """The clashes still to come that do not hang on this one's roll."""
    side = run.clash.attacker
    return tuple(each for each in run.exchange.clashes[1:] if each.attacker.arm != side.arm)


def _defend(run: Run) -> Ask | None:
    clash = run.clash
    defender = run.scene.sheet(clash.defender.character)
    options = defences.legal(run.table, clash)
    order = order_for(run.table, defender, Window.DEFEND)
    if clash.asked and len(options) < 2 and not any(each.arm for each in options):
        run.note(f"{defender.name} can no longer counter")
    if len(options) > 1 and order is Order.ASK:
        run.clash = replace(clash, asked=True)
        kinds = {bool(each.arm) for each in options}
        choice = "dodge or counter?" if len(kinds) > 1 else "which defence?"
        shown = options[:_MOST_DEFENCES_SHOWN]
        buttons, odds = [each.button for each in shown], partial(defence_buttons, run, shown)
        return Ask(defender.id, f"{defender.name}, {choice}", buttons, odds)
    defend(run, by_the_odds(run, options, order), Wish(defender))
    return None


def offers_to(run: Run, side: Side) -> list[claims.Offer]:
    if side.fixed or side.passive or (sheet := run.scene.sheet(side.character)).helpless:
        return []
    situation = situation_of(run.table, run.clash, side)
    offers = [
        *claims.on_dice(sheet, situation),
        *second_chances.offers_to(run, sheet, side, situation),
    ]
    fixed = sides_for(run.clash, side.character)[1].fixed
    return [
        offer
        for offer in offers
        if second_chances.can_pay(offer) and not (fixed and _replays_both(offer))
    ]


def _replays_both(offer: claims.Offer) -> bool:
    return isinstance(offer.power, Replay) and offer.power.both


def sides_for(clash: Clash, character: int) -> tuple[Side, Side]:
    """Somebody who is caught in their own Blast is the defender."""
    if clash.defender.character == character:
        return clash.defender, clash.attacker
    return clash.attacker, clash.defender


def _claims(run: Run) -> Ask | None:
    """Offer claims to whoever is losing, until they pass."""
    clash = run.clash
    pairs = [(clash.attacker, clash.defender), (clash.defender, clash.attacker)]
    if clash.attacker.character == clash.defender.character:
        pairs = [sides_for(clash, clash.defender.character)]
    # A Glitch may yet turn into a dodge, so nobody else has a roll to claim against.
    for side, other in [pair for pair in pairs if glitched(pair[0].faces)] or pairs:
        if side.passed or not (offers := offers_to(run, side)):
            continue
        sheet = run.scene.sheet(side.character)
        order = order_for(run.table, sheet, Window.ROLLED)
        useful = [offer for offer in offers if _could_matter(sheet, offer, side, other)]
        if chosen := unasked(sheet, useful, order):
            claim(run, sheet, chosen)
            return None
        if useful and order is Order.ASK:
            losing = "is about to be hit" if scoring.hit_by(other, side) else "is about to miss"
            odds = partial(_with_odds, run, sheet, useful)
            return Ask(sheet.id, f"{sheet.name} {losing}. Claim?", claim_options(useful), odds)
    if not _fall_back(run):
        settle(run)
    return None


def _with_odds(run: Run, sheet: Sheet, offers: list[claims.Offer]) -> list[tuple[str, str]]:
    side, other = sides_for(run.clash, sheet.id)
    foe = run.table.get(CAST.shelf, other.character)
    if foe and foe.hosted:  # That it wins ties is a secret until a tie has shown it.
        tied = best(side.faces) == best(other.faces)
        other = replace(other, wins_ties=other.wins_ties and tied, favor=False)
    duel, worth = side.against(other), scoring.worth_to(side, other)
    bar = max(1, other.floor, best(other.faces))
    stakes = Stakes(duel, worth, bar, max(1, other.floor), foe, (side.favor, other.favor))
    return claim_options(offers, [label(run.table, sheet, each, stakes) for each in offers])


def _could_matter(sheet: Sheet, offer: claims.Offer, side: Side, other: Side) -> bool:
    if isinstance(offer.power, FailSafe | SecondTry):
        return second_chances.could_matter(offer, side, other)
    return claims.could_matter(sheet, offer, side.against(other), scoring.worth_to(side, other))


def claim(run: Run, sheet: Sheet, offer: claims.Offer, words: Reader | None = None) -> None:
    side, other = sides_for(run.clash, sheet.id)
    if isinstance(offer.power, FailSafe | SecondTry):
        second_chances.claim(run, sheet, side, offer)
        run.hear()
        return
    if isinstance(offer.power, Replay) and offer.power.afresh:
        _replay(run, sheet, offer)
        return
    duel, worth = side.against(other), scoring.worth_to(side, other)
    duel, said = claims.take(run.scene, sheet, offer, duel, worth, words, offer.situation.foe)
    run.note(said)
    run.rolled = True
    paid = second_chances.paid(run.scene, side, offer)
    lucky = None if isinstance(offer.power, Replay) else other.lucky
    run.put(side, replace(paid, faces=duel.mine, lucky=duel.lucky))
    run.put(other, replace(other, faces=duel.theirs, passed=False, lucky=lucky))


def _replay(run: Run, sheet: Sheet, offer: claims.Offer) -> None:
    run.scene.put(pay(sheet, offer.at, offer.power))
    run.note(f"{bold(sheet.name)} claims {offer.name}, and both roll again")
    side, defender = afresh(run, run.clash.attacker), afresh(run, run.clash.defender)
    run.clash = clash = replace(run.clash, attacker=side, defender=defender)
    pool = attack_pool(run.table, clash) if side.weapon else defence_pool(run.table, clash, side)
    run.put(side, replace(side, faces=thrown(run, side, pool, favor=side.favor)))
    roll_defence(run, defender)


def decline(run: Run, character: int) -> None:
    if run.clash.window is Window.INTERCEPT:
        run.clash = replace(run.clash, declined=(*run.clash.declined, character))
    else:
        side, _ = sides_for(run.clash, character)
        run.put(side, replace(side, passed=True))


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
        run.exchange.clashes = (clash, *_other_attacks(run))
    side, other, _ = failed[0]
    if len(failed) == 2 or other.effect is None:
        for each in (side, other):
            reel(run, each)
        run.conclude(
            f"{listed([bold(each[0].name) for each in failed])} cannot strike, and nobody is hit."
        )
        run.exchange.clashes, run.rolled = run.exchange.clashes[1:], False
        return True
    dodge_instead(run, side)
    lucky = other.lucky if other.lucky and other.lucky.own else None
    run.put(other, replace(other, passed=False, lucky=lucky))
    return True


def _misfire(run: Run, side: Side, other: Side) -> str:
    if reason := failing(run.table, side, other):
        return reason
    sheet = run.scene.sheet(side.character)
    item = sheet.item(side.arm)
    return glitch(run.scene, sheet, item, side.faces) if item and glitched(side.faces) else ""
