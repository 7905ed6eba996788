"""Getting about and getting by: jumping, climbing, swimming, grabbing a ledge and foraging."""

from msgspec.structs import replace

from bot.dice.die import Die, best
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, counted, listed
from bot.game.reply import Reply
from bot.myriad.fight.conditions import inflict
from bot.myriad.fight.progress import WANTS
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.fight.turns import immobile, stunt
from bot.myriad.gifts.situation import Situation
from bot.myriad.host.gravity import DRIFTS
from bot.myriad.host.presets import PRESETS, add_gifts
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.rolls.wish import MOST_NEEDED, read_die
from bot.myriad.scene import Scene
from bot.myriad.sheet import movement
from bot.myriad.sheet.belongings import in_hand, put_away
from bot.myriad.sheet.sheet import CAST, WEIGHTLESS, Sheet
from bot.myriad.terms import HELD, Action, Purpose, Role, Status
from grammar.words import Sign

commands: Commands[Call] = Commands("Hazards")
_VAULTS, _SURFACES = "vaults", "swims up"


def _try(scene: Scene, sheet: Sheet, purpose: Purpose, deed: str, *penalty: Die) -> Attempt:
    wish, part = read_modifiers(scene, sheet), PRESETS[purpose].parts[0]
    add_gifts(wish, part)
    wish.penalty += penalty
    if sheet.weightless and "athletics" in part.rolls:
        add_gifts(wish, PRESETS["free-fall"].parts[0])
    if sheet.burdens and purpose in (Purpose.JUMP, Purpose.CLIMB, Purpose.SWIM):
        wish.limit = min(wish.limit, 8)
    situation = Situation(purpose, part.rolls, limit=wish.limit)
    return try_for(scene, wish, purpose, deed, situation=situation)


def _move(scene: Scene, sheet: Sheet, attempt: Attempt) -> Reply:
    if sheet.has(HELD) or immobile(sheet):
        scene.forbid(sheet, "is held or weighed down, and cannot move.")
    stunt(scene, sheet, Action.STUNT)
    tell(scene, attempt)
    return scene.reply()


