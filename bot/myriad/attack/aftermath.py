"""What a finished clash leads to: spent weapons, blows, Splashes, Sweeps and lingering Blasts."""

from msgspec.structs import replace

from bot.dice.die import best
from bot.game.markup import bold
from bot.game.records import Draft
from bot.myriad.attack import scoring
from bot.myriad.attack.arms import can_throw, effect_of, fire, wear_out
from bot.myriad.attack.damage import as_dealt
from bot.myriad.attack.pools import AGAINST_ONE_TARGET, range_of, situation_of
from bot.myriad.attack.run import Run
from bot.myriad.attack.sides import modifiers
from bot.myriad.attack.specials import AFTER_CLASH
from bot.myriad.attack.state import Blow, Clash, Side, Window
from bot.myriad.catalogue.attack_powers import Encore, Riposte
from bot.myriad.catalogue.gear import Change, Effect, Quirk
from bot.myriad.catalogue.modifying import changed_effect
from bot.myriad.catalogue.turn_powers import Event
from bot.myriad.fight.conditions import cure, inflict
from bot.myriad.fight.sight import BYSTANDER, HOSTAGE
from bot.myriad.fight.state import COMBATANTS, FIGHT, Sweep, Zone, distance, set_distance
from bot.myriad.gifts.situation import active
from bot.myriad.gifts.triggers import set_off
from bot.myriad.rolls.result import above
from bot.myriad.sheet.belongings import with_item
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
    for side in (attacker, defender):
        if side.effect and not side.fixed:
            spend(run, side)
    exchange.clashes = exchange.clashes[1:]
    exchange.struck += (defender.character,)
    hits = [
        (side, other, scoring.hit_by(side, other))
        for side, other in ((attacker, defender), (defender, attacker))
    ]
    for side, other, hit in hits:
        if side.effect and not side.fixed:
            _pay(run, side, other, missed=hit is None)
        reel(run, side)
        if hit:
            _land(run, clash, side, other, hit)
    if not any(hit for _, _, hit in hits):
        _miss(run, clash)
    for sequel in AFTER_CLASH:
        sequel(run, clash)
    if attacker.effect and not attacker.fixed:
        _share_roll(run, attacker)
        _one_defence_for_both(run, clash, countered=hits[1][2] is not None)
    if not attacker.fixed:
        exchange.sweep = _next_attack(run, clash, hit=hits[0][2] is not None)
    exchange.sweep = exchange.sweep or _sweeping_counter(run, defender, attacker)
    if not exchange.clashes and sum(b.source == attacker.character for b in exchange.blows) > 2:
        _on_a_crowd(run, attacker.character)


def _next_attack(run: Run, clash: Clash, *, hit: bool) -> tuple[int, Sweep] | None:
    side, sheet = clash.attacker, run.scene.sheet(clash.attacker.character)
    earlier = run.exchange.sweep[1].struck if run.exchange.sweep else ()
    struck = (*earlier, clash.defender.character)
    if hit and side.effect and side.effect.sweep:
        return sheet.id, Sweep(side.arm, side.effect.sweep, struck, side.weapon, side.declared)
    throws = [at for at, encore in sheet.powers(Encore) if encore.throw and side.thrown]
    if throws and (spare := next(filter(can_throw, sheet.arms), None)):
        return sheet.id, Sweep(spare.name, Range.HORIZON, (), encore=sheet.gifts[throws[0]].id)
    return None


def _sweeping_counter(run: Run, side: Side, other: Side) -> tuple[int, Sweep] | None:
    """A counter Sweeps on only when a gift has bought it that."""
    if not (side.effect and side.effect.sweep and scoring.hit_by(side, other)):
        return None
    arm = run.scene.sheet(side.character).arm(side.arm)
    if arm is None or arm.weapon.effect.sweep:
        return None
    sweep = Sweep(side.arm, side.effect.sweep, (other.character,), side.weapon, side.declared)
    return side.character, sweep


def _on_a_crowd(run: Run, source: int) -> None:
    blow = next(each for each in run.exchange.blows if each.source == source)
    if sheet := run.table.get(CAST.shelf, source):
        run.note(*set_off(run.scene, sheet, Event.HITS_A_CROWD, as_dealt(blow, None)))


def _one_defence_for_both(run: Run, clash: Clash, *, countered: bool) -> None:
    """Two weapons on one target meet one roll, and are countered at most once."""
    defender = replace(clash.defender, fixed=True, paid=True)
    defender = replace(defender, effect=None) if countered else defender
    run.exchange.clashes = tuple(
        replace(each, defender=defender, window=Window.DEFEND)
        if each.defender.character == defender.character and not each.attacker.fixed
        else each
        for each in run.exchange.clashes
    )


