"""Helping with one another's rolls."""

from msgspec.structs import replace

from bot.dice.die import Die, Outcome, Pool
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.things import require_somebody
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.attempt import LATEST, Attempt
from bot.myriad.rolls.claiming import retold
from bot.myriad.rolls.line import read_roll
from bot.myriad.rolls.pool import resized_by_gifts
from bot.myriad.rolls.rolling import roll_as_asked, roll_words
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Role

commands: Commands[Call] = Commands("Rolls")
MOST_ASSISTS = 20
SPARE = 2
_LENT = "lent"


@commands.add("assist", "NAME ROLL", "as Mercenary 1 assist Vex mind craft", completes=roll_words)
def assist(call: Call) -> Reply:
    """Help with someone's next roll. A success gives them a d8, and a botch ruins the task."""
    scene, helper, master = Scene(call), CAST.actor(call), CAST.take(call)
    if helper.id == master.id:
        raise Refusal("Nobody can assist themselves.")
    require_somebody(master, "be helped with a roll")
    if len(master.assists) >= MOST_ASSISTS:
        raise Refusal(f"A roll can have at most {MOST_ASSISTS} assistants.")
    call.skip_to(call.words.span[1])
    asked = read_roll(call, helper)
    if asked.theirs or asked.wish.secret:
        raise Refusal(
            f"An assist is an open roll against a number: {code('assist Vex mind craft')}."
        )
    asked.wish.purpose = Purpose.ASSIST
    attempt = roll_as_asked(scene, asked)
    tell(scene, replace(attempt, deed=f"assists {master.name}", about=(master.id,)))
    return scene.reply()


def assist_dice(helper: Sheet, attempt: Attempt) -> Pool:
    dice = [Die(8, _assist_of(helper), Role.ASSIST)] if attempt.result.won else []
    return resized_by_gifts(helper, Situation(Purpose.ASSIST), dice)


def _assist_of(helper: Sheet) -> str:
    return f"{helper.name}'s assist"


def ruins(helper: Sheet, attempt: Attempt) -> bool:
    return attempt.result.outcome is Outcome.BOTCH and not helper.follows(Rule.SAFE_ASSISTS)


@consequence_of(Purpose.ASSIST)
def _assisted(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    helper, master = scene.sheet(attempt.mine.character), scene.sheet(attempt.about[0])
    others = [die for die in master.assists if die.source != _assist_of(helper)]
    if dice := assist_dice(helper, attempt):
        scene.say(f"{master.name}'s next roll has a bonus d{dice[0].sides}.")
    elif ruins(helper, attempt):
        scene.say("The botch ruins the task.")
    scene.put(replace(master, assists=(*others, *dice)))


@commands.add("lend", "NAME", "as Mercenary 1 lend Vex", completes=everyone)
def lend(call: Call) -> Reply:
    """With two successes to spare on your latest roll, add a d8 to someone else's."""
    scene, lender, friend = Scene(call), CAST.actor(call), CAST.take(call)
    spare, lacking = (call.table.get(LATEST, each.id) for each in (lender, friend))
    if lender.id == friend.id or not (lacking and _is_a_plain_test(lacking)):
        raise Refusal(f"{bold(friend.name)} has no open roll that a d8 could help.")
    if not (spare and _is_a_plain_test(spare)) or _LENT in spare.noted:
        raise Refusal(f"{bold(lender.name)} has no roll with successes left over.")
    if spare.result.won < spare.need + SPARE:
        scene.forbid(lender, f"needs {SPARE} successes to spare for that.")
    call.table.put(LATEST, lender.id, replace(spare, noted=(*spare.noted, _LENT)))
    faces = lacking.mine.faces + call.cup.roll([Die(8, _assist_of(lender), Role.ASSIST)])
    helped = replace(lacking, mine=replace(lacking.mine, faces=faces))
    return retold(scene, helped, lacking, f"{lender.name} lends a d8")


def _is_a_plain_test(attempt: Attempt) -> bool:
    return attempt.mine.purpose is Purpose.TEST and not (attempt.theirs or attempt.secret)
