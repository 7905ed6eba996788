"""Pushing an Attribute beyond its Level."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, counted
from bot.game.names import Names
from bot.game.reply import Reply
from bot.tristat.campaign import PUSHING
from bot.tristat.catalogue.attributes import ATTRIBUTE_NAMES, ATTRIBUTES
from bot.tristat.characters.budget import balance
from bot.tristat.checks.attempt import Attempt, Purpose, tell
from bot.tristat.checks.reckoning import reckon, rolled
from bot.tristat.checks.rolling import check_words, helped
from bot.tristat.checks.vocabulary import Option
from bot.tristat.checks.wish import Wish
from bot.tristat.fight.state import COMBATANTS
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Earmark, Push, Sheet
from grammar.words import Sign

commands: Commands[Call] = Commands("Rolls")
MOST_POINTS = 10
_ROUNDS = 2
"""The rest of this one, and the next."""


@commands.add(
    "push",
    "ATTRIBUTE [POINTS] [MODIFIERS] [for ATTRIBUTE]",
    "push flight",
    "push speed for insubstantial",
    completes=check_words,
)
def push(call: Call) -> Reply:
    """Stake an Advancement Point on a check, for one more Level or a new trick.

    The Level lasts to the end of the next round, or outside a fight for one check or attack. Pass
    or fail, the point is set aside for that Attribute's next Level, or for the one after `for`.
    """
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    if PUSHING.of(call.table) == "off":
        call.forbid(f"Pushing is an optional rule: {code('table set pushing on')}.", sheet.name)
    named = Names((each.name, each) for each in sheet.working() if each.named)
    owned = words.exactly(named)
    goal = power = ATTRIBUTES[owned.id] if owned else words.take("an Attribute", ATTRIBUTE_NAMES)
    owned = owned or next((each for each in sheet.working() if each.id == power.id), None)
    points = (words.signed(Sign.NONE) and words.number("The points", 1, MOST_POINTS)) or 1
    wish = Wish(sheet, attributes=[power])
    with from_the_sheet(sheet):
        wish.read(call, words, until="for")
    if words.keyword("for"):
        goal = words.take("an Attribute", ATTRIBUTE_NAMES)
    call.finish()
    effort = helped(scene, wish, reckon(call, wish))
    if points > 1 and not call.is_host:
        scene.forbid(sheet, "needs the Host's leave to stake more than one point.")
    if not sheet.hosted and _unused(call, sheet) < points:
        scene.forbid(sheet, f"does not have {counted(points, 'Advancement Point')} to spare.")
    scene.put(_earmarked(scene.fresh(sheet), goal.id, points))
    scene.say(f"Set aside for {bold(goal.name)}: {counted(points, 'Advancement Point')}.")
    secret, checks = call.speaker.id * (Option.SECRET in wish.options), (rolled(scene, effort),)
    rounds = _ROUNDS * call.table.has(COMBATANTS, sheet.id)
    lent = Push(owned.key, points, rounds) if owned and goal is power else None
    attempt = Attempt(call.table.new_id(), Purpose.PUSH, (effort,), checks, secret, push=lent)
    return tell(scene, attempt)


def _earmarked(sheet: Sheet, attribute: str, points: int) -> Sheet:
    """Points towards the same Level are kept together."""
    level, earmarks = sheet.levels_bought(attribute), sheet.open_earmarks
    same = [each for each in earmarks if (each.attribute, each.level) == (attribute, level)]
    total = Earmark(attribute, level, points + sum(each.points for each in same))
    return replace(sheet, earmarks=(*(each for each in earmarks if each not in same), total))


def _unused(call: Call, sheet: Sheet) -> int:
    used, limit = balance(call.table, sheet)
    awarded = sheet.advancement - sheet.earmarked
    return min(awarded, limit.character - used.character) if limit else awarded
