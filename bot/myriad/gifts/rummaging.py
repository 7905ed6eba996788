"""Gifts that produce a weapon, patch one up, or doctor its ammunition."""

from msgspec.structs import replace

from bot.dice.die import Outcome
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, listed, typed
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.arms import BROKEN_DOWN
from bot.myriad.catalogue.action_powers import Brew, Find, Mend, Produce, Rummage
from bot.myriad.catalogue.books import GEAR, GOODS, names_of
from bot.myriad.catalogue.gear import Glitch, Label, Tier, Weapon
from bot.myriad.catalogue.modifying import misfit
from bot.myriad.fight.conditions import cure, inflict
from bot.myriad.fight.state import COMBATANTS, update
from bot.myriad.fight.turns import done
from bot.myriad.gifts.deeds import perform, power_behind, roll_for, sequel_of, told
from bot.myriad.gifts.invoking import invoked
from bot.myriad.rolls.attempt import LATEST, Attempt, mark
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import gain, hold, with_item
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.naming import item_names
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Status

commands: Commands[Call] = Commands("Turn")

_TIERS = tuple(Tier)
_MOST_SHOWN = 10


def _weapons(label: Label) -> list[Weapon]:
    return [gear for gear in GEAR.values() if isinstance(gear, Weapon) and label in gear.labels]


def _ready(scene: Scene, sheet: Sheet, weapon: Weapon, count: int = 1) -> Item:
    sheet = gain(scene.fresh(sheet), weapon, count)
    item = next(item for item in reversed(sheet.items) if item.id == weapon.id)
    return scene.put(hold(sheet, item)).item(item.name) or item


@invoked(Produce)
def _grow(scene: Scene, sheet: Sheet, at: int, power: Produce) -> Reply:
    weapons = _weapons(power.label)
    known = listed([weapon.name for weapon in weapons], "or")
    weapon = scene.call.words.take(f"one of {known}", names_of(weapons))
    item = _ready(scene, perform(scene, sheet, at, power), weapon)
    return done(scene, sheet, f"readies {bold(item.name)}")


@invoked(Rummage)
def _rummage(scene: Scene, sheet: Sheet, at: int, power: Rummage) -> Reply:
    attempt = roll_for(scene, sheet, at, power)
    return told(scene, perform(scene, sheet, at, power), attempt)


def _finds(attempt: Attempt, power: Rummage, weapon: Weapon) -> list[Find]:
    if attempt.result.outcome is Outcome.BOTCH or weapon.tier is None:
        return []
    reached = [find for find in power.finds if find.successes <= attempt.result.won]
    return [find for find in reached if _TIERS.index(weapon.tier) <= _TIERS.index(find.tier)]


def _found(attempt: Attempt, power: Rummage) -> list[Weapon]:
    """The dearest first."""
    weapons = [weapon for weapon in _weapons(power.label) if _finds(attempt, power, weapon)]
    return sorted(weapons, key=lambda weapon: -(weapon.price or 0))


@sequel_of(Rummage)
def _rummaged(scene: Scene, attempt: Attempt, before: Attempt | None, power: Rummage) -> None:
    sheet, found = scene.sheet(attempt.mine.character), _found(attempt, power)
    combatant = scene.table.get(COMBATANTS, sheet.id)
    if not found:
        inflict(scene, sheet, *([Status.REELING] if combatant else []))
        scene.say(f"{sheet.name} finds nothing{', and is Reeling' if combatant else ''}.")
        return
    if combatant and before and not _found(before, power):
        cure(scene, sheet, [Status.REELING])
        update(scene.table, sheet.id, turn=replace(combatant.turn, ended=False))
    mods = max(find.mods for weapon in found for find in _finds(attempt, power, weapon))
    how = code("produce WEAPON with MODS" if mods else "produce WEAPON")
    scene.say(f"Pick a {power.label.label} weapon, up to {found[0].tier}, with {how}.")
    for weapon in found[:_MOST_SHOWN]:
        scene.offer(sheet, weapon.name, f"produce {typed(weapon.name)}", mark(attempt))


