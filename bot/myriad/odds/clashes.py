"""Who could hit whom, under one defence."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from bot.dice.die import Faces
from bot.dice.odds import NO_DICE, Handful, beside, standings
from bot.game.odds import BUTTON_ODDS, percent
from bot.myriad.attack import scoring
from bot.myriad.attack.defences import Defence, by_order
from bot.myriad.attack.run import Run
from bot.myriad.attack.state import Clash, Side
from bot.myriad.attack.throwing import defend, dodge_instead
from bot.myriad.catalogue.powers import Rule
from bot.myriad.odds.handfuls import covering, handful, unglitched
from bot.myriad.odds.public import PublicTable, as_announced
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST


class Strike(NamedTuple):
    """One kind of hit."""

    hit: scoring.Hit
    fumbled: bool
    """The defence was a botch."""
    ways: int


class Strikes(NamedTuple):
    kinds: list[Strike]
    ways: int
    """Of hitting and of missing together."""

    @property
    def chance(self) -> Fraction:
        return Fraction(sum(kind.ways for kind in self.kinds), self.ways)


def strikes(
    side: Side, mine: Handful, other: Side, theirs: Handful, *, counted: bool = True
) -> Strikes:
    """The dice join any faces that the striker has. The other's faces stand if they are fixed."""
    kept = other.faces if other.fixed else covering(rolled.die for rolled in other.faces)
    floor = max([1, other.floor, *(rolled.face for rolled in kept)])
    found: dict[tuple[scoring.Hit, bool], int] = {}
    throws = standings(mine, theirs, floor, counted=counted)
    if side.faces:
        throws = beside(side.faces, mine, theirs, floor)
    foe, last, fumbled = other, None, False
    for faces, against, ways in throws:
        if against is not last:
            foe, last = replace(other, faces=against + kept), against
            fumbled = scoring.fumbled(foe)
        if hit := scoring.hit_by(replace(side, faces=faces), foe):
            found[hit, fumbled] = found.get((hit, fumbled), 0) + ways
    kinds = [Strike(hit, fumbled, ways) for (hit, fumbled), ways in found.items()]
    return Strikes(kinds, mine.ways * theirs.ways)


def rehearsal(run: Run) -> Run:
    """The same exchange on a copy of the table, where every die shows its best face."""
    call = run.scene.call.rehearsal()
    call.allowed = True
    return Run(Scene(call), run.exchange)


def defended(run: Run, defence: Defence) -> Run | None:
    """A rehearsal in which both sides have rolled, unless that defence needs no dice."""
    trial = rehearsal(run)
    defend(trial, defence, Wish(trial.scene.sheet(run.clash.defender.character)))
    return trial if len(trial.exchange.clashes) >= len(run.exchange.clashes) else None


def _dice(trial: Run, side: Side) -> Handful:
    if side.effect is None:
        return handful(side.faces, favor=side.favor)
    mends = trial.scene.sheet(side.character).follows(Rule.REROLLS_BACKFIRE)
    return unglitched(side.faces, favor=side.favor, rerolls_backfire=mends)


def hits_on(
    trial: Run, *, attacker: bool = False, counted: bool = True, shared: Faces = ()
) -> Iterator[tuple[Run, Fraction, Strikes]]:
    """Hits on the defender, or on the attacker: as they rolled, and on the dodge after a Glitch.

    Each comes with its rehearsal, and a chance by which its own are to be multiplied. `shared`
    is the part of the attack's roll that was made against an earlier target.
    """
    side, other = _sides(trial.clash, attacker=attacker)
    if side.effect is None:
        return
    fresh = handful(side.faces[len(shared) :]) if side.fixed else _dice(trial, side)
    theirs, striker = NO_DICE if other.fixed else _dice(trial, other), replace(side, faces=shared)
    yield trial, Fraction(1), strikes(striker, fresh, other, theirs, counted=counted)
    if glitches := theirs.ways - theirs.whole():
        again = rehearsal(trial)
        dodge_instead(again, other)
        _, other = _sides(again.clash, attacker=attacker)
        dodged = strikes(striker, fresh, other, _dice(again, other), counted=counted)
        yield again, Fraction(glitches, theirs.ways), dodged


def _sides(clash: Clash, *, attacker: bool) -> tuple[Side, Side]:
    return (clash.defender, clash.attacker) if attacker else (clash.attacker, clash.defender)


def safety(run: Run, defence: Defence) -> Fraction:
    """The chance of not being hit, before any claim."""
    trial = defended(run, defence)
    if trial is None:  # Letting go of somebody who struggles is their success.
        return Fraction()
    hits = hits_on(trial, counted=False, shared=run.clash.attacker.faces)
    return 1 - sum((share * each.chance for _, share, each in hits), Fraction())


def as_known_to_the_defender(run: Run) -> Run:
    """The Host knows every sheet. A player, and so their buttons, knows none of the Host's."""
    if run.scene.sheet(run.clash.defender.character).hosted:
        return run
    call = run.scene.call.rehearsal()
    call.table = PublicTable(run.table)
    known = Run(Scene(call), run.exchange)
    known.clash = replace(
        run.clash, attacker=as_announced(run.table, call.table, run.clash.attacker)
    )
    return known


def by_the_odds(run: Run, options: list[Defence], order: Order) -> Defence:
    """For a character whom nobody answers for."""
    known = cache(lambda: as_known_to_the_defender(run))
    return by_order(run.table, run.clash, options, order, lambda each: safety(known(), each))


def defence_buttons(run: Run, options: list[Defence]) -> list[tuple[str, str]]:
    buttons = [each.button for each in options]
    if BUTTON_ODDS.of(run.table) == "off":
        return buttons
    known = as_known_to_the_defender(run)
    foe = run.table.get(CAST.shelf, run.clash.attacker.character)
    about = "~" if known is not run and foe and foe.hosted else ""
    return [
        (f"{label} {about}{percent(safety(known, each))}", command)
        for each, (label, command) in zip(options, buttons, strict=True)
    ]
