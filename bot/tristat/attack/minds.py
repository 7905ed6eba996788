"""Mind combat."""

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.reply import Refusal, Reply
from bot.tristat.attack.declaring import launch
from bot.tristat.attack.plan import Plan
from bot.tristat.attack.state import Intent, Move
from bot.tristat.catalogue.attacks import Attack
from bot.tristat.catalogue.effects import Source
from bot.tristat.fight.conditions import stat_check
from bot.tristat.fight.state import stance, update
from bot.tristat.fight.turns import spend_action
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST
from bot.tristat.suggesting import targets
from bot.tristat.terms import Figure, Stat

commands: Commands[Call] = Commands("Attacks")


@commands.add("mind attack", "TARGET [+N | -N]", "mind attack Thug 1", completes=targets)
def mind_attack(call: Call) -> Reply:
    """Give up the round's physical actions and defences to attack a mind that you touch.

    It takes Telepathy, or a telepath who is already in your mind.
    """
    scene, target, sheet = Scene(call), CAST.take(call), CAST.actor(call)
    modifier = Source("", call.words.number("The modifier", -99, 99) or 0)
    own = stance(call.table, sheet.id)
    if own.contact != target.id:
        if not sheet.figure(Figure.TELEPATHY):
            scene.forbid(sheet, "needs Telepathy to reach another mind.", secret=True)
        update(call.table, target.id, contact=sheet.id)
    if own.defences:
        scene.forbid(sheet, "has defended this round, so cannot give it to a mind combat.")
    update(call.table, sheet.id, in_mind=True, defenceless=True)
    plan = Plan(sheet, [target], Intent(Move.MIND), modifiers=[modifier])
    return launch(scene, plan, "attacks the mind of", Attack(name="Mind combat"))


@commands.add("break contact")
def break_contact(call: Call) -> Reply:
    """Spend the round on a Mind check at -4 to force a telepath out."""
    scene, sheet = Scene(call), CAST.actor(call)
    if not stance(call.table, sheet.id).contact:
        raise Refusal(f"Nobody is in {bold(sheet.name)}'s mind.")
    spend_action(scene, sheet, mental=True)
    update(call.table, sheet.id, counts=(), held=0)
    plus = [Source("breaking contact", -4), *sheet.sources(Figure.MIND_SHIELD)]
    freed = stat_check(scene, sheet, "effort", Stat.MIND, plus=plus).passed
    if freed:
        update(call.table, sheet.id, contact=0)
    scene.lead(f"{bold(sheet.name)} {'breaks' if freed else 'cannot break'} the contact.")
    return scene.reply()