def spend(run: Run, side: Side) -> None:
    """The heat, ammunition or charge that using a weapon takes."""
    sheet = run.scene.sheet(side.character)
    arm = sheet.arm(side.arm)
    aimed = run.clash.aimed and side.character == run.clash.attacker.character
    if arm and arm.item and aimed and Quirk.POLARIZED in arm.weapon.quirks:
        sheet = run.scene.put(with_item(sheet, replace(arm.item, polarized=True)))
        arm = sheet.arm(side.arm)
    if arm and not side.paid and (left := fire(run.scene, sheet, arm, side)):
        run.exchange.gear += (left,)
        run.exchange.fired += (sheet.id,)
        run.exchange.fired_with += (arm.name,)
    run.hear()


def reel(run: Run, side: Side) -> None:
    """A rush or a Heavy weapon takes its toll even when the weapon fails."""
    if side.reels and not side.fixed:
        inflict(run.scene, run.scene.sheet(side.character), Status.REELING)
        run.note(f"{side.name} is sent Reeling")


def _pay(run: Run, side: Side, other: Side, *, missed: bool) -> None:
    scene, sheet = run.scene, run.scene.sheet(side.character)
    assert side.effect
    notes = [wear_out(scene, sheet, side.arm, other.faces)]
    item = scene.fresh(sheet).item(side.arm)
    if item and side.weapon and Quirk.SHATTERS in side.weapon.quirks and not missed:
        scene.put(with_item(scene.fresh(sheet), replace(item, count=item.count - 1)))
        notes.append(f"{side.name}'s {side.arm} is destroyed")
    if side.weapon and Quirk.LEAPS in side.weapon.quirks:
        set_distance(run.table, sheet.id, other.character, Range.CLOSE)
    falls = side.effect.attacker_down or (missed and side.effect.down_on_miss)
    if falls:
        inflict(scene, sheet, Status.DOWN)
        notes.append(f"{side.name} falls Down")
    cure(scene, sheet, [Status.HIDDEN])
    run.note(*filter(None, notes))


def _against_this_target(run: Run, clash: Clash, side: Side, effect: Effect) -> Effect:
    """What depends on who is hit, which one roll on several targets cannot share."""
    sheet = run.table.get(CAST.shelf, side.character)
    if sheet is None or side.weapon is None:
        return effect
    situation = situation_of(run.table, clash, side)
    shared = modifiers(sheet, replace(situation, foe=None))
    for each in modifiers(sheet, situation):
        effect = effect if each in shared else changed_effect(effect, each[1].change)
    fused = situation.aimed and Quirk.IMPACT_FUSE in side.weapon.quirks
    return changed_effect(effect, Change(damage=1)) if fused else effect


def blow_of(run: Run, clash: Clash, side: Side, other: Side, hit: scoring.Hit) -> Blow:
    assert side.effect
    attacks = side is clash.attacker
    near = (attacks and clash.from_centre) or range_of(run.table, clash)
    return Blow(
        other.character,
        _against_this_target(run, clash, side, side.effect),
        side.character,
        side.arm,
        hit.successes,
        hit.tie,
        scoring.fumbled(other),
        nearby=near <= Range.NEAR,
        cornered=attacks and clash.cornered,
        defence=best(other.faces),
        cause=clash.cause,
        weapon=side.weapon,
        declared=side.declared,
        counter=not attacks,
        area=attacks and clash.from_centre is not None,
        weakened=side.weakened,
        defended_with=frozenset(rolled.die.role for rolled in other.faces),
        lost_with=other.arm,
        roll=side.faces,
    )


def _land(run: Run, clash: Clash, side: Side, other: Side, hit: scoring.Hit) -> None:
    assert side.effect
    attacks = side is clash.attacker
    run.exchange.blows += (blow_of(run, clash, side, other, hit),)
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
    roll = replace(side, effect=effect, paid=True, fixed=True, weakened=False, penalty=())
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
    if striker.effect and striker.effect.blast and (sides := striker.effect.concealment):
        run.exchange.shrouded = {**run.exchange.shrouded, dodger.character: sides}
    _riposte(run, clash, dodger, striker)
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


def _riposte(run: Run, clash: Clash, dodger: Side, striker: Side) -> None:
    sheet, successes = run.scene.sheet(dodger.character), above(dodger.faces, best(striker.faces))
    situation = situation_of(run.table, clash, dodger)
    for at, power in active(sheet, Riposte, situation) if dodger.declared and successes else ():
        run.note(f"{dodger.name}'s {sheet.gifts[at].name} strikes back")
        spines = replace(dodger, effect=effect_of(sheet, power.effect))
        _land(run, clash, spines, striker, scoring.Hit(successes, tie=False))


def _share_roll(run: Run, attacker: Side) -> None:
    """A Blast is one roll against everyone in it. A Persistent one leaves its best die behind."""
    assert attacker.effect
    faces = tuple(rolled for rolled in attacker.faces if rolled.die.role not in AGAINST_ONE_TARGET)
    shared = replace(attacker, faces=faces, paid=True, fixed=True)
    run.exchange.clashes = tuple(
        clash
        if attacker.volley or clash.attacker.fixed or clash.attacker.arm != attacker.arm
        else replace(clash, attacker=shared)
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
