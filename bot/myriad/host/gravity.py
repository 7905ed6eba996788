"""The scene's gravity, and drifting where there is none."""

import re

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, counted
from bot.game.records import Draft, Shelf
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.attack.damage import push_of
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_blow
from bot.myriad.attack.state import Blow
from bot.myriad.fight.phases import at_end_of_turn
from bot.myriad.fight.state import Combatant
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, WEIGHTLESS, Sheet, gravity_burdens
from bot.myriad.terms import Status

commands: Commands[Call] = Commands("Hazards")
HEAVIEST = 10

GRAVITY = Shelf("myriad.gravity", float)
"""In G. Empty where it is 1."""
DRIFTS = Shelf("myriad.drift", float)
"""The metres that each character who is adrift moves in a turn."""

_AMOUNT = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,2})?) ?g?", re.IGNORECASE)


@commands.add("gravity", "[G|free fall]", "gravity 1.5", "gravity free fall")
def set_gravity(call: Call) -> Reply:
    """Show the gravity, or as the Host set it. It changes Burdens, jumps and falls.

    Under 0.1 G is free fall: Athletics limits dodges, and whoever is knocked loose drifts.
    """
    table = call.table
    if not call.words:
        return Reply(_described(gravity_at(table)), privacy=Privacy.QUIET)
    call.require_host("set the gravity")
    gravity = _read_gravity(call)
    table.put(GRAVITY, 0, None if gravity == 1 else gravity)
    if gravity >= WEIGHTLESS:
        table.clear(DRIFTS)
    _weigh(table, gravity)
    return Reply(_described(gravity))


def _read_gravity(call: Call) -> float:
    if call.words.keyword("free fall", "zero", "none"):
        return 0.0
    if call.words.keyword("normal"):
        return 1.0
    amount = _AMOUNT.fullmatch(call.rest().strip())
    if not amount or float(amount[1]) > HEAVIEST:
        raise Refusal(f"Gravity is from 0 to {HEAVIEST}, like {code('gravity 0.5')}.")
    return float(amount[1])


def _described(gravity: float) -> str:
    if gravity < WEIGHTLESS:
        return f"{bold('Free fall')}: Athletics limits dodges, and jumps go ten times as far."
    burdens, shift = gravity_burdens(gravity), fall_shift(gravity)
    notes = [f"{counted(burdens, 'Burden')} for everyone"] if burdens else []
    notes += [f"jumps ÷ {gravity:g}"] if gravity != 1 else []
    notes += [f"falls {shift:+}"] if shift else []
    return f"{bold(f'{gravity:g} G')}: {', '.join(notes) or 'normal gravity'}."


def gravity_at(table: Draft) -> float:
    gravity = table.get(GRAVITY)
    return 1.0 if gravity is None else gravity


def fall_shift(gravity: float) -> int:
    """The rules leave the thresholds to the Host. These are ours."""
    return (gravity >= 1.5) + (gravity >= 2.5) - (gravity <= 0.5) - (gravity <= 0.25)


def _weigh(table: Draft, gravity: float) -> None:
    for sheet in CAST.all(table):
        if sheet.gravity != gravity and not sheet.inanimate:
            CAST.put(table, replace(sheet, gravity=gravity))


def weigh_newcomers(table: Draft) -> None:
    """A sheet carries the gravity, since its dice are derived from the sheet alone."""
    if table.has(GRAVITY):
        _weigh(table, gravity_at(table))


@after_blow
def _knock_loose(run: Run, blow: Blow, victim: Sheet) -> None:
    if not victim.floats:
        return
    reels = not blow.hazard and Status.REELING in run.scene.fresh(victim).statuses
    if metres := push_of(blow, victim) or int(reels):
        run.table.put(DRIFTS, victim.id, float(metres))
        run.conclude(f"{victim.name} is adrift, at {metres} m a turn.")


@after_blow
def _recoil(run: Run, blow: Blow, victim: Sheet) -> None:
    source = run.table.get(CAST.shelf, blow.source)
    fighting = blow.weapon is not None and "fighting" in blow.weapon.dice
    if source and source.floats and fighting and Status.GRAPPLED not in blow.effect.inflicts:
        run.table.put(DRIFTS, source.id, 1.0)
        run.conclude(f"{source.name} recoils, and is adrift at 1 m a turn.")


@at_end_of_turn
def _drift(scene: Scene, combatant: Combatant) -> None:
    if metres := scene.table.get(DRIFTS, combatant.id):
        sheet = scene.sheet(combatant.id)
        scene.say(f"{sheet.name} drifts {bold(f'{metres:g} m')}.")
