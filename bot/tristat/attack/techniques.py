"""The Combat Techniques that are commands of their own."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.reply import Privacy, Refusal, Reply
from bot.tristat.attack.declaring import launch
from bot.tristat.attack.plan import read_plan
from bot.tristat.attack.state import Move
from bot.tristat.catalogue.attacks import Ability, Attack, Disability
from bot.tristat.catalogue.skills import SKILLS
from bot.tristat.checks.values import skill_bonus
from bot.tristat.fight.state import stance, the_fight, update
from bot.tristat.fight.turns import require_able
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.suggesting import targets
from bot.tristat.terms import Figure

commands: Commands[Call] = Commands("Attacks")
_LEFT_BEHIND = (Ability.MUSCLE_POWERED, Ability.HOMING)
_CARRIED = (Disability.MELEE, Disability.LOW_PENETRATION, Disability.NO_DAMAGE)
_FAR_APART = 3


def _reflected(arm: Attack) -> Attack:
    """The attack without what it cost its maker."""
    return replace(
        arm,
        name=f"reflected {arm.name}",
        abilities={each: n for each, n in arm.abilities.items() if each not in _LEFT_BEHIND},
        disabilities={each: n for each, n in arm.disabilities.items() if each in _CARRIED},
        shots=0,
        toughness=0,
    )


@commands.add("reflect", "TARGET [OPTIONS] [+N | -N]", "reflect Thug 1", completes=targets)
def reflect(call: Call) -> Reply:
    """With Reflection, spend an action at once to send on the attack that you just deflected."""
    scene, sheet, fight = Scene(call), CAST.actor(call), the_fight(call.table)
    plan, own = read_plan(call, sheet, Move.STRIKE), stance(call.table, sheet.id)
    if own.deflected is None:
        raise Refusal(
            f"{bold(sheet.name)} has nothing to reflect. "
            f"That takes Reflection, and a {code('block')} that has just deflected an attack."
        )
    if own.counts and own.counts[0] < fight.count and not own.held:
        update(call.table, sheet.id, counts=own.counts[1:], held=1)
    update(call.table, sheet.id, deflected=None)
    return launch(scene, plan, f"reflects {own.deflected.name} at", _reflected(own.deflected))


def _compared(theirs: int, own: int) -> str:
    if theirs == own:
        return "about equal"
    return f"{'much ' * (abs(theirs - own) >= _FAR_APART)}{'higher' if theirs > own else 'lower'}"


def _level(sheet: Sheet, skill: str) -> int:
    return sum(each.amount for each in skill_bonus(sheet, skill))


@commands.add("judge", "TARGET", "judge Thug 1", aliases=["judge opponent"], completes=targets)
def judge(call: Call) -> Reply:
    """With Judge Opponent, size up someone's Health, Combat Values and weapon Skills."""
    scene, foe, sheet = Scene(call), CAST.take(call), CAST.actor(call)
    require_able(scene, sheet)
    if not sheet.figure(Figure.JUDGE_OPPONENT):
        scene.forbid(sheet, "does not have Judge Opponent.", secret=True)
    pairs = [("ACV", foe.acv, sheet.acv), ("DCV", foe.dcv, sheet.dcv)]
    pairs += [
        (skill.name, level, _level(sheet, skill.id))
        for skill in SKILLS.values()
        if skill.combat and (level := _level(foe, skill.id))
    ]
    health = (foe.health_left + 2) // 5 * 5
    scene.say(f"{bold(sheet.name)} judges {bold(foe.name)} to have about {health} Health left.")
    compared = ", ".join(f"{name} {_compared(theirs, own)}" for name, theirs, own in pairs)
    scene.say(f"Beside {sheet.name}'s: {compared}")
    return scene.reply(Privacy.SPEAKER_AND_HOSTS)
