"""The buttons and menus for what a character can spend an action on."""

from collections.abc import Iterator, Sequence

from bot.game.markup import typed
from bot.game.records import Draft
from bot.game.reply import MOST_OPTIONS, Choice, Menu, Uses
from bot.tristat.attack.arms import is_spent, ready_arms
from bot.tristat.catalogue.attacks import Attack
from bot.tristat.catalogue.charts import Pmv
from bot.tristat.condition import Status
from bot.tristat.fight.state import COMBATANTS, stance
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.terms import Figure

_MOST_TARGETS, _MOST_WEAPONS, _MOST_PATIENTS = 10, 4, 3


def foes_of(table: Draft, sheet: Sheet) -> list[Sheet]:
    """Those on another side of the fight who are still up."""
    side = stance(table, sheet.id).side
    others = (CAST.get(table, each.id) for each in table.all(COMBATANTS) if each.side != side)
    return [each for each in others if side and not each.condition.helpless]


def attacks(table: Draft, sheet: Sheet, arm: Attack | None = None) -> list[Choice]:
    means = f" with {typed(arm.name)}" if arm else ""
    return [
        Choice(f"Attack {each.name}", f"attack {typed(each.name)}{means}", actor=sheet.id)
        for each in foes_of(table, sheet)[:_MOST_TARGETS]
    ]


def first_aid(patient: Sheet, uses: Uses = Uses.ONCE) -> Choice:
    return Choice(f"First aid for {patient.name}", f"first aid {typed(patient.name)}", uses)


def deeds(table: Draft, sheet: Sheet, arm: Attack) -> Iterator[Choice]:
    """Everything but the attack with this weapon."""
    own = stance(table, sheet.id)
    for other in [each for each in ready_arms(sheet) if each.name != arm.name][:_MOST_WEAPONS]:
        yield Choice(f"Use {other.name}", f"turn with {typed(other.name)}", Uses.MANY)
    spent = {each.source: each for each in sheet.attacks if is_spent(sheet, each)}
    for source, each in list(spent.items())[:_MOST_WEAPONS]:
        yield Choice(f"Ready {source}", f"reload {typed(each.name)}")
    allies = [CAST.get(table, each.id) for each in table.all(COMBATANTS) if each.side == own.side]
    allies = [each for each in allies if not each.condition.has(Status.DEAD)]
    patients = [e for e in allies if e.condition.bleeding or e.condition.has(Status.DYING)]
    yield from map(first_aid, patients[:_MOST_PATIENTS])
    verbs = ["stand"] * sheet.condition.has(Status.PRONE)
    verbs += ["escape"] * bool(own.held_by or sheet.condition.tangle)
    yield from (Choice(verb.title(), verb) for verb in (*verbs, "guard", "hold", "done"))
    yield from _powers(table, sheet, allies)


def _powers(table: Draft, sheet: Sheet, allies: Sequence[Sheet]) -> Iterator[Choice]:
    foes = foes_of(table, sheet)
    if sheet.figure(Figure.HEALING):
        yield from _menu("Heal…", "cure", [each for each in allies if each.wounds > 0])
    if sheet.figure(Figure.TELEPATHY):
        yield from _menu("Attack the mind of…", "mind attack", foes)
    swaying = (Figure.MIND_CONTROL, Figure.EXORCISM)
    for power in sheet.working():
        sways = any(effect.figure in swaying for effect in power.entry.effects)
        if sways and power.pmvs.get(Pmv.TARGETS):
            name = power.entry.name
            yield from _menu(f"Use {name} on…", f"affect with {typed(name)} on", foes)


def _menu(label: str, command: str, targets: Sequence[Sheet]) -> list[Choice]:
    names = tuple(each.name for each in targets[:MOST_OPTIONS])
    return [Choice(label, command, menu=Menu(names))] if names else []
