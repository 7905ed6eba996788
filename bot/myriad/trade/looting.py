"""Searching the fallen."""

from collections import Counter
from decimal import Decimal

from msgspec.structs import replace

from bot.dice.die import Roll
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, listed, typed
from bot.game.reply import MOST_OPTIONS, Choice, Menu, Refusal, Reply, Uses
from bot.myriad.catalogue.gear import Outfit
from bot.myriad.catalogue.notation import money_text
from bot.myriad.characters.editing import weighed_down
from bot.myriad.crowd import folded, named_characters
from bot.myriad.fight.aftercare import can_be_searched
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.rolls.result import shown
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.belongings import hand_over, with_item
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.naming import item_names
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Status
from bot.myriad.trade.money import paid
from bot.myriad.trade.spoils import can_be_salvaged, with_spoils

commands: Commands[Call] = Commands("Trade")

OUTFIT_OF_THE_DEAD, OUTFIT_OF_THE_UNCONSCIOUS = 50, 80


def _on_the_body(body: Sheet) -> list[Item]:
    loose = (item for item in body.items if item.where not in (Where.STORED, Where.FITTED))
    return [item for item in loose if can_be_salvaged(body, item)]


@commands.add(
    "loot", "[NAMES] [take ITEMS|all]", "loot", "loot Mercenaries take all", completes=everyone
)
def loot(call: Call) -> Reply:
    """Search the fallen: take their notes, and see what else they have.

    A minor character carries a roll of their Career die, and a creature leaves its Loot. Outfits
    come off damaged. `take all` searches them and strips them at once.
    """
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    fallen = [each for each in CAST.all(call.table) if each.hosted and each.helpless]
    taking = words.keyword("take")
    named = [] if taking else named_characters(call, words)
    bodies = [each for each in named or fallen if each.id != sheet.id]
    if not call.allowed:
        bodies = [each for each in bodies if each.hosted and each.helpless] or bodies
    if sheet.helpless:
        scene.forbid(sheet, "is helpless, and cannot loot.")
    if call.table.has(COMBATANTS, sheet.id):
        scene.forbid(sheet, "can loot only when the fight is over.")
    for body in bodies:
        if not (body.helpless and body.hosted):
            scene.forbid(sheet, f"can loot only the Host's fallen, and not {body.name}.")
    overkilled = any(Status.OVERKILLED in body.statuses for body in bodies)
    bodies = [body for body in bodies if can_be_searched(body)]
    if not bodies:
        why = " An Overkill leaves nothing worth taking." if overkilled else ""
        raise Refusal(f"There is nobody to loot.{why}")
    taking = taking or words.keyword("take")
    if words.keyword("all", "everything"):
        _search(scene, sheet, bodies, listing=False)
        _strip(scene, scene.fresh(sheet), bodies)
    elif taking or words:
        _take(scene, sheet, bodies)
    else:
        _search(scene, sheet, bodies)
    return scene.reply()


def _search(scene: Scene, sheet: Sheet, bodies: list[Sheet], *, listing: bool = True) -> None:
    bodies = [with_spoils(scene, body) for body in bodies]
    unsearched = [body for body in bodies if body.rank and not body.looted and body.trait("mind")]
    faces = scene.cup.roll(die for body in unsearched for die in body.dice["career"])
    total = sum(rolled.face for rolled in faces)
    found = total + sum((body.money for body in bodies), Decimal())
    names = listed(folded(body.name for body in bodies))
    for body in bodies:
        scene.put(replace(body, money=Decimal(), looted=True))
    if found:
        scene.put(paid(scene, sheet, found, f"looted {names}"[:60]))
    scene.lead(f"{bold(sheet.name)} loots {names}: {bold(money_text(found))}")
    if faces:
        scene.rolls.append(Roll("sum", sheet.name, faces, total=total))
        scene.say(shown(faces, 12))
    counts = Counter[str]()
    for item in (item for body in bodies for item in _on_the_body(body)):
        counts[item.base.name] += item.count
    if listing and (things := list(counts)):
        heaps = [f"{name} ×{count}" if count > 1 else name for name, count in counts.items()]
        scene.say(f"There is also: {', '.join(heaps)}")
        whom = " ".join(typed(name) for name in folded(body.name for body in bodies))
        menu = Menu(tuple(things[:MOST_OPTIONS]), 1, len(things[:MOST_OPTIONS]))
        command = "loot take" if len(whom) > 200 or "–" in whom else f"loot {whom} take"
        scene.choices.append(Choice("Take…", command, Uses.MANY, menu=menu))
        scene.choices.append(Choice("Take all", f"{command} all", Uses.MANY))


def _take(scene: Scene, sheet: Sheet, bodies: list[Sheet]) -> None:
    words, taken = scene.call.words, list[str]()
    while words or not taken:
        words.keyword("and")
        things = [(body, item) for body in map(scene.fresh, bodies) for item in _on_the_body(body)]
        kinds = item_names(item for _, item in things)
        name = words.take("something that they have", kinds).base.name
        body, item = next((body, item) for body, item in things if item.base.name == name)
        taken.append(_pocket(scene, sheet, body, item))
    _tell(scene, sheet, taken)


def _strip(scene: Scene, sheet: Sheet, bodies: list[Sheet]) -> None:
    """Whatever there is no room for stays on its body."""
    taken, full = list[str](), False
    for body in map(scene.fresh, bodies):
        for item in _on_the_body(body):
            try:
                taken.append(_pocket(scene, sheet, scene.fresh(body), item))
            except Refusal:
                full = True
    if taken:
        _tell(scene, sheet, taken)
    scene.lines += [f"{sheet.name} has no room for the rest."] if full else []


def _pocket(scene: Scene, sheet: Sheet, body: Sheet, item: Item) -> str:
    if isinstance(item.gear, Outfit) and item.where is Where.WORN:
        quality = OUTFIT_OF_THE_DEAD if body.gone else OUTFIT_OF_THE_UNCONSCIOUS
        item = replace(item, quality=min(item.quality, quality))
    for each in hand_over(with_item(body, item), scene.fresh(sheet), item, item.count):
        scene.put(each)
    return f"{item.base.name} ({item.quality}%)" if item.broken else item.base.name


def _tell(scene: Scene, before: Sheet, taken: list[str]) -> None:
    heaps = [f"{name} ×{count}" if count > 1 else name for name, count in Counter(taken).items()]
    scene.say(f"{bold(before.name)} takes {listed(heaps)}.")
    scene.lines += [] if before.hosted else weighed_down(before, scene.fresh(before))
