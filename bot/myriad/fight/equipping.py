"""Drawing, swapping, reloading and dropping."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, listed
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.arms import in_wrong_hand, is_ready
from bot.myriad.catalogue.attack_powers import Brace
from bot.myriad.catalogue.gear import Goods, Label, Outfit, Quirk, Weapon
from bot.myriad.catalogue.modifying import misfit
from bot.myriad.catalogue.powers import Rule
from bot.myriad.catalogue.turn_powers import Handling
from bot.myriad.fight.ammunition import NOT_TO_HAND, load_special, refill
from bot.myriad.fight.state import COMBATANTS, the_fight, update
from bot.myriad.fight.turns import act, done, in_the_fight, stunt, take_mark, what_is_left
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.extra_actions import Deed
from bot.myriad.gifts.situation import Situation
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import can_hold, free_hands, hold, in_hand, put_away, wear
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.naming import arm_names, item_names, item_words, take_arm, take_item
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Purpose

commands: Commands[Call] = Commands("Turn")


def drawing(sheet: Sheet, arm: Arm, *, off_hand: bool = False) -> Deed:
    """What it takes to make an arm ready. Drawing a hidden or a disguised weapon is a stunt."""
    item = arm.item and sheet.bearer(arm.item)
    situation = Situation(Purpose.TEST, weapon=arm.weapon, item=arm.item)
    if item is None:
        return Deed(Action.EQUIP, situation)
    disguised = isinstance(item.gear, Weapon) and Quirk.DISGUISED in item.gear.quirks
    risky = (disguised or item.where is Where.HIDDEN) and not sheet.follows(Rule.LIGHT_FINGERED)
    after = hold(sheet, item, off_hand=off_hand) if can_hold(sheet, item) else sheet
    kept = {each.name for each in in_hand(after)}
    swaps = any(each.name not in kept for each in in_hand(sheet))
    return Deed(Action.EQUIP, situation, Handling.SWAP if swaps else Handling.DRAW, risky)


def _to_hand(scene: Scene, sheet: Sheet, arm: Arm) -> Item:
    if arm.item is None:
        raise Refusal(f"{bold(arm.name)} is not a weapon that can be drawn.")
    item = sheet.bearer(arm.item)
    if scene.table.has(COMBATANTS, sheet.id) and item.where in NOT_TO_HAND:
        scene.forbid(sheet, f"does not have the {arm.name} to hand.", secret=True)
    if isinstance(item.gear, Outfit):
        raise Refusal(f"{bold(arm.name)} is ready whenever {item.name} is worn.")
    return item


def _spend(scene: Scene, sheet: Sheet, deed: Deed) -> None:
    combatant = scene.table.get(COMBATANTS, sheet.id)
    if deed.risky:
        stunt(scene, sheet, Action.EQUIP)
    elif combatant and combatant.free_equip and not sheet.helpless:
        update(scene.table, sheet.id, free_equip=False)
    else:
        act(scene, sheet, Action.EQUIP, situation=deed.situation, handling=deed.handling)


def make_ready(scene: Scene, sheet: Sheet, arm: Arm, *, off_hand: bool = False) -> None:
    """An Equip action, unless initiative left a free one. An attachment comes with its bearer."""
    sheet = scene.fresh(sheet)
    item = arm.item and _to_hand(scene, sheet, arm)
    _spend(scene, sheet, drawing(sheet, arm, off_hand=off_hand))
    update(scene.table, sheet.id, improvised="" if item else arm.name)
    if item:
        scene.put(hold(scene.fresh(sheet), item, off_hand=off_hand))
    scene.lead(f"{bold(sheet.name)} equips {bold(arm.name)}.")


def equip_two(scene: Scene, sheet: Sheet, first: Arm, second: Arm) -> None:
    """One Equip action, which is a stunt if drawing either would be."""
    if not sheet.follows(Rule.EQUIPS_TWO):
        scene.forbid(sheet, "can equip only one weapon at a time.", secret=True)
    items = [_to_hand(scene, sheet, arm) for arm in (first, second)]
    after = put_away(sheet, in_hand(sheet))
    for item in items:
        after = hold(after, item, off_hand=bool(in_hand(after)))
    if len(in_hand(after)) < len(items):
        raise Refusal(f"{bold(sheet.name)} cannot hold both {first.name} and {second.name}.")
    swaps = {item.name for item in in_hand(sheet)} - {item.name for item in items}
    risky = any(drawing(sheet, arm).risky for arm in (first, second))
    handling = Handling.SWAP if swaps else Handling.DRAW
    _spend(scene, sheet, Deed(Action.EQUIP, drawing(sheet, first).situation, handling, risky))
    update(scene.table, sheet.id, improvised="")
    scene.put(replace(scene.fresh(sheet), items=after.items))
    done(scene, sheet, f"equips {bold(first.name)} and {bold(second.name)}")


def draws_suddenly(scene: Scene, sheet: Sheet, arm: Arm, *, off_hand: bool) -> bool:
    """If the command goes on to name a gift that draws out of turn, draw with it."""
    braces = [(at, power) for at, power in sheet.powers(Brace) if power.draws]
    named = scene.call.words.maybe(Names((sheet.gifts[at].name, (at, p)) for at, p in braces))
    if named is None:
        return False
    own, fight = in_the_fight(scene.table, sheet), the_fight(scene.table)
    if fight.slot(own) == fight.up and not own.turn.ended:
        scene.forbid(sheet, "can do that only on somebody else's turn.", secret=True)
    if sheet.helpless:
        scene.forbid(sheet, "is helpless.")
    scene.put(hold(pay(sheet, *named), _to_hand(scene, sheet, arm), off_hand=off_hand))
    update(scene.table, sheet.id, improvised="")
    scene.say(f"{bold(sheet.name)} exhausts {sheet.gifts[named[0]].name} to draw {bold(arm.name)}.")
    return True


@commands.add(
    "equip",
    "ITEM [off hand] [and WEAPON] [GIFT]",
    "equip raygun pistol",
    aliases=["draw", "wear", "wield"],
    completes=item_words,
)
def equip(call: Call) -> Reply:
    """Take a weapon in hand, putting away what is in its way, or change into an outfit.

    With Dexterity you can name two weapons. Name Sudden Draw to draw when it is not your turn.
    """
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
    if call.words.keyword("and"):
        equip_two(scene, sheet, arm, take_arm(call.words, sheet))
        return scene.reply()
    if draws_suddenly(scene, sheet, arm, off_hand=off_hand):
        return scene.reply()
    as_asked = arm.item and arm.item.where is Where.OFF_HAND if off_hand else not in_wrong_hand(arm)
    if is_ready(call.table, sheet, arm) and as_asked:
        scene.say(f"{bold(sheet.name)} already has {bold(arm.name)} in hand.")
    else:
        make_ready(scene, sheet, arm, off_hand=off_hand)
        scene.lines[0] += what_is_left(scene, sheet)
    return scene.reply()


@commands.add("reload", "[WEAPON] [with AMMUNITION] [at TARGET]", "reload", completes=item_words)
def reload(call: Call) -> Reply:
    """Reload, as an Equip action. With no hand to spare it is a stunt.

    It uses up a reload if you carry one. `with hollow point` loads special ammunition instead.
    With the gift of Archery, `at` aims a bow in the same action.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    target = _aimed_at(call, sheet)
    weapons, rounds = _to_reload(call, sheet)
    if target := target or _aimed_at(call, sheet):
        if not (Label.ARCHERY in weapons[0].gear.labels and sheet.follows(Rule.AIMS_ON_THE_DRAW)):
            scene.forbid(sheet, "needs Archery and a bow to aim while reloading.", secret=True)
        update(call.table, sheet.id, aim=target.id)
    # A two-handed weapon can be carried in one hand while the other reloads it.
    if free_hands(sheet) or sheet.bearer(weapons[0]).where is Where.BOTH_HANDS:
        act(scene, sheet, Action.EQUIP, handling=Handling.RELOAD)
    else:
        stunt(scene, sheet, Action.EQUIP)
    if rounds:
        load_special(scene, sheet, weapons[0], rounds)
    loaded = weapons if rounds else [item for item in weapons if refill(scene, sheet, item)]
    if not loaded:
        scene.forbid(sheet, f"carries no ammunition for {weapons[0].name}.", secret=True)
        loaded = [item for item in weapons if refill(scene, sheet, item, free=True)]
    names = listed([bold(item.name) for item in loaded])
    names += f" with {rounds.name}" if rounds and not sheet.hosted else ""
    names += f", and aims at {bold(target.name)}" if target else ""
    return done(scene, sheet, f"reloads {names}")


