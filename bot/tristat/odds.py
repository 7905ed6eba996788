"""Exact odds of a check, a contest or an attack. Every total is put through the real rules."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import cycle
from math import prod

from msgspec.structs import replace

from bot.dice.die import Die, Rolled
from bot.dice.source import Cup
from bot.game.call import Call
from bot.game.cast import controlled
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.odds import Odds, Spread, answer, exactly, percent
from bot.game.reply import Refusal, Reply
from bot.tristat.attack.declaring import prepare
from bot.tristat.attack.defending import Answer, defence_check, no_defence, obstacle
from bot.tristat.attack.flow import softening
from bot.tristat.attack.landing import Softening, land
from bot.tristat.attack.plan import Option, Plan, read_plan
from bot.tristat.attack.state import Blow, Defence, Move
from bot.tristat.attack.striking import roll_attacks
from bot.tristat.checks.chances import margins, throws, totals
from bot.tristat.checks.check import added_up
from bot.tristat.checks.reckoning import rolled
from bot.tristat.checks.rolling import asked_of, check_words, efforts_for, outclassed
from bot.tristat.levels import level_of
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Rolls")

MISS, AVOIDED = "miss", "avoided"
_WAYS = {Defence.DODGE: "dodges", Defence.PARRY: "parries", Defence.BLOCK: "blocks"}


@commands.add(
    "odds",
    "ROLL | attack ATTACK [or ANOTHER]",
    "odds vs 7",
    "odds mind computers difficult",
    "odds attack Thug 1",
    slash=True,
    look=True,
    completes=lambda call: ["attack", *check_words(call)],
)
def odds(call: Call) -> Reply:
    """Give the exact chances of a roll or an attack, without making it.

    It takes whatever `roll` takes, or `attack` and one target. `or` compares two.
    `odds chart ...` draws them.
    """
    return answer(call, of_a_check, of_an_attack)


def of_a_check(call: Call) -> Odds:
    scene, asked = Scene(call), asked_of(call, CAST.acting(call))
    for rival in asked.rivals:
        if rival.sheet and rival.sheet.hosted:
            controlled(call, rival.sheet)
    efforts = efforts_for(scene, asked)
    secret = bool(asked.secret) or any(each.hosted for each in efforts)
    if decided := outclassed(scene, asked):
        refusal = Refusal(f"That would need no roll. {decided.text}")
        refusal.secret = secret
        raise refusal
    faces = (Rolled(Die(level_of(scene.table).die, ""), 1),) * 2
    mine, *others = (margins(rolled(scene, effort, faces)) for effort in efforts)

    def at_most(most: int) -> Fraction:
        shares = (sum(p for margin, p in each.items() if margin <= most) for each in others)
        return Fraction(prod(shares) if others else most >= -1)

    success = sum((p * at_most(margin - 1) for margin, p in mine.items()), Fraction())
    level = sum((p * at_most(margin) for margin, p in mine.items()), Fraction())
    tie = level - success if others else Fraction()
    chances = {"failure": 1 - success - tie, "tie": tie, "success": success}
    values = []
    for each in efforts:
        value, parts = sum(part.amount for part in each.parts), added_up(each.parts)
        values.append(f"{each.who}, Check Value {value}" + f" ({parts})" * (parts != str(value)))
    aim, exact = "to win" if others else "to pass", {"odds": exactly(chances)}
    return Odds(" vs ".join(values), aim, success, [Spread("", chances)], exact, (), secret)


def _throwing(scene: Scene, faces: tuple[int, int]) -> Scene:
    """A rehearsal in which every throw shows these two faces."""
    call, shown = scene.call.rehearsal(), cycle(faces)
    call.cup = Cup(lambda _: next(shown))
    return Scene(call)


def of_an_attack(call: Call) -> Odds:
    scene, attacker = Scene(call), CAST.actor(call)
    for sheet in CAST.all(call.table):
        if sheet.hosted and not call.is_host:
            scene.put(Sheet(id=sheet.id, name=sheet.name, hosted=True))
        elif sheet.rerolls_in_fights:
            scene.put(replace(sheet, rerolls_in_fights=False))
    plan = read_plan(call, scene.fresh(attacker), Move.STRIKE)
    prepare(scene, plan)
    team = plan.options & {Option.COMBINED, Option.COMBINATION}
    if team or plan.intent.linked or len(plan.arms) > 1 or len(plan.targets) > 1:
        raise Refusal("I have odds for one attacker with one weapon, against one target.")
    target, blows = plan.targets[0], _blows(scene, plan)
    title = f"{bold(attacker.name)} attacks {bold(target.name)} with {plan.arms[0].name}"
    passes = sum((chance for _, chance in blows), Fraction())
    if target.hosted and not call.is_host:
        chances = {MISS: 1 - passes, "on target": passes}
        note = f"{target.name}'s sheet is secret, so this is the attack check alone."
        exact = {"odds": exactly(chances)}
        return Odds(title, "on target", passes, [Spread("", chances)], exact, [note])
    ways = [way for way in _WAYS if any(not obstacle(target, b, Answer(way)) for b, _ in blows)]
    results = {way: _damage(scene, blows, way) for way in ways or [Defence.DODGE]}
    return _reported(title, target, passes, results)._replace(secret=call.is_host)


def _blows(scene: Scene, plan: Plan) -> list[tuple[Blow, Fraction]]:
    return [
        (blow, chance)
        for faces, chance in totals(level_of(scene.table).die)
        for blow in roll_attacks(_throwing(scene, faces), plan)
    ]


def _softenings(scene: Scene, blow: Blow, way: Defence) -> Iterator[tuple[Softening, Fraction]]:
    """What a defence can leave of a blow. Whatever chance is missing is that of avoiding it."""
    target = scene.sheet(blow.target)
    if no_defence(scene, target, blow):
        yield Softening(), Fraction(1)
        return
    made = defence_check(_throwing(scene, (1, 1)), target, blow, Answer(way))
    for check, chance in throws(made):
        soft = softening(scene, target, blow, Answer(way), check) if check.passed else Softening()
        yield from [] if soft is None else [(soft, chance)]


def _damage(scene: Scene, blows: list[tuple[Blow, Fraction]], way: Defence) -> dict[int, Fraction]:
    """The chance of each loss of Health Points, from the blows that land."""
    level, lost = level_of(scene.table), defaultdict[int, Fraction](Fraction)
    bands: dict[int, tuple[tuple[int, int], Fraction]] = {}
    for faces, chance in totals(level.die):
        band = bisect_left(level.damage_bands, sum(faces))
        bands[band] = faces, chance + (bands[band][1] if band in bands else 0)
    landings: dict[tuple[object, ...], tuple[Blow, Softening, Fraction]] = {}
    for blow, chance in blows:
        strike = blow.strikes[0]
        for soft, share in _softenings(scene, blow, way):
            kind = strike.critical, strike.natural, strike.hits, soft
            earlier = landings[kind][2] if kind in landings else 0
            landings[kind] = blow, soft, chance * share + earlier
    for blow, soft, chance in landings.values():
        for faces, share in bands.values():
            trial = _throwing(scene, faces)
            land(trial, blow, soft)
            before, after = (each.sheet(blow.target).health_left for each in (scene, trial))
            lost[max(0, before - after)] += chance * share
    return dict(sorted(lost.items()))


def _reported(
    title: str, target: Sheet, passes: Fraction, results: dict[Defence, dict[int, Fraction]]
) -> Odds:
    """The defence that lets the least damage through comes first."""
    spreads, drops = [], {}
    for way in sorted(results, key=lambda way: sum(n * p for n, p in results[way].items())):
        lost, label = results[way], f"{target.name} {_WAYS[way]}"
        chances = {MISS: 1 - passes, AVOIDED: passes - sum(lost.values())}
        chances |= {f"{points or 'no'} damage": chance for points, chance in lost.items()}
        spreads.append(Spread(label, chances))
        drops[label] = sum((p for n, p in lost.items() if n >= target.health_left), Fraction())
    first = spreads[0].chances
    exact = {
        "odds": exactly(first),
        "defences": {each.label: exactly(each.chances) for each in spreads},
        "drops": exactly(drops),
    }
    dropped = " · ".join(f"{percent(chance)} if {label}" for label, chance in drops.items())
    notes = [f"No Health left: {dropped}", "Leaves out re-rolls, and checks against shock."]
    return Odds(title, "to hit", passes - first[AVOIDED], spreads, exact, notes)
