"""Gifts that get a weapon ready outside the actions of a turn."""

from bot.game.cast import from_the_sheet
from bot.game.markup import bold, typed
from bot.game.names import Names
from bot.game.records import Draft, Shelf
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.arms import glitch
from bot.myriad.attack.state import Exchange, awaiting_defence
from bot.myriad.catalogue.attack_powers import Brace, Decap
from bot.myriad.catalogue.gear import Glitch
from bot.myriad.fight.ammunition import refill
from bot.myriad.fight.conditions import changes, inflict
from bot.myriad.fight.state import COMBATANTS, the_fight
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.invoking import invoked
from bot.myriad.gifts.situation import holds
from bot.myriad.rolls.pool import resized_by_gifts, with_arm
from bot.myriad.rolls.result import glitched, shown
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import hold, in_hand, main_weapon
from bot.myriad.sheet.naming import take_arm
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Purpose

Moment = tuple[int, int]
_LAST_SHOTS = Shelf("myriad.last_shots", dict[int, Moment])
"""When each combatant who can Decap emptied a weapon."""


def _now(table: Draft, character: int) -> Moment | None:
    """A combatant's moment passes with the phase, or with their next action."""
    combatant = table.get(COMBATANTS, character)
    return (the_fight(table).phase, len(combatant.turn.taken)) if combatant else None


def _note_last_shot(table: Draft, character: int, moment: Moment | None) -> None:
    shots = {**(table.get(_LAST_SHOTS) or {}), character: moment}
    recent = {who: when for who, when in shots.items() if when and when == _now(table, who)}
    table.put(_LAST_SHOTS, 0, recent or None)


def _empty_arms(sheet: Sheet, at: int, power: Decap) -> list[Arm]:
    empty = (arm for arm in sheet.arms if arm.item in in_hand(sheet) and arm.item.fault == "empty")
    return [arm for arm in empty if holds(sheet, at, power, with_arm(Purpose.TEST, arm))]


def offer_decap(scene: Scene, exchange: Exchange) -> None:
    # An attack that was stored without its weapons' names offers nothing for those shots.
    shots = zip(reversed(exchange.fired), reversed(exchange.fired_with), strict=False)
    for character, weapon in dict.fromkeys(shots):
        if not scene.table.has(COMBATANTS, character) or (sheet := scene.sheet(character)).helpless:
            continue
        for at, power in sheet.powers(Decap):
            if any(arm.name == weapon for arm in _empty_arms(sheet, at, power)):
                _note_last_shot(scene.table, character, _now(scene.table, character))
                if not sheet.hosted:
                    name = sheet.gifts[at].name
                    scene.offer(sheet, name, f"invoke {typed(name)} {typed(weapon)}")


@invoked(Decap)
def _decap(scene: Scene, sheet: Sheet, at: int, power: Decap) -> Reply:
    arms = _empty_arms(sheet, at, power)
    with from_the_sheet(sheet):
        named = scene.call.words.maybe(Names((arm.name, arm) for arm in arms))
    arm = named or next(iter(arms), None)
    if not (arm and arm.item):
        raise Refusal(f"{bold(sheet.name)} holds no empty weapon that this works on.")
    if (scene.table.get(_LAST_SHOTS) or {}).get(sheet.id) != _now(scene.table, sheet.id):
        scene.forbid(sheet, "can do that only straight after the last shot.", secret=True)
    _note_last_shot(scene.table, sheet.id, None)
    dice = [die for die in arm.item.function_dice if die.source == Glitch.BREAKDOWN.label]
    faces = scene.cup.roll(resized_by_gifts(sheet, with_arm(Purpose.TEST, arm), dice))
    if glitched(faces):
        scene.say(glitch(scene, sheet, arm.item, faces))
    elif not refill(scene, sheet, arm.item):
        raise Refusal(f"{bold(sheet.name)} has no ammunition for {arm.name}.")
    else:
        scene.say(f"{bold(sheet.name)} reloads {bold(arm.name)} with {sheet.gifts[at].name}.")
    scene.say(shown(faces, 1))
    return scene.reply()


@invoked(Brace)
def _brace_unasked(scene: Scene, sheet: Sheet, at: int, power: Brace) -> Reply:
    """An attack offers these only when they are needed, but they can be used at other times."""
    named = take_arm(scene.call.words, sheet) if scene.call.words else main_weapon(sheet)
    if not (power.draws or awaiting_defence(scene.table, sheet.id)):
        scene.forbid(sheet, "can use that only when attacked.", secret=True)
    after = inflict(scene, scene.put(pay(sheet, at, power)), *power.gains)
    result = changes(sheet, after)
    if power.draws:
        if not (named and named.item):
            raise Refusal(f"{bold(sheet.name)} has no weapon to draw.")
        scene.put(hold(after, named.item))
        result = f"draws {named.name}"
    scene.say(f"{bold(sheet.name)} uses {sheet.gifts[at].name}: {bold(result or 'no change')}.")
    return scene.reply()