def _aimed_at(call: Call, sheet: Sheet) -> Sheet | None:
    return take_mark(call, sheet) if call.words.keyword("at") else None


def _to_reload(call: Call, sheet: Sheet) -> tuple[list[Item], Item | None]:
    """The weapons that the command means, and any special ammunition that it names."""
    words, fighting = call.words, call.table.has(COMBATANTS, sheet.id)
    at_hand = [i for i in sheet.items if not (fighting and sheet.bearer(i).where in NOT_TO_HAND)]
    weapons = [item for item in at_hand if isinstance(item.gear, Weapon) and item.gear.uses]
    special = words.keyword("with")
    named = take_arm(words, sheet) if words and not special else None
    rounds = take_item(words, sheet) if special or words.keyword("with") else None
    if rounds and isinstance(rounds.gear, Goods) and rounds.gear.feeds:
        weapons, rounds = [each for each in weapons if each.base.name == rounds.gear.feeds], None
    weapons = [
        item
        for item in weapons
        if (item == named.item if named else True)
        and (rounds or item.fired or item.spent or (named and item.rounds))
    ]
    if fighting or rounds:
        weapons = [item for item in weapons if item in in_hand(sheet)][:1] or weapons[:1]
    with from_the_sheet(sheet):
        if not weapons:
            raise Refusal(f"{bold(sheet.name)} has nothing that needs reloading.")
        if rounds:
            _check_fit(weapons[0], rounds, at_hand)
    return weapons, rounds


def _check_fit(weapon: Item, rounds: Item, at_hand: list[Item]) -> None:
    gear = rounds.gear
    is_special = isinstance(gear, Goods) and gear.change and Label.MODIFICATION not in gear.labels
    if not (is_special and gear.fits and rounds.id):
        raise Refusal(f"{bold(rounds.name)} is not special ammunition.")
    if need := misfit(gear.fits, replace(weapon, rounds="").gear):
        raise Refusal(f"{bold(rounds.name)} can be loaded only into {need}.")
    if rounds not in at_hand:
        raise Refusal(f"{bold(rounds.name)} is not to hand.")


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