@commands.add("jump", "[high] [OPTIONS]", "jump", "jump high")
def jump(call: Call) -> Reply:
    """A stunt: roll Body and Athletics, and clear the best die in metres.

    A `high` jump goes half as far and twice as high.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    deed = _VAULTS if call.words.keyword("high") else "jumps"
    return _move(scene, sheet, _try(scene, sheet, Purpose.JUMP, deed))


@consequence_of(Purpose.JUMP)
def _jumped(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    sheet = scene.sheet(attempt.mine.character)
    score = best(attempt.mine.faces) * movement.scale(sheet) / max(sheet.gravity, WEIGHTLESS)
    far, high = (score / 2, score / 5) if attempt.deed == _VAULTS else (score, score / 10)
    far, high = round(far, 1), round(high, 1)
    if sheet.weightless:
        scene.table.put(DRIFTS, sheet.id, far)
        scene.say(f"{sheet.name} goes {bold(f'{far:g} m')} a turn until a {code('grab')}.")
        return
    scene.say(f"{sheet.name} clears {bold(f'{far:g} m')}, at a height of {high:g} m.")
    if movement.stumbles(sheet):
        inflict(scene, sheet, Status.DOWN)
        scene.say(f"The bad footing leaves {sheet.name} {bold('Down')}.")


@commands.add("climb", "[need N] [OPTIONS]", "climb", "climb need 2 +d8")
def climb(call: Call) -> Reply:
    """A stunt: roll Body, Speed and Athletics, and climb a metre for each success.

    Tools are worth `+d8`, and a ladder `+d12`. A sheer wall may `need` more than one success.
    """
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    need = words.take_number("the successes", 1, MOST_NEEDED) if words.keyword("need") else 1
    return _move(scene, sheet, replace(_try(scene, sheet, Purpose.CLIMB, "climbs"), need=need))


@consequence_of(Purpose.CLIMB)
def _climbed(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    metres = attempt.result.won * movement.scale(scene.sheet(attempt.mine.character))
    scene.say(f"{attempt.mine.who} gains {bold(f'{metres} m') if metres else 'no height'}.")


@commands.add("swim across", "[OPTIONS]", "swim across", aliases=["swim along", "swim away"])
def swim_across(call: Call) -> Reply:
    """A stunt: roll Body, Speed and Athletics, and swim a metre for each success."""
    return _swim(Scene(call), CAST.actor(call), "swims")


@commands.add("swim up", "[OPTIONS]", "swim up")
def swim_up(call: Call) -> Reply:
    """The same stunt towards the surface, at two metres for each success."""
    return _swim(Scene(call), CAST.actor(call), _SURFACES)


def _swim(scene: Scene, sheet: Sheet, deed: str) -> Reply:
    if Status.OVERBURDENED in sheet.shown_statuses:
        scene.forbid(sheet, "is Overburdened, and sinks to the bottom.")
    sheet = scene.put(replace(sheet, swimming=True))
    return _move(scene, sheet, _try(scene, sheet, Purpose.SWIM, deed))


@consequence_of(Purpose.SWIM)
def _swum(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    metres = attempt.result.won * movement.scale(scene.sheet(attempt.mine.character))
    metres *= 2 if attempt.deed == _SURFACES else 1
    scene.say(f"{attempt.mine.who} makes {bold(f'{metres} m') if metres else 'no headway'}.")


@commands.add("grab", "[OPTIONS]", "grab", aliases=["grab ledge"])
def grab(call: Call) -> Reply:
    """Roll Speed and Athletics to catch a ledge, or to stop drifting. It takes no action.

    Catching hold empties your hands, and sends you Reeling.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    if sheet.helpless:
        scene.forbid(sheet, "is helpless, and cannot grab hold.")
    tell(scene, _try(scene, sheet, Purpose.GRAB, "grabs for a hold"))
    return scene.reply()


@consequence_of(Purpose.GRAB)
def _grabbed(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    sheet = scene.sheet(attempt.mine.character)
    if not attempt.result.won:
        fate = "." if sheet.weightless else f", and must {code('fall')}."
        scene.say(f"{sheet.name} misses{fate}")
        return
    held, fighting = in_hand(sheet), scene.table.has(COMBATANTS, sheet.id)
    scene.table.put(DRIFTS, sheet.id, None)
    inflict(scene, scene.put(put_away(sheet, held)), *([Status.REELING] if fighting else []))
    notes = [f"drops {item.name}" for item in held] + ["is Reeling"] * fighting
    scene.say(f"{sheet.name} {listed([bold('hangs on'), *notes])}.")


@commands.add("forage", "[DIE] [OPTIONS]", "forage", "forage d12")
def forage(call: Call) -> Reply:
    """Hunt for an hour with Mind and Observation. Each success is a meal and a drink.

    The die is the land's penalty: d4 (the default) if it is lush, up to d12 for a waste.
    """
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    sides = read_die(words) if words.at_dice() and words.signed(Sign.NONE) else 4
    if sheet.helpless or call.table.has(COMBATANTS, sheet.id):
        scene.forbid(sheet, "needs a free hour to forage.")
    tell(scene, _try(scene, sheet, Purpose.HUNT, "forages", Die(sides, "the land", Role.PENALTY)))
    return scene.reply()


@consequence_of(Purpose.HUNT)
def _foraged(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    me, meals = attempt.mine, attempt.result.won
    if meals and (wants := scene.table.get(WANTS, me.character)):
        left = {need: hours for need, hours in wants.items() if need not in ("food", "water")}
        scene.table.put(WANTS, me.character, left or None)
    found = f"{counted(meals, 'meal')} and {counted(meals, 'drink')}" if meals else "nothing"
    scene.say(f"{me.who} finds {bold(found)}.")
