"""What a character attacks with, and what using it costs."""

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.markup import code, counted
from bot.game.names import Names
from bot.game.records import Draft
from bot.tristat.catalogue.attacks import Ability, Attack, Disability, Variant
from bot.tristat.fight import switches
from bot.tristat.fight.conditions import alter
from bot.tristat.fight.harm import tire
from bot.tristat.fight.state import COMBATANTS, stance, update
from bot.tristat.fight.switches import switched
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure
from grammar.words import name_key

UNARMED_ATTACK, MELEE_ATTACK = "unarmed-attack", "melee-attack"
UNARMED = Attack(
    name="Unarmed",
    skill=UNARMED_ATTACK,
    specialisation="Strikes",
    abilities={Ability.MUSCLE_POWERED: 1},
    disabilities={Disability.MELEE: 1},
    blunt=True,
)
_PREPARATION = (0, 1, 3, 10)
"""The actions that a Slow attack needs. Slower ones take hours."""
_BARE = ("fist", "fists", "punch", "kick")


def arms_of(sheet: Sheet) -> Names[Attack]:
    named = ((arm.name, arm) for arm in (UNARMED, *sheet.attacks))
    return Names(named, ((alias, UNARMED) for alias in _BARE))


def take_arm(call: Call, sheet: Sheet) -> Attack:
    arms = arms_of(sheet)
    if not call.words.peek(arms):
        call.words.keyword("my", "a", "the", "his", "her", "their")
    with from_the_sheet(sheet):
        return call.words.take(f"one of {sheet.name}'s attacks", arms)


def usable_arms(sheet: Sheet) -> list[Attack]:
    return [arm for arm in sheet.attacks if arm.source not in sheet.condition.unusable]


def ready_arms(sheet: Sheet) -> list[Attack]:
    """Those that an attack can be made with, bare hands last."""
    passive = (Ability.LINKED, Ability.AURA)
    return [arm for arm in usable_arms(sheet) if not any(map(arm.count, passive))] + [UNARMED]


def is_spent(sheet: Sheet, arm: Attack) -> bool:
    """Whether it is empty, jammed or dropped, which `reload` mends."""
    why, fired = sheet.condition.unusable.get(arm.source), sheet.condition.fired.get(arm.source, 0)
    return why != "broken" if why else 0 < arm.shots < fired + arm.shots_used


def default_arm(table: Draft, sheet: Sheet) -> Attack:
    """The one used last in this fight, or else the first on the sheet, or else bare hands."""
    arms, last = ready_arms(sheet), stance(table, sheet.id).weapon
    return next((arm for arm in arms if arm.name == last), arms[0])


def is_melee(arm: Attack) -> bool:
    return bool(arm.count(Disability.MELEE))


def in_hand(arm: Attack) -> bool:
    """Whether it is a thing that can be dropped."""
    return bool(arm.item or arm.count(Disability.HAND_HELD))


def held_arm(table: Draft, sheet: Sheet) -> Attack | None:
    arms = (default_arm(table, sheet), *usable_arms(sheet))
    return next(filter(in_hand, arms), None)


def parrying_arm(sheet: Sheet) -> Attack | None:
    arms = [arm for arm in usable_arms(sheet) if arm.skill == MELEE_ATTACK]
    return max(arms, key=lambda arm: arm.damage, default=None)


def maximum_damage(sheet: Sheet, arm: Attack) -> int:
    subjects = set(map(name_key, ("", arm.name, arm.skill, arm.specialisation)))
    massive = (b for b in sheet.bonuses if b.figure is Figure.DAMAGE and name_key(b.on) in subjects)
    muscle = sheet.figure(Figure.MUSCLE_DAMAGE) if arm.count(Ability.MUSCLE_POWERED) else 0
    size = (
        0
        if arm.focus or Variant.ENERGY_BASED in arm.variants
        else sheet.figure(Figure.PHYSICAL_DAMAGE)
    )
    total = arm.damage + sum(bonus.source.amount for bonus in massive) + muscle + size
    return max(total, min(arm.damage, 1))


def disable(scene: Scene, sheet: Sheet, name: str, why: str) -> None:
    alter(scene, sheet, unusable={**scene.fresh(sheet).condition.unusable, name: why})


def _spend_preparation(scene: Scene, sheet: Sheet, arm: Attack) -> None:
    slow = arm.count(Disability.SLOW)
    if slow >= len(_PREPARATION):
        scene.forbid(sheet, f"'s {arm.name} takes hours to prepare.", secret=True)
    elif (short := _PREPARATION[slow] - stance(scene.table, sheet.id).prepared) > 0:
        needs = f"{counted(short, 'more action')} of {code('prepare')}"
        scene.forbid(sheet, f"'s {arm.name} is Slow, and needs {needs}.", secret=True)
    update(scene.table, sheet.id, prepared=0)


def discharge(scene: Scene, sheet: Sheet, arm: Attack) -> None:
    """Pay for one use of an attack, or refuse it."""
    table, sheet = scene.table, scene.fresh(sheet)
    own, was = stance(table, sheet.id), sheet.condition
    if why := was.unusable.get(arm.source):
        remedy = "" if why == "broken" else f" {code('reload')} readies it."
        scene.forbid(sheet, f"'s {arm.name} is {why}.{remedy}", secret=True)
    if arm.shots:
        fired = was.fired.get(arm.source, 0) + arm.shots_used
        if fired > arm.shots:
            scene.forbid(sheet, f"'s {arm.name} needs a {code('reload')}.", secret=True)
        alter(scene, sheet, fired={**was.fired, arm.source: fired})
    if arm.count(Disability.SLOW) and table.has(COMBATANTS, sheet.id):
        _spend_preparation(scene, sheet, arm)
    if arm.count(Disability.STATIC):
        if own.defences:
            scene.forbid(
                sheet, "has defended this round, so cannot use a Static attack.", secret=True
            )
        update(table, sheet.id, defenceless=True)
    if (uses := arm.count(Disability.USES_ENERGY)) and switched(table, switches.ENERGY):
        cost = 10 * (max(arm.level, 1) if uses > 1 else 1)
        if cost > sheet.energy_left:
            scene.forbid(sheet, f"lacks the {cost} Energy for {arm.name}.", secret=True)
        tire(scene, sheet, cost)
    if arm.count(Disability.DROP_SHIELDS):
        alter(scene, sheet, field_down=True)
    spare = arm.shots > was.fired.get(arm.source, 0) + arm.shots_used
    if arm.count(Disability.SELF_DESTRUCT) and not spare:
        disable(scene, sheet, arm.source, "broken")
