"""Attacks that only invoking a gift can make: at a whole crowd, or through a gate."""

from msgspec.structs import replace

from bot.dice.die import Die
from bot.game.markup import bold, listed
from bot.game.reader import Missing
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.arms import fault, is_ready
from bot.myriad.attack.flow import begin
from bot.myriad.attack.orders import plain_line
from bot.myriad.attack.sides import striking
from bot.myriad.attack.state import Clash, Exchange, Side
from bot.myriad.catalogue.action_powers import Dazzle, Reach
from bot.myriad.catalogue.books import WEAPONS
from bot.myriad.catalogue.gear import Hands, Label
from bot.myriad.crowd import folded, named_characters
from bot.myriad.fight.passage import PASSAGES, passage_of
from bot.myriad.fight.state import COMBATANTS, Cover, distance
from bot.myriad.fight.turns import act, in_the_fight, stop_acting
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.deeds import perform
from bot.myriad.gifts.invoking import invoked
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Action, Role, Status

_UNDAZZLED = frozenset({Status.BLINDED, Status.HIDDEN})


@invoked(Dazzle)
def _dazzle(scene: Scene, sheet: Sheet, at: int, power: Dazzle) -> Reply:
    """The crowd is whoever is named, or else every foe in range."""
    table, arm = scene.table, Arm(WEAPONS[power.weapon])
    own = in_the_fight(table, sheet).side
    scene.call.words.keyword("on", "at")
    named = named_characters(scene.call, scene.call.words, exactly=True)
    foes = [scene.sheet(each.id) for each in table.all(COMBATANTS) if each.side != own]
    crowd = [
        each
        for each in named or foes
        if in_the_fight(table, each).id != sheet.id
        and not (each.helpless or each.has(_UNDAZZLED))
        and distance(table, sheet.id, each.id) <= arm.weapon.strike
    ]
    if not crowd:
        raise Refusal(f"Nobody within {arm.weapon.strike.label} can see {bold(sheet.name)}.")
    wish = read_modifiers(scene, sheet)
    sheet = scene.put(pay(act(scene, sheet, Action.STUNT, risky=True), at, power))
    side = striking(scene, sheet, arm, wish)
    stop_acting(scene, sheet)
    warned = (Die(8, "forewarned", Role.ASSIST),)
    clashes = tuple(
        Clash(
            side, Side(each.id, each.name, extra=warned * (in_the_fight(table, each).side == own))
        )
        for each in crowd
    )
    whom = listed(folded(each.name for each in crowd))
    title = f"{bold(sheet.name)} uses {arm.name} on {bold(whom)}"
    return begin(scene, Exchange(table.new_id(), title, clashes, stunt=sheet.id))


def _fits_the_gate(arm: Arm) -> bool:
    weapon = arm.weapon
    strange = bool(weapon.gift) and "psyche" in weapon.dice
    small = weapon.hands is not Hands.TWO or Label.BRAWLING in weapon.labels
    return small and not (
        strange or weapon.launcher or weapon.effect.escapes or weapon.effect.blast
    )


@invoked(Reach)
def _reach(scene: Scene, sheet: Sheet, at: int, power: Reach) -> Reply:
    table, name = scene.table, sheet.gifts[at].name
    scene.call.words.keyword("on")
    line, passage = plain_line(scene.call, sheet), passage_of(table, sheet)
    if len(line.arms) != 1 or len(line.targets) != 1:
        raise Missing("Name one target, and the weapon or the move to strike with.")
    arm, target, furthest = line.arms[0], line.targets[0], power.reach.shifted(passage.bands)
    in_the_fight(table, sheet)
    theirs, band = in_the_fight(table, target), line.at or distance(table, sheet.id, target.id)
    if target.id == sheet.id or target.gone or theirs.unseen_by:
        raise Refusal(f"{bold(target.name)} cannot be attacked.")
    state = fault(table, sheet, arm, target.id) or (
        not is_ready(table, sheet, arm) and "is not ready"
    )
    if state or not _fits_the_gate(arm):
        scene.forbid(sheet, f"'s {arm.name} {state or 'will not go through the gate'}.")
    if band > furthest:
        scene.forbid(sheet, f"'s {name} reaches {furthest.label}, and not {band.label}.")
    side = striking(scene, perform(scene, sheet, at, power), arm, line.wish)
    table.put(PASSAGES, sheet.id, None)
    side = replace(side, indirect=passage.walls or theirs.cover is not Cover.TOTAL)
    clash = Clash(
        side,
        Side(target.id, target.name),
        at=line.at,
        aimed=in_the_fight(table, sheet).aim == target.id,
    )
    title = f"{bold(sheet.name)} attacks {bold(target.name)} with {arm.name} by {name}"
    return begin(scene, Exchange(table.new_id(), f"{title} at {band.label}", (clash,)))
