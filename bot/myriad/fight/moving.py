"""Actions that move a character, and the ranges that they change."""

from msgspec.structs import replace

from bot.dice.die import best
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.reply import Refusal, Reply
from bot.myriad.fight.conditions import cure
from bot.myriad.fight.state import COMBATANTS, distance, set_distance, update
from bot.myriad.fight.turns import act, done, in_the_fight, stunt, what_is_left
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet import movement
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import RANGE_NAMES, Action, Purpose, Range, Status
from bot.myriad.variants.long_rounds import is_long, times_as_far

commands: Commands[Call] = Commands("Turn")

_RUNS_TO_CROSS = {Range.LONG: 3, Range.VERY_LONG: 9}
"""Runs in a row between this band and the one inside it."""
_GREAT_SCRAMBLE = 10


def _heading(call: Call, sheet: Sheet) -> tuple[Sheet | None, bool]:
    """Whom the move is measured from, if anyone, and whether it is towards them."""
    words = call.words
    in_the_fight(call.table, sheet)
    away = words.keyword("away from", "from", "away")
    if away and not words:
        return _nearest_foe(call, sheet), False
    if not (away or words.keyword("to", "towards", "toward", "at")) and not words.peek(
        CAST.names(CAST.all(call.table))
    ):
        return None, True
    other = CAST.take(call)
    in_the_fight(call.table, other)
    if other.id == sheet.id:
        raise Refusal("Name somebody else to move to or from.", words.span)
    return other, not away


def _nearest_foe(call: Call, sheet: Sheet) -> Sheet | None:
    table, side = call.table, in_the_fight(call.table, sheet).side
    foes = [CAST.get(table, each.id) for each in table.all(COMBATANTS) if each.side != side]
    threats = (each for each in foes if not (each.helpless or each.inanimate))
    return min(threats, key=lambda each: distance(table, sheet.id, each.id), default=None)


def _stretch(scene: Scene, sheet: Sheet) -> int:
    """Going three times as far, by size or in a long round, is worth a band."""
    return sheet.size + is_long(scene.table)


def _arrive(scene: Scene, sheet: Sheet, other: Sheet, band: Range, verb: str) -> None:
    set_distance(scene.table, sheet.id, other.id, band)
    done(scene, sheet, f"{verb}, and is at {bold(band.label)} from {other.name}")


def _must_move(sheet: Sheet, other: Sheet, now: Range, then: Range) -> None:
    if then is now:
        raise Refusal(f"{bold(sheet.name)} is already at {now.label} from {other.name}.")


def _dash(scene: Scene, sheet: Sheet, other: Sheet, *, towards: bool) -> None:
    now = distance(scene.table, sheet.id, other.id)
    then = now.shifted(-1 if towards else 1)
    _must_move(sheet, other, now, then)
    if max(now, then) > Range.SHORT.shifted(_stretch(scene, sheet)):
        scene.forbid(sheet, f"can Dash only within Short range. Further takes {code('run')}.")
    act(scene, sheet, Action.DASH)
    _arrive(scene, sheet, other, then, "dashes")


def dash_towards(scene: Scene, sheet: Sheet, other: Sheet) -> None:
    _dash(scene, sheet, other, towards=True)


@commands.add("dash", "[to|from NAME]", "dash to Mercenary 1", completes=everyone)
def dash(call: Call) -> Reply:
    """Move one band, between Close, Near and Short. With no name it just spends the action."""
    scene, sheet = Scene(call), CAST.actor(call)
    other, towards = _heading(call, sheet)
    if other:
        _dash(scene, sheet, other, towards=towards)
        return scene.reply()
    act(scene, sheet, Action.DASH)
    metres = movement.over_the_ground(sheet, movement.dash(sheet) * times_as_far(call.table))
    return done(scene, sheet, f"dashes up to {metres} m and a Stride")


@commands.add("stride")
def stride(call: Call) -> Reply:
    """Move a short way, without changing range."""
    scene, sheet = Scene(call), CAST.actor(call)
    in_the_fight(call.table, sheet)
    act(scene, sheet, Action.STRIDE)
    return done(scene, sheet, f"strides {movement.stride(sheet) * times_as_far(call.table)} m")