@commands.add("produce", "WEAPON [with MODS]", "produce spear")
def produce(call: Call) -> Reply:
    """Take in hand the weapon that your rummaging has turned up, before you roll again."""
    scene, sheet = Scene(call), CAST.actor(call)
    attempt = call.table.get(LATEST, sheet.id)
    own = attempt and attempt.mine.character == sheet.id and call.about in ("", mark(attempt))
    power = power_behind(scene, attempt) if attempt and own else None
    if not (attempt and isinstance(power, Rummage) and _found(attempt, power)):
        raise Refusal(f"{bold(sheet.name)} has turned up nothing to produce.")
    weapon = call.words.take("a weapon that the roll allows", names_of(_found(attempt, power)))
    finds = _finds(attempt, power, weapon)
    item = _ready(scene, sheet, weapon, count := max(find.count for find in finds))
    while call.words:
        item = _modified(call, item, max(find.mods for find in finds))
    scene.put(with_item(scene.fresh(sheet), item))
    call.table.put(LATEST, sheet.id, None)
    more = f", one of {count}" if count > 1 else ""
    fitted = f" with {listed([GOODS[key].name for key in item.mods])}" if item.mods else ""
    return done(scene, sheet, f"readies {bold(weapon.name)}{fitted}{more}")


def _modified(call: Call, item: Item, most: int) -> Item:
    call.words.keyword("with", "and")
    mods = (g for g in GOODS.values() if g.change and Label.MODIFICATION in g.labels)
    mod = call.words.take("a modification", names_of(g for g in mods if g.id not in item.mods))
    if len(item.mods) >= most:
        raise Refusal(f"The roll allows {most or 'no'} modifications on that.", call.words.span)
    if need := mod.fits and misfit(mod.fits, item.gear):
        raise Refusal(f"{bold(mod.name)} needs {need}.", call.words.span)
    return replace(item, mods=(*item.mods, mod.id))


def _broken_down(item: Item, label: Label) -> bool:
    breaks = any(function.kind is Glitch.BREAKDOWN for function in item.gear.functions)
    weapon = isinstance(item.gear, Weapon) and label in item.gear.labels
    return weapon and breaks and item.broken and item.quality >= BROKEN_DOWN


@invoked(Mend)
def _mend(scene: Scene, sheet: Sheet, at: int, power: Mend) -> Reply:
    broken = [item for item in sheet.items if _broken_down(item, power.label)]
    if not broken:
        raise Refusal(f"{bold(sheet.name)} has no {power.label.label} weapon with a Breakdown.")
    scene.call.words.keyword("on")
    item = scene.call.words.maybe(item_names(broken)) or broken[0]
    attempt = replace(roll_for(scene, sheet, at, power, f"fixes {item.name}"), things=(item,))
    return told(scene, perform(scene, sheet, at, power), attempt)


@sequel_of(Mend)
def _mended(scene: Scene, attempt: Attempt, before: Attempt | None, _: Mend) -> None:
    sheet = scene.sheet(attempt.mine.character)
    if attempt.result.won and (item := sheet.item(attempt.things[0].name)):
        scene.put(with_item(sheet, replace(item, quality=100)))
        scene.say(f"{item.name} works again.")


@invoked(Brew)
def _brew(scene: Scene, sheet: Sheet, at: int, power: Brew) -> Reply:
    rounds = GOODS[power.rounds]
    assert rounds.fits
    loaded = [i for i in sheet.items if not (i.empty or i.rounds or misfit(rounds.fits, i.gear))]
    if not loaded:
        raise Refusal(f"{bold(sheet.name)} has no weapon loaded with ordinary ammunition.")
    scene.call.words.keyword("on")
    item = scene.call.words.maybe(item_names(loaded)) or loaded[0]
    attempt = roll_for(scene, sheet, at, power, f"makes {rounds.name} for {item.name}")
    return told(scene, perform(scene, sheet, at, power), replace(attempt, things=(item,)))


@sequel_of(Brew)
def _brewed(scene: Scene, attempt: Attempt, before: Attempt | None, power: Brew) -> None:
    sheet = scene.sheet(attempt.mine.character)
    if attempt.result.won and (item := sheet.item(attempt.things[0].name)):
        scene.put(with_item(sheet, replace(item, rounds=power.rounds)))
        scene.say(f"{item.name} is loaded with {bold(GOODS[power.rounds].name)}.")
