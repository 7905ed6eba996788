"""Falls, and bailing out of a moving ride."""

from msgspec.structs import replace

from bot.dice.die import Die
from bot.game.call import Call
from bot.game.cast import controlled
from bot.game.command import Commands
from bot.game.lengths import in_metres
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.flow import begin
from bot.myriad.attack.state import Blow, Exchange
from bot.myriad.catalogue.gear import Damage, Effect
from bot.myriad.catalogue.notation import effect_text
from bot.myriad.catalogue.powers import Cause, Rule
from bot.myriad.crowd import subjects
from bot.myriad.fight.state import update
from bot.myriad.fight.turns import stunt
from bot.myriad.host.gravity import fall_shift, gravity_at
from bot.myriad.host.presets import PRESETS, add_gifts
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, WEIGHTLESS, Sheet
from bot.myriad.terms import RANGE_NAMES, Action, Range
from bot.myriad.vehicles.models import BRACKETS
from bot.myriad.vehicles.state import ridden_by
from bot.myriad.vehicles.upkeep import put_off

commands: Commands[Call] = Commands("Hazards")
HIGHEST = 100_000

_HEIGHTS = dict(zip(Range, (1, 3, 10, 30, 100, 300, 1000, 3000, 10_000), strict=True))
_SPEEDS = Names((bracket.name, bracket) for bracket in BRACKETS[1:])
_A_ROUND = 300
_LEAST_DAMAGE = 2


@commands.add(
    "fall",
    "[NAMES] HEIGHT [into water] [caught by NAME]",
    "fall Vex 10 m",
    "fall Mercenaries medium into water",
    "fall Vex 3 m caught by Mercenary 1",
    completes=everyone,
)
def fall(call: Call) -> Reply:
    """Fall from a height, in metres or feet, or as a range. Any damage knocks the faller Down."""
    return _fall(Scene(call), subjects(call), on_purpose=False)


@commands.add("jump down", "HEIGHT [into water] [caught by NAME]", "jump down 3 m")
def jump_down(call: Call) -> Reply:
    """A stunt: fall on purpose, which adds Athletics to Soak."""
    return _fall(Scene(call), [CAST.actor(call)], on_purpose=True)


def _fall(scene: Scene, sheets: list[Sheet], *, on_purpose: bool) -> Reply:
    call, words, gravity = scene.call, scene.call.words, gravity_at(scene.table)
    metres = _read_height(call)
    water = words.keyword("into water", "in water", "water")
    catcher = CAST.take(call) if not water and words.keyword("caught by") else None
    if catcher and (len(sheets) > 1 or catcher.id == sheets[0].id):
        raise Refusal("One character catches one other.")
    if catcher and controlled(call, catcher).helpless:
        scene.forbid(catcher, "is helpless, and cannot catch anyone.")
    if gravity < WEIGHTLESS:
        call.forbid("Nothing falls in free fall.")
    bands = sum(height < min(metres, _A_ROUND) for height in _HEIGHTS.values())
    effect = _impact(max(0, _LEAST_DAMAGE + bands + fall_shift(gravity)), weak=water)
    shared = _dice(catcher, "catch") if catcher else []
    shared = [replace(die, source=f"catcher's {die.source}") for die in shared]
    blows = []
    for sheet in sheets:
        dice = [*shared, *(_dice(sheet, "dive") if water else ())]
        if on_purpose:
            dice += stunt(scene, sheet, Action.STUNT).dice["athletics"]
        _unseat(scene, sheet, sheets, on_purpose=on_purpose)
        update(scene.table, sheet.id, aloft=0)
        scene.put(replace(scene.fresh(sheet), swimming=water))
        blows.append(Blow(sheet.id, effect, hazard=True, cause=Cause.FALL, extra_soak=tuple(dice)))
    if catcher:
        blows.append(replace(blows[0], victim=catcher.id, extra_soak=tuple(shared)))
    if metres > _A_ROUND:
        scene.say(f"It takes {-(-metres // _A_ROUND)} rounds, at {_A_ROUND} m a round.")
    title = f"{bold(f'A fall of {metres:,} m')}: {effect_text(effect)}"
    return begin(scene, Exchange(call.table.new_id(), title, blows=tuple(blows)))


def _unseat(scene: Scene, sheet: Sheet, falling: list[Sheet], *, on_purpose: bool) -> None:
    """A crew stays aboard only when belted in, or when their vehicle falls with them."""
    ride = sheet.ride
    if ride is None:
        return
    if ride.belted and on_purpose:
        scene.forbid(sheet, f"must {code('unbelt')} first.")
    elif ride.belted or any(each.id == ride.vehicle and each.inanimate for each in falling):
        return
    put_off(scene, sheet)
    scene.say(f"{sheet.name} is no longer aboard {scene.sheet(ride.vehicle).name}.")


def _read_height(call: Call) -> int:
    words = call.words
    words.keyword("from")
    if height := words.number("The height", 1, HIGHEST):
        return in_metres(words, height)
    return _HEIGHTS[words.take("a height", RANGE_NAMES, hint=f"Give one like {code('10 m')}.")]


def _dice(sheet: Sheet, feat: str) -> list[Die]:
    wish, part = Wish(sheet), PRESETS[feat].parts[0]
    wish.add(part.rolls)
    add_gifts(wish, part)
    return wish.dice


def _impact(points: int, *, weak: bool) -> Effect:
    kinds = (Damage.PENETRATING, Damage.WEAK) if weak else (Damage.PENETRATING,)
    return Effect(damage=points, flat=True, kinds=kinds)


@commands.add("bail out", "[SPEED]", "bail out highway", aliases=["bail", "bailout"])
def bail_out(call: Call) -> Reply:
    """A stunt: leap from your moving vehicle, or from any other ride at the speed that you name."""
    scene, sheet = Scene(call), CAST.actor(call)
    vehicle = ridden_by(call.table, sheet)
    if vehicle and not vehicle.speed:
        raise Refusal(f"It is not moving, so {code('disembark')} will do.")
    if sheet.ride and sheet.ride.belted:
        scene.forbid(sheet, f"must {code('unbelt')} first.")
    bracket = BRACKETS[vehicle.speed] if vehicle else call.words.take("a speed", _SPEEDS)
    sheet = stunt(scene, sheet, Action.STUNT)
    if vehicle:
        put_off(scene, sheet)
    effect = _impact(1 + bracket.collision, weak=sheet.follows(Rule.BAILS_OUT_SOFTLY))
    blow = Blow(
        sheet.id, effect, hazard=True, cause=Cause.BAILOUT, extra_soak=sheet.dice["transport"]
    )
    title = f"{bold(sheet.name)} bails out: {effect_text(effect)}"
    return begin(scene, Exchange(scene.table.new_id(), title, blows=(blow,)))
