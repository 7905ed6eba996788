"""Crafting and repair as progress, and fitting modifications."""

from decimal import Decimal

from msgspec.structs import replace

from bot.dice.die import Die, Outcome
from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, typed
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.books import GEAR_NAMES, GOODS
from bot.myriad.catalogue.gear import AnyGear, Goods, Hands, Label, Outfit, Quirk, Tier, Weapon
from bot.myriad.catalogue.modifying import misfit
from bot.myriad.catalogue.notation import gear_text, money_text
from bot.myriad.characters.editing import recorded
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import (
    attachments,
    gain,
    made_good,
    receive,
    receive_whole,
    stacks,
    with_item,
)
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.naming import item_names, item_words, take_item
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Role
from bot.myriad.trade.dealing import gear_words
from bot.myriad.trade.money import paid

commands: Commands[Call] = Commands("Trade")

MATERIALS = 20
"""The percentage of a thing that its raw materials are."""
RUINED = 10
MOST_MODIFICATIONS = 12
MOST_WALDOS = 6

_STILL_USABLE = 60
"""Where the repair of something Defective or Decayed begins."""
_PACE = {
    Tier.CHEAP: (1, 1),
    Tier.AFFORDABLE: (2, 3),
    Tier.EXPENSIVE: (3, 10),
    Tier.EXTRAVAGANT: (4, 30),
}
"""The least successes that count, and the notes' worth of progress for each."""


def _price(gear: AnyGear) -> Decimal:
    return Decimal(1) if gear.price is None else gear.price


def _least(gear: AnyGear) -> int:
    return _PACE[gear.tier or Tier.CHEAP][0]


def progress(gear: AnyGear, successes: int) -> int:
    least, each = _PACE[gear.tier or Tier.CHEAP]
    times = (2 if Label.RARE in gear.labels else 1) * (3 if Label.PROSCRIBED in gear.labels else 1)
    return successes * each * times if successes >= least else 0


def _to_go(item: Item) -> Decimal:
    quality = item.quality if item.broken else _STILL_USABLE
    return _price(item.gear) * (100 - quality) / 100 - item.work


def _at_leisure(scene: Scene, sheet: Sheet) -> None:
    if sheet.helpless or scene.table.has(COMBATANTS, sheet.id):
        scene.forbid(sheet, "needs an hour's peace and their wits for that.")


@commands.add("craft", "ITEM [OPTIONS]", "craft knife +d8 # in a workshop", completes=gear_words)
def craft(call: Call) -> Reply:
    """Buy raw materials for 20% of a thing's price, and work on it for an hour, as in `repair`."""
    scene, sheet = Scene(call), CAST.actor(call)
    gear = call.words.take("something that can be made", GEAR_NAMES)
    item = next((each for each in sheet.items if each.id == gear.id and each.broken), None)
    if item is None:
        at = len(sheet.items)
        sheet = scene.put(receive_whole(sheet, Item(gear.id, where=Where.STORED, quality=0)))
        item = sheet.items[at]
    return _work(scene, sheet, item)