@commands.add("run", "[to|from NAME] [RANGE]", "run from Mercenary 1", completes=everyone)
def run(call: Call) -> Reply:
    """A stunt: move to any band up to Medium. Long takes 3 Runs in a row, and Very Long 9."""
    scene, sheet = Scene(call), CAST.actor(call)
    other, towards = _heading(call, sheet)
    earlier = in_the_fight(call.table, sheet).running
    if other is None:
        stunt(scene, sheet, Action.RUN)
        metres = movement.over_the_ground(sheet, movement.run(sheet) * times_as_far(call.table))
        scene.lead(f"{bold(sheet.name)} runs up to {metres} m.")
        return scene.reply()
    call.words.keyword("at", "to")
    wanted, now = call.words.maybe(RANGE_NAMES), distance(call.table, sheet.id, other.id)
    one_run = Range.MEDIUM.shifted(_stretch(scene, sheet))
    then = wanted or (Range.CLOSE if towards else max(one_run, now.shifted(1)))
    _must_move(sheet, other, now, then)
    towards = then < now
    runs = needed = 1
    if max(now, then) > one_run:
        then = now.shifted(-1 if towards else 1) if towards or now >= one_run else one_run
        if max(now, then) > Range.VERY_LONG.shifted(_stretch(scene, sheet)):
            raise Refusal(f"That is too far to run in a fight. {code('range')} sets it.")
        needed = _RUNS_TO_CROSS.get(max(now, then).shifted(-_stretch(scene, sheet)), 1)
        runs += earlier[2] if earlier and earlier[:2] == (other.id, towards) else 0
    stunt(scene, sheet, Action.RUN)
    arrived = runs >= needed
    update(call.table, sheet.id, running=None if arrived else (other.id, towards, runs))
    verb = "runs" if arrived else f"runs ({runs} of {needed} to {then.label})"
    _arrive(scene, sheet, other, then if arrived else now, verb)
    return scene.reply()


@commands.add("scramble", "[to|from NAME]", "scramble to Mercenary 1", completes=everyone)
def scramble(call: Call) -> Reply:
    """Roll Body and Speed to move. A 4 moves one band, and a 10 closes from Short to Close."""
    scene, sheet = Scene(call), CAST.actor(call)
    other, towards = _heading(call, sheet)
    wish = read_modifiers(scene, sheet)
    wish.limit = min(wish.limit, 8 if sheet.burdens else 12)
    now = distance(call.table, sheet.id, other.id) if other else Range.CLOSE
    if other:
        _must_move(sheet, other, now, now.shifted(-1 if towards else 1))
    if now > Range.SHORT.shifted(_stretch(scene, sheet)):
        scene.forbid(sheet, f"can Scramble only within Short range. Further takes {code('run')}.")
    act(scene, sheet, Action.SCRAMBLE)
    attempt = try_for(scene, wish, Purpose.SCRAMBLE, "scrambles", about=[other.id] if other else [])
    tell(scene, replace(attempt, heading=(now, towards)))
    scene.lines[0] += what_is_left(scene, sheet)
    return scene.reply()


@consequence_of(Purpose.SCRAMBLE)
def _scrambled(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    sheet = scene.sheet(attempt.mine.character)
    scale = movement.scale(sheet) * times_as_far(scene.table)
    top = movement.over_the_ground(sheet, best(attempt.mine.faces) * scale)
    if not (attempt.about and attempt.heading):
        times = f"{scale} times " * (scale > 1) + "half " * movement.stumbles(sheet)
        scene.say(f"Move {times}as many metres as any one die shows, up to {top}.")
        return
    (now, towards), other = attempt.heading, scene.sheet(attempt.about[0])
    reach = 2 if towards and top >= _GREAT_SCRAMBLE else 1
    bands = reach if attempt.result.won else 0
    then = now.shifted(-bands if towards else bands)
    set_distance(scene.table, attempt.mine.character, other.id, then)
    scene.say(f"{'Now' if then is not now else 'Still'} at {bold(then.label)} from {other.name}.")


@commands.add("stand", aliases=["stand up", "get up"])
def stand(call: Call) -> Reply:
    """Stand up after being Down."""
    scene, sheet = Scene(call), CAST.actor(call)
    if Status.DOWN not in sheet.statuses:
        raise Refusal(f"{bold(sheet.name)} is not Down.")
    cure(scene, act(scene, sheet, Action.STAND_UP), [Status.DOWN])
    return done(scene, sheet, "stands up")
