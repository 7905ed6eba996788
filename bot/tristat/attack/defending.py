"""The defence check, and how much of a blow it turns."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.tristat.attack.arms import held_arm, is_melee, parrying_arm
from bot.tristat.attack.modifiers import GRAPPLES, hindrances, outhanded, unseen
from bot.tristat.attack.state import Blow, Defence, Move
from bot.tristat.catalogue.attacks import Ability
from bot.tristat.catalogue.effects import Source
from bot.tristat.checks.check import Check, check
from bot.tristat.checks.values import COMBAT, skill_bonus, stat_value
from bot.tristat.condition import Status
from bot.tristat.fight.conditions import tell
from bot.tristat.fight.state import stance, update
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure, Stat

SHIELD = "shield"
_UNARMED_STYLES = ("Strikes", "Holds", "Throws", "Grappling")


class Barrier(NamedTuple):
    """What a Block interposes."""

    name: str
    rating: int
    owned: bool = True


class Answer(NamedTuple):
    defence: Defence
    modifiers: Sequence[Source] = ()
    barrier: Barrier | None = None


def barrier_of(sheet: Sheet) -> Barrier | None:
    shield = 0 if SHIELD in sheet.condition.unusable else sheet.figure(Figure.SHIELD)
    if shield:
        return Barrier(SHIELD, shield)
    arm = parrying_arm(sheet)
    return Barrier(arm.source, arm.toughness or arm.damage) if arm else None


def is_mental(blow: Blow) -> bool:
    return blow.intent.move is Move.MIND or blow.attack.focus is not None


def no_defence(scene: Scene, sheet: Sheet, blow: Blow) -> str:
    """Why the character cannot defend, if they cannot."""
    condition = sheet.condition
    if all(each.critical for each in blow.strikes):
        return "a critical hit"
    if blow.intent.move is Move.LOCK:
        return "held in a lock"
    if condition.helpless and not stance(scene.table, sheet.id).last_gasp:
        return condition.labels[0]
    if blow.intent.unaware or condition.has(Status.SURPRISED):
        return "unaware"
    if is_mental(blow):
        return ""
    if condition.has(Status.PINNED) or condition.tangle or sheet.stat(Stat.BODY) <= 0:
        return "unable to move"
    return "given up this round" if stance(scene.table, sheet.id).defenceless else ""


def obstacle(sheet: Sheet, blow: Blow, answer: Answer) -> str:
    """Why this kind of defence is not open, if it is not."""
    if answer.defence in (Defence.DODGE, Defence.NONE):
        return ""
    if is_mental(blow):
        return f"cannot {answer.defence} an attack on the mind."
    melee = is_melee(blow.attack)
    if answer.defence is Defence.PARRY:
        if not melee:
            return "cannot parry a ranged attack."
        return "" if parrying_arm(sheet) else "has no melee weapon to parry with."
    if not (melee or sheet.figure(Figure.BLOCK_RANGED)):
        return "needs Block Ranged Attacks to block that."
    return "" if answer.barrier or barrier_of(sheet) else "has nothing to block with."


def _skill(sheet: Sheet, blow: Blow, defence: Defence) -> list[Source]:
    if not is_melee(blow.attack):
        return skill_bonus(sheet, "ranged-defence", "Personal")
    if defence is Defence.DODGE:
        style = blow.attack.specialisation
        return skill_bonus(sheet, "unarmed-defence", style if style in _UNARMED_STYLES else "")
    arm, barrier = parrying_arm(sheet), barrier_of(sheet)
    if defence is Defence.BLOCK and barrier and barrier.name == SHIELD:
        return skill_bonus(sheet, "melee-defence", "Shield")
    return skill_bonus(sheet, "melee-defence", arm.specialisation if arm else "")


def repeat_penalty(sheet: Sheet, made_already: int) -> int:
    return -4 * max(made_already - sheet.figure(Figure.DEFENCES), 0)


def defence_value(scene: Scene, sheet: Sheet, blow: Blow, defence: Defence) -> list[Source]:
    own, arm, attacker = stance(scene.table, sheet.id), blow.attack, scene.sheet(blow.attacker)
    mental = sheet.sources(Figure.MIND_SHIELD)
    if blow.intent.move is Move.MIND:
        return [stat_value(sheet, Stat.MIND, Stat.SOUL), Source("mind combat", -2), *mental]
    blind = sheet.condition.has(Status.BLINDED) or unseen(attacker)
    blind = blind and not (is_melee(arm) and sheet.figure(Figure.BLIND_FIGHTING))
    shared = [
        Source("further defence", repeat_penalty(sheet, own.defences)),
        Source("Total Defence", 2 * own.guard),
        Source(
            "undetectable", -8 * bool(arm.count(Ability.UNDETECTABLE) or (blind and not arm.focus))
        ),
        Source(arm.name, arm.to_defend - 2 * bool(arm.count(Ability.FLEXIBLE))),
        Source("Spreading", -arm.count(Ability.SPREADING)),
        *blow.intent.against,
    ]
    if arm.focus:
        return [stat_value(sheet, arm.focus), *mental, *shared]
    parts = [Source("DCV", sheet.dcv), *_skill(sheet, blow, defence), *shared]
    parts += [Source("block", 2 * (defence is Defence.BLOCK)), Source("leap", -2 * own.overreached)]
    if blow.intent.move in GRAPPLES:
        parts += [outhanded(sheet, attacker), *sheet.sources(Figure.GRAPPLING)]
    if blow.intent.move is Move.SNATCH and (held := held_arm(scene.table, sheet)):
        parts.append(Source("two-handed", 2 * held.two_handed))
    return parts + hindrances(scene, sheet, melee=True)


def best_defence(scene: Scene, sheet: Sheet, blow: Blow) -> Defence:
    """The likelier of a dodge and a parry."""
    ways = [way for way in (Defence.DODGE, Defence.PARRY) if not obstacle(sheet, blow, Answer(way))]
    if len(ways) == 1:
        return ways[0]
    return max(ways, key=lambda way: sum(p.amount for p in defence_value(scene, sheet, blow, way)))


def defence_check(scene: Scene, sheet: Sheet, blow: Blow, answer: Answer) -> Check:
    parts = [*defence_value(scene, sheet, blow, answer.defence), *answer.modifiers]
    made = check(scene, sheet, parts, (COMBAT,), kind="defence")
    update(scene.table, sheet.id, deflected=None)
    if blow.intent.move is not Move.MIND:
        update(scene.table, sheet.id, defences=stance(scene.table, sheet.id).defences + 1, aim=0)
    return tell(scene, sheet, "defence" if is_mental(blow) else answer.defence, made)