@commands.add("repair", "ITEM [OPTIONS]", "repair magnum pistol", completes=item_words)
def repair(call: Call) -> Reply:
    """Spend an hour of Mind and Craft on something broken, Decayed, Defective or unfinished.

    Dearer things need more successes in one roll. A botch loses the work so far.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    item = take_item(call.words, sheet)
    if not item.needs_repair:
        with from_the_sheet(sheet):
            raise Refusal(f"{bold(item.name)} needs no repair.")
    return _work(scene, sheet, item)


def _work(scene: Scene, sheet: Sheet, item: Item) -> Reply:
    _at_leisure(scene, sheet)
    wish = read_modifiers(scene, sheet)
    if item.quality < MATERIALS:
        cost = _price(item.gear) * (MATERIALS - item.quality) / 100
        item = replace(item, quality=MATERIALS)
        scene.put(with_item(paid(scene, sheet, -cost, f"materials for {item.name}"), item))
        scene.say(f"Materials cost {money_text(cost)}.")
    wish.penalty += (Die(6, "Defective", Role.DEFECTIVE),) if item.defective else ()
    attempt = try_for(scene, wish, Purpose.CRAFT, f"works on {item.name}")
    tell(scene, replace(attempt, need=_least(item.gear), things=(item,)))
    return scene.about(sheet)


@consequence_of(Purpose.CRAFT)
def _worked(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    sheet, (was,) = scene.sheet(attempt.mine.character), attempt.things
    now, result = sheet.item(was.name), attempt.result
    if now is None:
        return
    botch = result.outcome is Outcome.BOTCH
    item = replace(
        was, where=now.where, work=Decimal() if botch else was.work + progress(was.gear, result.won)
    )
    if any(rolled.die.role == Role.DEFECTIVE and rolled.face == 6 for rolled in attempt.penalty):
        item = replace(item, quality=RUINED, work=Decimal())
        scene.say(f"It falls apart, to {RUINED}%, and needs new parts.")
    elif _to_go(item) <= 0:
        item = item.repaired()
        sheet = made_good(sheet, item.id)
        fetch = code(f"item set {typed(item.name)} carried")
        stored = f" It is in store: {fetch}." if item.where is Where.STORED else ""
        scene.say(f"{item.name} is {bold('ready')}.{stored}")
    else:
        scene.say(f"{'The work is lost. ' * botch}{bold(money_text(_to_go(item)))} of work to go.")
    scene.put(with_item(sheet, item))
    if item.needs_repair:
        scene.offer(sheet, "Another hour", f"repair {typed(item.name)}")


def _why_not(sheet: Sheet, part: AnyGear, host: Item) -> str:
    fitted = [each.gear for each in attachments(sheet, host)] + [GOODS[key] for key in host.mods]
    waldos = sum(Label.WALDO in gear.labels for gear in fitted)
    if len(fitted) >= MOST_MODIFICATIONS or (Label.WALDO in part.labels and waldos >= MOST_WALDOS):
        return "has no room for another"
    if isinstance(part, Weapon) and host.mount:
        return "is itself an attachment"
    if isinstance(part, Weapon) and (stacks(part) or stacks(host.gear)):
        return "cannot take that"
    if part.fits and Label.MODIFICATION in part.labels:
        if _under_barrel(part) and any(map(_under_barrel, fitted)):
            return "already has an attachment"
        if part in fitted and Label.WALDO not in part.labels:
            return "already has one"
        need = misfit(part.fits, host.gear)
        return f"would have to be {need}" if need else ""
    held = sum(Label.MODIFICATION not in gear.labels for gear in fitted)
    one_handed = isinstance(part, Weapon) and part.hands in (Hands.GOOD, Hands.OFF)
    on_a_waldo = one_handed and isinstance(host.gear, Outfit) and held < waldos
    return "" if on_a_waldo else "cannot take that"


def _under_barrel(gear: AnyGear) -> bool:
    return isinstance(gear, Weapon) and Quirk.UNDER_BARREL in gear.quirks


def fitted_with(sheet: Sheet, part: Item, host: Item) -> Sheet:
    """An attack of its own is mounted. Any other modification becomes part of its host."""
    if not isinstance(part.gear, Goods):
        return with_item(sheet, replace(part, where=Where.FITTED, mount=host.name))
    sheet = with_item(sheet, replace(part, count=part.count - 1))
    changed = replace(host, mods=(*host.mods, part.id), count=1)
    if host.count == 1:
        return with_item(sheet, changed)
    return receive(with_item(sheet, replace(host, count=host.count - 1)), changed)


def _host_for(scene: Scene, sheet: Sheet, part: Item) -> Item:
    scene.call.words.keyword("to", "on", "onto")
    host = take_item(scene.call.words, sheet)
    reason = "cannot take itself" if host.name == part.name else _why_not(sheet, part.base, host)
    if reason or attachments(sheet, part):
        with from_the_sheet(sheet):
            raise Refusal(
                f"{part.base.name} does not fit: {bold(host.name)} {reason or 'cannot take that'}."
            )
    return host


@commands.add(
    "fit", "MODIFICATION to ITEM [OPTIONS]", "fit baffler to magnum pistol", completes=item_words
)
def fit(call: Call) -> Reply:
    """Spend an hour of Mind and Craft to fit a modification. A botch ruins the weapon."""
    scene, sheet = Scene(call), CAST.actor(call)
    part = take_item(call.words, sheet)
    host = _host_for(scene, sheet, part)
    _at_leisure(scene, sheet)
    attempt = try_for(
        scene, read_modifiers(scene, sheet), Purpose.FIT, f"fits {part.name} to {host.name}"
    )
    tell(scene, replace(attempt, things=(part, host)))
    return scene.about(sheet)


@consequence_of(Purpose.FIT)
def _fitted(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    sheet, (part, was) = scene.sheet(attempt.mine.character), attempt.things
    host, loose = sheet.item(was.name), sheet.item(part.name)
    if not (host and loose) or (before and before.result.won):
        return
    botch = attempt.result.outcome is Outcome.BOTCH
    host = replace(host, quality=RUINED if botch else was.quality)
    sheet = with_item(sheet, host)
    scene.put(fitted_with(sheet, loose, host) if attempt.result.won else sheet)
    if botch or attempt.result.won:
        scene.say(f"{host.name} is {bold('ruined' if botch else 'modified')}.")


@commands.add(
    "char item mod",
    "MODIFICATION to ITEM",
    "char item mod baffler to magnum pistol",
    aliases=["item mod"],
    completes=lambda call: [*gear_words(call), *item_words(call)],
)
def record_modification(call: Call) -> Reply:
    """Record that a modification is fitted, without buying it or rolling."""
    scene, sheet = Scene(call), CAST.subject(call)
    loose = item_names(item for item in sheet.items if not item.mount)
    part, after = call.words.exactly(loose), sheet
    if part is None:
        gear = call.words.take("a modification", GEAR_NAMES)
        after = gain(sheet, gear, unpaid=not call.is_host)
        part = next(item for item in reversed(after.items) if item.id == gear.id)
    host = _host_for(scene, after, part)
    after = fitted_with(after, part, host)
    shown = after.item(part.name if part.mount or not isinstance(part.gear, Goods) else host.name)
    said = f"{bold(sheet.name)}'s {host.name} has {bold(part.base.name)}."
    return recorded(scene, sheet, after, said, *([gear_text(shown.gear)] if shown else []))


@commands.add(
    "unfit", "MODIFICATION from ITEM", "unfit baffler from magnum pistol", completes=item_words
)
def unfit(call: Call) -> Reply:
    """Take a modification off again, and keep it."""
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    gear = words.take("a modification", GEAR_NAMES)
    words.keyword("from")
    host = take_item(words, sheet)
    _at_leisure(scene, sheet)
    if part := next((each for each in attachments(sheet, host) if each.id == gear.id), None):
        after = with_item(sheet, replace(part, where=Where.CARRIED, mount=""))
    elif host.mods[-1:] == (gear.id,):
        after = gain(with_item(sheet, replace(host, mods=host.mods[:-1])), gear, host.count)
    else:
        with from_the_sheet(sheet):
            raise Refusal(f"{bold(host.name)} has no {gear.name}, or has another fitted over it.")
    return recorded(scene, sheet, after, f"{bold(sheet.name)} takes {gear.name} off {host.name}.")
