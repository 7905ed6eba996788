"""Drawing, swapping, reloading and dropping."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, listed
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.arms import in_wrong_hand, is_ready
from bot.myriad.catalogue.gear import Label, Outfit
from bot.myriad.fight.state import COMBATANTS, update
from bot.myriad.fight.turns import act, stunt, what_is_left
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import free_hands, hold, in_hand, put_away, wear, with_item
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.naming import arm_names, item_names, item_words, take_arm
from bot.myriad.sheet.sheet import CAST, Arm, Sheet
from bot.myriad.terms import Action

commands: Commands[Call] = Commands("Turn")
_NOT_TO_HAND = (Where.STORED, Where.THROWN)


def make_ready(scene: Scene, sheet: Sheet, arm: Arm, *, off_hand: bool = False) -> None:
    """An Equip action, unless initiative left a free one. Drawing a hidden weapon is a stunt."""
    combatant, item = scene.table.get(COMBATANTS, sheet.id), arm.item
    if combatant and item and item.where in _NOT_TO_HAND:
        scene.forbid(sheet, f"does not have the {arm.name} to hand.", secret=True)
    if item and item.where is Where.HIDDEN:
        stunt(scene, sheet, Action.EQUIP)
    elif combatant and combatant.free_equip and not sheet.helpless:
        update(scene.table, sheet.id, free_equip=False)
    else:
        act(scene, sheet, Action.EQUIP)
    update(scene.table, sheet.id, improvised="" if item else arm.name)
    if item:
        scene.put(hold(scene.fresh(sheet), item, off_hand=off_hand))
    scene.lead(f"{bold(sheet.name)} equips {bold(arm.name)}.")


@commands.add(
    "equip",
    "ITEM [off hand]",
    "equip raygun pistol",
    aliases=["draw", "wear", "wield"],
    completes=item_words,
)
def equip(call: Call) -> Reply:
    """Take a weapon in hand, putting away what is in its way, or change into an outfit."""
    scene, sheet = Scene(call), CAST.actor(call)
    outfits = item_names(item for item in sheet.items if isinstance(item.gear, Outfit))
    with from_the_sheet(sheet):
        vocabularies: list[Names[Item | Arm]] = [outfits, arm_names(sheet)]
        found = call.words.maybe(*vocabularies)
    if isinstance(item := found, Item):
        if call.table.get(COMBATANTS, sheet.id) and item.where is not Where.WORN:
            scene.forbid(sheet, "cannot change outfits in a fight.")
        scene.put(wear(sheet, item))
        scene.say(f"{bold(sheet.name)} wears {bold(item.name)}.")
        return scene.reply()
    arm = item or take_arm(call.words, sheet)
    off_hand = call.words.keyword("off hand", "in off hand", "offhand")
    if not arm.item and Label.IMPROVISED not in arm.weapon.labels:
        raise Refusal(f"{bold(arm.name)} needs no equipping.")
    as_asked = arm.item and arm.item.where is Where.OFF_HAND if off_hand else not in_wrong_hand(arm)
    if is_ready(call.table, sheet, arm) and as_asked:
        scene.say(f"{bold(sheet.name)} already has {bold(arm.name)} in hand.")
    else:
        make_ready(scene, sheet, arm, off_hand=off_hand)
        scene.lines[0] += what_is_left(call.table, sheet)
    return scene.reply()


@commands.add("reload", "[WEAPON]", "reload", completes=item_words)
def reload(call: Call) -> Reply:
    """Reload, as an Equip action. With no hand to spare it is a stunt."""
    scene, sheet = Scene(call), CAST.actor(call)
    fighting = call.table.has(COMBATANTS, sheet.id)
    spent = [i for i in sheet.items if i.fired and not (fighting and i.where in _NOT_TO_HAND)]
    if call.words:
        arm = take_arm(call.words, sheet)
        spent = [item for item in spent if item == arm.item]
    elif fighting:
        spent = [item for item in spent if item in in_hand(sheet)][:1] or spent[:1]
    if not spent:
        with from_the_sheet(sheet):
            raise Refusal(f"{bold(sheet.name)} has nothing that needs reloading.")
    # A two-handed weapon can be carried in one hand while the other reloads it.
    spare = free_hands(sheet) or spent[0].where is Where.BOTH_HANDS
    sheet = (act if spare else stunt)(scene, sheet, Action.EQUIP)
    for item in spent:
        sheet = scene.put(with_item(sheet, replace(item, fired=0)))
    names = listed([bold(item.name) for item in spent])
    scene.lead(f"{bold(sheet.name)} reloads {names}.{what_is_left(call.table, sheet)}")
    return scene.reply()


@commands.add("drop", "[WEAPON]", "drop", completes=item_words)
def drop(call: Call) -> Reply:
    """Empty your hands, or one of them. It costs no action, and you still own the thing."""
    scene, sheet = Scene(call), CAST.actor(call)
    held, named = in_hand(sheet), bool(call.words)
    if named:
        arm = take_arm(call.words, sheet)
        held = [item for item in held if item == arm.item]
    if not held:
        what = "that" if named else "anything"
        with from_the_sheet(sheet, secret=named):
            raise Refusal(f"{bold(sheet.name)} is not holding {what}.")
    scene.put(put_away(sheet, held))
    scene.say(f"{bold(sheet.name)} drops {listed([item.name for item in held])}.")
    return scene.reply()
