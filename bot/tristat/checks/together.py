"""Help with a check, and second chances at one."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.reply import Refusal, Reply
from bot.tristat.checks.attempt import LATEST, Attempt, Purpose, tell
from bot.tristat.checks.check import rerolled
from bot.tristat.checks.reckoning import reckon, rolled
from bot.tristat.checks.rolling import asked_of, check_words
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST

commands: Commands[Call] = Commands("Rolls")
MOST_HELPERS = 20
_IN_A_FIGHT = f"In a fight, say {code('reroll attack')} or {code('reroll initiative')}."


@commands.add("assist", "NAME ROLL", "as Guard 1 assist Kira mind computers", completes=check_words)
def assist(call: Call) -> Reply:
    """Help with someone's next check. Each helper who passes gives them +2."""
    scene, helper, leader = Scene(call), CAST.actor(call), CAST.take(call)
    if helper.id == leader.id:
        raise Refusal("Nobody can assist themselves.")
    if helper.name in leader.helpers:
        raise Refusal(f"{bold(helper.name)} is already helping {bold(leader.name)}.")
    if len(leader.helpers) >= MOST_HELPERS:
        raise Refusal(f"A check can have at most {MOST_HELPERS} helpers.")
    call.skip_to(call.words.span[1])
    asked = asked_of(call, helper)
    if asked.rivals or asked.secret or not asked.wish.from_a_sheet:
        raise Refusal(f"Help is an open check from a sheet: {code('assist Kira mind computers')}.")
    effort = reckon(call, asked.wish)
    checks = (rolled(scene, effort),)
    attempt = Attempt(call.table.new_id(), Purpose.ASSIST, (effort,), checks, leader=leader.id)
    return tell(scene, attempt)


@commands.add("reroll", aliases=["re-roll"])
def reroll(call: Call) -> Reply:
    """Spend a Divine Relationship re-roll on your latest `roll`. The better result stands."""
    scene, sheet = Scene(call), CAST.actor(call)
    call.finish()
    attempt = call.table.get(LATEST, sheet.id)
    if attempt is None or not (call.is_host or attempt.secret in ("", call.speaker.id)):
        refusal = Refusal(f"{bold(sheet.name)} has no check that can be re-rolled. {_IN_A_FIGHT}")
        refusal.secret = sheet.hosted
        raise refusal
    if call.about not in ("", str(attempt.id)):
        raise Refusal(f"{bold(sheet.name)} has rolled again since then.")
    at = [each.character for each in attempt.efforts].index(sheet.id)
    before = attempt.checks[at]
    again, kept = rerolled(scene, sheet, before)
    scene.say(f"{sheet.name} re-rolls {before.total}, gets {again.total} and keeps {kept.total}.")
    checks = (*attempt.checks[:at], kept, *attempt.checks[at + 1 :])
    return tell(scene, replace(attempt, checks=checks))


@commands.add("reroll auto", "[damage] [off]", "reroll auto", "reroll auto damage off")
def by_order(call: Call) -> Reply:
    """Spend a re-roll on each attack, defence or other check that you fail in a fight.

    With `damage`, spend one on each damage roll that gives half or less.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    damage, wanted = call.words.keyword("damage"), not call.words.keyword("off")
    if wanted:
        call.words.keyword("on")
    scene.put(replace(sheet, **{"rerolls_damage" if damage else "rerolls_in_fights": wanted}))
    what = "poor damage" if damage else "failures in a fight"
    order = "re-rolls" if wanted else "does not re-roll"
    scene.say(f"{bold(sheet.name)} {order} {what}. Re-rolls left: {sheet.rerolls_left}.")
    return scene.about(sheet)


@commands.add("reroll refresh", host=True)
def refresh(call: Call) -> Reply:
    """Give everyone their re-rolls back, for a new evening of play."""
    for sheet in CAST.all(call.table):
        if sheet.rerolls_used:
            CAST.put(call.table, replace(sheet, rerolls_used=0))
    call.table.clear(LATEST)
    return Reply("Everyone has all their re-rolls again.")
