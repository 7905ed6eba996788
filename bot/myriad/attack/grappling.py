"""Getting out of a hold, and letting go of one."""

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, listed
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.flow import begin
from bot.myriad.attack.sides import striking
from bot.myriad.attack.state import Clash, Exchange, Side, Window
from bot.myriad.fight.conditions import cure, let_go
from bot.myriad.fight.turns import act, in_the_fight
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.pool import with_arm
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import HELD, Action, Purpose, Range

commands: Commands[Call] = Commands("Attacks")


@commands.add("break free", "[OPTIONS]", "break free", aliases=["escape"])
def break_free(call: Call) -> Reply:
    """Attack whoever has you Grappled, or roll against 3 to stop being Entangled."""
    scene, sheet = Scene(call), CAST.actor(call)
    return struggle(scene, sheet, read_modifiers(scene, sheet))


def struggle(scene: Scene, sheet: Sheet, wish: Wish) -> Reply:
    holder = scene.table.get(CAST.shelf, in_the_fight(scene.table, sheet).holder)
    if not sheet.has(HELD):
        raise Refusal(f"{bold(sheet.name)} is neither Grappled nor Entangled.")
    arm = next(arm for arm in sheet.arms if arm.weapon.effect.escapes and arm.weapon.is_move)
    sheet = act(scene, sheet, Action.ATTACK, situation=with_arm(Purpose.ATTACK, arm))
    if holder is None:
        tell(scene, try_for(scene, wish, Purpose.ESCAPE, "tries to break free"))
        return scene.reply()
    clash = Clash(
        striking(scene, sheet, arm, wish), Side(holder.id, holder.name), Window.DEFEND, Range.CLOSE
    )
    title = f"{bold(sheet.name)} tries to break free of {bold(holder.name)}"
    return begin(scene, Exchange(scene.table.new_id(), title, (clash,)))


@consequence_of(Purpose.ESCAPE)
def _escaped(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    if attempt.result.won:
        scene.say(f"{cure(scene, scene.sheet(attempt.mine.character), HELD).name} is free.")


@commands.add("release", aliases=["let go"])
def release(call: Call) -> Reply:
    """Let go of whoever you have Grappled. It costs no action."""
    scene, sheet = Scene(call), CAST.actor(call)
    freed = let_go(scene, sheet.id)
    if not freed:
        raise Refusal(f"{bold(sheet.name)} is holding nobody.")
    scene.say(f"{bold(sheet.name)} lets go of {listed([each.name for each in freed])}.")
    return scene.reply()
