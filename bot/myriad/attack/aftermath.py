"""What a finished clash leads to: spent weapons, blows, Splashes, Sweeps and lingering Blasts."""

from msgspec.structs import replace

from bot.dice.die import best
from bot.game.markup import bold
from bot.game.records import Draft
from bot.myriad.attack import scoring
from bot.myriad.attack.arms import fire, wear_out
from bot.myriad.attack.pools import AGAINST_ONE_TARGET, range_of
from bot.myriad.attack.run import Run
from bot.myriad.attack.state import Blow, Clash, Side
from bot.myriad.catalogue.gear import Effect
from bot.myriad.fight.conditions import cure, inflict
from bot.myriad.fight.sight import BYSTANDER, HOSTAGE
from bot.myriad.fight.state import COMBATANTS, FIGHT, Sweep, Zone, distance
from bot.myriad.sheet.sheet import CAST
from bot.myriad.terms import Range, Role, Status

MOST_ZONES = 10
DODGES_TO_DISPERSE = 3


def within(table: Draft, centre: int, radius: Range) -> list[tuple[int, Range]]:
    """Everyone else who is alive and this near to a combatant."""
    around = ((each.id, distance(table, centre, each.id)) for each in table.all(COMBATANTS))
    return [
        (other, band)
        for other, band in around
        if other != centre and band <= radius and not CAST.get(table, other).gone
    ]


def settle(run: Run) -> None:
    clash, exchange = run.clash, run.exchange
    attacker, defender = clash.attacker, clash.defender
    shown_already = attacker.fixed and exchange.roll == attacker.faces
    run.note(*scoring.lines(clash)[1 if shown_already else 0 :])
    exchange.roll = attacker.faces
    run.scene.rolls += scoring.records(clash) if run.rolled else []
    run.rolled = False
    exchange.clashes = exchange.clashes[1:]
    exchange.struck += (defender.character,)
    hits = [
        (side, other, scoring.hit_by(side, other))
        for side, other in ((attacker, defender), (defender, attacker))
    ]
    for side, other, hit in hits:
        if side.effect and not side.fixed:
            _pay(run, side, other, missed=hit is None)
        if hit:
            _land(run, clash, side, other, hit)
    if not any(hit for _, _, hit in hits):
        _miss(run, clash)
    if attacker.effect and not attacker.fixed:
        _share_roll(run, attacker)
        if hits[0][2] and attacker.effect.sweep:
            earlier = exchange.sweep[1].struck if exchange.sweep else ()
            sweep = Sweep(attacker.arm, attacker.effect.sweep, (*earlier, defender.character))
            exchange.sweep = attacker.character, sweep
            return
    if not attacker.fixed:
        exchange.sweep = None


def _pay(run: Run, side: Side, other: Side, *, missed: bool) -> None:
    scene = run.scene
    sheet = scene.sheet(side.character)
    arm = sheet.arm(side.arm)
    assert arm
    assert side.effect
    if not side.paid and (
        left := fire(scene, sheet, arm, thrown=side.thrown, grenade=side.grenade)
    ):
        run.exchange.gear += (left,)
    notes = [wear_out(scene, sheet, side.arm, other.faces)]
    if side.effect.attacker_down or (missed and side.effect.down_on_miss):
        inflict(scene, sheet, Status.DOWN)
        notes.append(f"{side.name} falls Down")
    cure(scene, sheet, [Status.HIDDEN])
    run.note(*filter(None, notes))


def _land(run: Run, clash: Clash, side: Side, other: Side, hit: scoring.Hit) -> None:
    assert side.effect
    attacks = side is clash.attacker
    near = (attacks and clash.from_centre) or range_of(run.table, clash)
    run.exchange.blows += (
        Blow(
            other.character,
            side.effect,
            side.character,
            side.arm,
            hit.successes,
            hit.tie,
            scoring.fumbled(other),
            nearby=near <= Range.NEAR,
            cornered=attacks and clash.cornered,
            defence=best(other.faces),
        ),
    )
    if splash := side.effect.splash:
        for caught, band in within(run.table, other.character, splash.radius):
            _carry_on(run, clash, side, splash.effect, caught, band)
    if side.effect.blast and not attacks:
        for caught, band in within(run.table, other.character, side.effect.blast):
            _carry_on(run, clash, side, side.effect, caught, band)


def _carry_on(
    run: Run, clash: Clash, side: Side, effect: Effect, target: int, from_centre: Range
) -> None:
    """Somebody else must dodge the roll that is on the table."""
    roll = Side(
        side.character, side.name, side.arm, effect, faces=side.faces, paid=True, fixed=True
    )
    defender = Side(target, run.scene.sheet(target).name)
    at = clash.at if target != side.character else None
    run.exchange.clashes += (
        Clash(roll, defender, at=at, from_centre=from_centre, dodge_only=True),
    )


def _miss(run: Run, clash: Clash) -> None:
    attacker, defender = clash.attacker, clash.defender
    striker, dodger = (attacker, defender) if attacker.effect else (defender, attacker)
    exposed = replace(dodger, faces=tuple(r for r in dodger.faces if r.die.role != Role.COVER))
    stopped = scoring.hit_by(striker, exposed) if exposed.faces != dodger.faces else None
    how = "is saved by cover" if stopped else "is missed" if dodger.passive else "dodges"
    run.conclude(f"{bold(dodger.name)} {bold(how)}.")
    if run.exchange.zone:
        _disperse(run.table, run.exchange.zone)
    combatant = run.table.get(COMBATANTS, dodger.character)
    sources = {rolled.die.source for rolled in dodger.faces if rolled.die.role == Role.COVER}
    caught = (*run.exchange.struck, *(each.defender.character for each in run.exchange.clashes))
    if not (stopped and combatant and striker.effect) or combatant.behind in caught:
        return
    if HOSTAGE in sources:
        hostage = Side(combatant.behind, "", passive=True)
        _land(run, clash, striker, hostage, stopped)
    elif BYSTANDER in sources:
        _carry_on(run, clash, striker, striker.effect, combatant.behind, range_of(run.table, clash))


def _share_roll(run: Run, attacker: Side) -> None:
    """A Blast is one roll against everyone in it. A Persistent one leaves its best die behind."""
    assert attacker.effect
    faces = tuple(rolled for rolled in attacker.faces if rolled.die.role not in AGAINST_ONE_TARGET)
    shared = replace(attacker, faces=faces, paid=True, fixed=True)
    run.exchange.clashes = tuple(
        clash if clash.attacker.fixed else replace(clash, attacker=shared)
        for clash in run.exchange.clashes
    )
    fight = run.table.get(FIGHT)
    if attacker.effect.persistent and fight:
        name = attacker.grenade or attacker.arm
        names = [name, *(f"{name} {number + 2}" for number in range(MOST_ZONES))]
        unused = next(each for each in names if all(zone.name != each for zone in fight.zones))
        zone = Zone(unused, attacker.effect, best(faces))
        run.table.put(FIGHT, 0, replace(fight, zones=(*fight.zones, zone)[-MOST_ZONES:]))
        run.note(f"{zone.name} lingers, at {zone.face}")


def _disperse(table: Draft, name: str) -> None:
    if fight := table.get(FIGHT):
        zones = [replace(z, dodged=z.dodged + (z.name == name)) for z in fight.zones]
        left = tuple(zone for zone in zones if zone.dodged < DODGES_TO_DISPERSE)
        table.put(FIGHT, 0, replace(fight, zones=left))
