"""Spending a roll's successes from a menu."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.dice.die import Outcome
from bot.game.markup import counted, typed
from bot.myriad.attack.run import order_for
from bot.myriad.attack.state import Window
from bot.myriad.catalogue.action_powers import Menu
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.boons import GIVING_FOCUS, SUFFERED, SWAYS, Boon, boon_of
from bot.myriad.fight.state import COMBATANTS, distance, update
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.deeds import power_behind
from bot.myriad.rolls.attempt import Attempt, mark
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Range

_MOST_SWEEPS_SHOWN = 5
_MOST_BOONS_SHOWN = 15


class Option(NamedTuple):
    """A boon, and whom it would go to."""

    boon: Boon
    target: Sheet
    name: str
    label: str


def spend_what_is_obvious(scene: Scene, attempt: Attempt, before: Attempt | None) -> Attempt:
    """Ask only when there are more things to do than successes to do them with."""
    purpose, sheet = attempt.mine.purpose, scene.sheet(attempt.mine.character)
    if own := scene.table.get(COMBATANTS, sheet.id):
        pair = purpose, attempt.about[0]
        failed = attempt.theirs and attempt.result.outcome in (Outcome.FAILURE, Outcome.BOTCH)
        rebuffed = [each for each in own.rebuffed if each != pair] + ([pair] if failed else [])
        update(scene.table, sheet.id, rebuffed=tuple(rebuffed))
        if purpose is Purpose.RALLY and attempt.result.won:
            update(scene.table, sheet.id, rallied=tuple({*own.rallied, attempt.about[0]}))
    if attempt.theirs:
        attempt = _take_back_what_is_lost(scene, attempt)
    asked = order_for(scene.table, sheet, Window.DEFEND) is Order.ASK or not sheet.hosted
    while (left := unspent(attempt)) and (boons := _plainly_good(scene, attempt)):
        if asked and _is_a_choice(scene, attempt, boons, left):
            break
        attempt = buy(scene, attempt, boons[0])
    if attempt.result.won and not (attempt.spent or attempt.noted or options_of(scene, attempt)):
        scene.say(f"It changes nothing for {scene.sheet(attempt.about[0]).name}.")
    _offer_menu(scene, attempt)
    return attempt


def _is_a_choice(scene: Scene, attempt: Attempt, options: list[Option], left: int) -> bool:
    if not _is_shared(menu_of(scene, attempt)):
        return len(options) + bool(sweep_targets(scene, attempt)) > left
    name = options[0].boon.name
    return sum(each.boon.name == name for each in options) + attempt.noted.count(name) > left


def _is_shared(menu: Menu | None) -> bool:
    """Each success then buys one of every boon, for any ally."""
    return menu is not None and not menu.medical


def menu_of(scene: Scene, attempt: Attempt) -> Menu | None:
    power = power_behind(scene, attempt) if attempt.gift else None
    return power if isinstance(power, Menu) else None


def _plainly_good(scene: Scene, attempt: Attempt) -> list[Option]:
    """Nothing is taken unasked from a gift's menu for somebody who resisted it."""
    options = [] if attempt.gift and attempt.theirs else options_of(scene, attempt)
    return [option for option in options if not option.boon.benefit.optional]


def buy(scene: Scene, attempt: Attempt, option: Option) -> Attempt:
    table, target = scene.table, option.target.id
    bought = option.boon.apply(scene, scene.sheet(target))
    if attempt.theirs:
        table.put(SUFFERED, target, (*(table.get(SUFFERED, target) or ()), bought))
    if (menu := menu_of(scene, attempt)) and not attempt.spent:
        _first_dose(scene, attempt, menu, target)
    spent = attempt.spent + (not _is_shared(menu))
    return replace(attempt, spent=spent, noted=(*attempt.noted, option.boon.name))


def _first_dose(scene: Scene, attempt: Attempt, menu: Menu, target: int) -> None:
    sheet = scene.sheet(attempt.mine.character)
    for at in [at for at, power in sheet.powers(Menu) if power is menu][:1]:
        scene.put(pay(sheet, at, menu))
    if menu.side_effects:
        patient = scene.put(replace(scene.sheet(target), drugged=True))
        if not scene.table.has(COMBATANTS, target):
            scene.offer(patient, "Five minutes later", "come down")


def _take_back_what_is_lost(scene: Scene, attempt: Attempt) -> Attempt:
    """The target's claim can leave fewer successes than were spent."""
    target, kept = attempt.about[0], min(attempt.spent, attempt.result.successes)
    suffered = scene.table.get(SUFFERED, target) or ()
    for bought in reversed(suffered[kept : attempt.spent]):
        bought.take_back(scene, scene.sheet(target))
    scene.table.put(SUFFERED, target, suffered[:kept] or None)
    return replace(attempt, spent=kept)


def unspent(attempt: Attempt) -> int:
    """On a tied contest, the dice that tie count."""
    return max(0, attempt.result.successes - attempt.spent)


def options_of(scene: Scene, attempt: Attempt) -> list[Option]:
    sheet, menu = scene.sheet(attempt.mine.character), menu_of(scene, attempt)
    shared = _is_shared(menu)
    if menu:
        boons = [boon_of(benefit) for benefit in menu.benefits]
    else:
        boons = list(SWAYS[attempt.mine.purpose].menu) if attempt.mine.purpose in SWAYS else []
    if attempt.mine.purpose is Purpose.RALLY and sheet.follows(Rule.RALLY_GIVES_FOCUS):
        boons.append(GIVING_FOCUS)
    targets = [scene.table.get(CAST.shelf, each) for each in attempt.about[: None if shared else 1]]
    return [
        Option(boon, target, boon.name + whom, boon.label + whom)
        for boon in boons
        if not (shared and attempt.noted.count(boon.name) >= attempt.result.successes)
        for target in targets
        if target and not target.gone and boon.fits(scene, target)
        if distance(scene.table, sheet.id, target.id) <= (boon.benefit.within or Range.HORIZON)
        for whom in [f" for {target.name}" if shared else ""]
    ]


def sweep_targets(scene: Scene, attempt: Attempt) -> list[Sheet]:
    """A Sweep takes a success that is left over after the first."""
    own = scene.table.get(COMBATANTS, attempt.mine.character)
    sway = SWAYS.get(attempt.mine.purpose)
    if not (own and sway and sway.sweeps and attempt.result.successes > 1):
        return []
    if not attempt.spent and options_of(scene, attempt):
        return []
    foes = (scene.sheet(each.id) for each in scene.table.all(COMBATANTS) if each.side != own.side)
    return [foe for foe in foes if not (foe.helpless or foe.id in attempt.about)]


def _offer_menu(scene: Scene, attempt: Attempt) -> None:
    sheet, left = scene.sheet(attempt.mine.character), unspent(attempt)
    options = [(boon.label, f"spend {typed(boon.name)}") for boon in options_of(scene, attempt)]
    del options[_MOST_BOONS_SHOWN:]
    others = sweep_targets(scene, attempt)[:_MOST_SWEEPS_SHOWN]
    options += [(f"Sweep to {each.name}", f"spend sweep {typed(each.name)}") for each in others]
    if left and options:
        scene.say(f"{counted(left, 'success', 'successes')} to spend.")
        for label, command in options:
            scene.offer(sheet, label, command, mark(attempt))
