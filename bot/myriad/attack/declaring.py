"""The command that opens an attack."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.crowd import gathered
from bot.game.markup import bold, code, listed, typed
from bot.game.reader import Missing
from bot.game.reply import Choice, Refusal, Reply
from bot.myriad.attack.approaching import approach, out_of_reach
from bot.myriad.attack.arms import fault, is_ready, reach, sprung, strike_range
from bot.myriad.attack.detonating import plant
from bot.myriad.attack.flow import begin
from bot.myriad.attack.friendly_fire import spare_friends
from bot.myriad.attack.grappling import struggle
from bot.myriad.attack.orders import AttackLine, Extra, attack_words
from bot.myriad.attack.sides import bare_handed, declaring, facing
from bot.myriad.attack.specials import BEFORE_ATTACK
from bot.myriad.attack.state import Exchange, Side
from bot.myriad.attack.targeting import clashes_of
from bot.myriad.catalogue.attack_powers import Approach, FailSafe, Twin
from bot.myriad.catalogue.gear import Hands, Label, Quirk
from bot.myriad.fight.equipping import make_ready
from bot.myriad.fight.moving import dash_towards
from bot.myriad.fight.passage import PASSAGES, Passage, passage_of
from bot.myriad.fight.state import Cover, distance, the_fight, update
from bot.myriad.fight.turns import act, in_the_fight, stop_acting
from bot.myriad.gifts.situation import Situation, active
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import in_hand, main_weapon
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Purpose
from bot.myriad.variants.stunts import Stunt, as_a_stunt, finish_off

commands: Commands[Call] = Commands("Attacks")


@commands.add(
    "attack",
    "TARGET [with WEAPON] [at RANGE] [OPTIONS]",
    "attack Mercenary 1",
    "attack Mercenary 2 with kick at close +d8 favor",
    "attack Mercenary 1 with raygun at short",
    aliases=["atk", "shoot", "hit"],
    slash=True,
    completes=attack_words,
)
def attack(call: Call) -> Reply:
    """Attack with your usual weapon, or with the one you name.

    That is the one in hand, and another is drawn first. I add every die that I know of.
    Name any gift that must be declared. `at near` holds for this attack alone. `dash` closes in
    first, and `cornered` says that a Push is blocked. A Blast can name several targets, and
    `anyway` lets it catch your own side. Bonus and penalty dice, `favor` and `limit` go as in a
    roll. `disarm` makes it a stunt, and so, if the table has `stunt attacks` on, do
    `knockout stunt`, `bullseye`, `single shot` and `coup`.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    line = AttackLine(call, sheet)

    def go_ahead(scene: Scene, exchange: Exchange) -> Reply:
        if Extra.ANYWAY not in line.extras:
            spare_friends(scene, sheet, exchange.clashes, {each.id for each in line.targets})
        return begin(scene, exchange)

    return declare(scene, sheet, line, go_ahead)


def declare(
    scene: Scene, sheet: Sheet, line: AttackLine, then: Callable[[Scene, Exchange], Reply] = begin
) -> Reply:
    call = scene.call
    _check_targets(scene, sheet, line)
    target, (arms, grenade) = line.targets[0], line.weapons_and_grenade()
    arm = arms[0] if arms else main_weapon(sheet) or bare_handed(scene, sheet, target)
    if arm.weapon.effect.escapes and arm.weapon.is_move:
        return struggle(scene, sheet, line.wish)
    if Extra.DASH in line.extras:
        dash_towards(scene, sheet, target)
    arm = _loaded(scene, sheet, arm, grenade)
    if Quirk.RADIO_DETONATED in arm.weapon.quirks and not line.stunt:
        return plant(scene, sheet, arm, target, line.wish)
    side, situation = _declared(scene, sheet, arm, line, target)
    if line.stunt:
        side = as_a_stunt(scene, sheet, arm, side, line.stunt, target)
    if Quirk.NEEDS_CONTROL in arm.weapon.quirks:
        _spin_up(scene, sheet)
    act(scene, sheet, Action.ATTACK, situation=situation)
    arrived = approach(scene, sheet, side, situation)
    if arrived is None:
        return scene.reply()
    if active(sheet, Approach, situation):
        line.at = None
    sides = [_within_reach(scene, sheet, arm, arrived, line, target)]
    if twins := active(sheet, Twin, situation):
        sides.append(_second(scene, sheet, line, arms[1:], side, twins[0][1]))
    elif arms[1:]:
        raise Refusal("An attack uses one weapon.")
    clashes = clashes_of(scene, sheet, sides, line)
    if line.stunt:
        stop_acting(scene, sheet)
    if line.stunt is Stunt.COUP:
        return finish_off(scene, sheet, arm, sides[0], target)
    whom = listed(gathered(dict.fromkeys(clash.defender.name for clash in clashes)))
    what = listed([each.grenade or each.arm for each in sides])
    at = line.at or distance(call.table, sheet.id, target.id)
    title = f"{bold(sheet.name)} attacks {bold(whom)} with {what} at {at.label}"
    return then(scene, Exchange(call.table.new_id(), title, clashes))


def _check_targets(scene: Scene, sheet: Sheet, line: AttackLine) -> None:
    if not line.targets:
        raise Missing("Say whom to attack.")
    in_the_fight(scene.table, sheet)
    for each in line.targets:
        in_the_fight(scene.table, each)
        if each.id == sheet.id or each.gone:
            state = "is dead" if each.gone else "cannot attack themselves"
            raise Refusal(f"{bold(each.name)} {state}.")


def _loaded(scene: Scene, sheet: Sheet, arm: Arm, named: Arm | None) -> Arm:
    """A launcher has the effect of its grenade, whose name it keeps as its alias."""
    if Quirk.COUNTER_ONLY in arm.weapon.quirks:
        scene.forbid(sheet, f"'s {arm.name} is only for countering.", secret=True)
    if Quirk.IMPACT_FUSE in arm.weapon.quirks:
        scene.forbid(sheet, f"'s {arm.name} has a fuse that only a launcher arms.", secret=True)
    if not arm.weapon.launcher:
        return arm
    carried = [each for each in sheet.arms if Label.GRENADE in each.weapon.labels]
    if not named and len(carried) != 1:
        names = listed([each.name for each in carried], "or")
        with from_the_sheet(sheet):
            if names:
                raise Refusal(f"Name the grenade too: {names}.")
            raise Refusal(f"{bold(sheet.name)} has no grenades to launch.")
    grenade = named or carried[0]
    quirks = arm.weapon.quirks | (
        grenade.weapon.quirks & {Quirk.IMPACT_FUSE, Quirk.RADIO_DETONATED}
    )
    weapon = replace(
        arm.weapon, effect=grenade.weapon.effect, quirks=quirks, aliases=(grenade.name,)
    )
    return Arm(weapon, arm.item)


def _declared(
    scene: Scene, sheet: Sheet, arm: Arm, line: AttackLine, target: Sheet
) -> tuple[Side, Situation]:
    """The weapon is checked and drawn, and the gifts are paid for."""
    table, aimed = scene.table, in_the_fight(scene.table, sheet).aim == target.id
    if arm.weapon.proxy:
        raise Refusal(f"{arm.name} is only a counter. {code('invoke')} its gift to attack.")
    for check in BEFORE_ATTACK:
        check(scene, sheet, arm, target)
    last_drops = [at for at, _ in sheet.powers(FailSafe) if sheet.gifts[at].id in line.wish.gifts]
    state = fault(table, sheet, arm, target.id)
    reload = [Choice("Reload", f"as {typed(sheet.name)} reload {typed(arm.name)}")]
    few = state == "is empty" and arm.item is not None and arm.item.bullets > 0
    if state and not (last_drops or few):
        scene.forbid(sheet, f"'s {arm.name} {state}.", reload if state == "is empty" else [])
    if Quirk.GUIDED in arm.weapon.quirks and not aimed:
        scene.forbid(sheet, f"must aim at {target.name} before a guided rocket will fire.")
    if not is_ready(table, sheet, arm):
        make_ready(scene, sheet, arm)
    sheet = scene.fresh(sheet)
    arm = Arm(arm.weapon, sheet.item(arm.name) if arm.item else None)
    at = line.at or distance(table, sheet.id, target.id)
    situation = replace(facing(Purpose.ATTACK, arm, target, at), aimed=aimed, declared=line.options)
    side = declaring(scene, sheet, arm, line.wish, situation)
    conserving = side.weapon and Quirk.SAVES_AMMUNITION in side.weapon.quirks
    if few and not (conserving or line.stunt is Stunt.SINGLE_SHOT):
        scene.forbid(sheet, f"'s {arm.name} has too few bullets for a volley.", reload)
    grenade = arm.weapon.aliases[0] if arm.weapon.launcher else ""
    side = replace(side, grenade=grenade, allowed=side.allowed or bool(state))
    return side, replace(situation, declared=side.declared)


def _spin_up(scene: Scene, sheet: Sheet) -> None:
    if Action.CONTROL not in in_the_fight(scene.table, sheet).turn.taken:
        act(scene, sheet, Action.CONTROL)
        scene.say(f"{sheet.name} spends a Control action on the weapon")
    update(scene.table, sheet.id, controlled=the_fight(scene.table).round)


def _within_reach(
    scene: Scene, sheet: Sheet, arm: Arm, side: Side, line: AttackLine, target: Sheet
) -> Side:
    assert side.weapon
    combatant, arm = in_the_fight(scene.table, target), Arm(side.weapon, arm.item)
    if combatant.unseen_by:
        scene.forbid(
            sheet, f"cannot see {target.name}, who is Hidden. With Focus, try {code('spot')}."
        )
    passage = Passage()
    if Label.RONDO in arm.weapon.labels:
        passage = passage_of(scene.table, sheet)
        scene.table.put(PASSAGES, sheet.id, None)
        side = replace(side, indirect=passage.walls)
    if combatant.cover is Cover.TOTAL and not (passage.walls or Label.LOBBED in arm.weapon.labels):
        scene.forbid(sheet, f"cannot hit {target.name}, who is behind total cover.")
    at = line.at or distance(scene.table, sheet.id, target.id)
    sighted = arm.weapon.aimed_reach if in_the_fight(scene.table, sheet).aim == target.id else 0
    if at > (furthest := reach(sheet, arm).shifted(sighted + passage.bands)):
        out_of_reach(scene, sheet, arm, target, furthest, line.at)
    beyond_arms_length = at > strike_range(sheet, arm)
    if beyond_arms_length and Quirk.SPRING_LOADED in arm.weapon.quirks:
        return sprung(side)
    return replace(side, thrown=beyond_arms_length and Label.THROWN in arm.weapon.labels)


def _second(
    scene: Scene, sheet: Sheet, line: AttackLine, named: list[Arm], first: Side, twin: Twin
) -> Side:
    """The other weapon of a twin attack. What was typed and declared goes with the first."""
    sheet, target = scene.fresh(sheet), line.targets[-1]
    held = [arm for arm in sheet.arms if arm.item in in_hand(sheet) and arm.name != first.arm]
    if len(named) > 1 or not (named or held) or any(arm.name == first.arm for arm in named):
        raise Refusal("That gift attacks with two different weapons. Name both, or hold both.")
    arm = (named or held)[0]
    assert first.weapon
    for weapon in (first.weapon, arm.weapon):
        unwieldy = twin.one_handed and weapon.hands not in (Hands.GOOD, Hands.OFF)
        if unwieldy or {"fighting", "shooting"}.isdisjoint(weapon.dice):
            scene.forbid(sheet, f"cannot use {weapon.name} for that.", secret=True)
    state = fault(scene.table, sheet, arm, target.id)
    if state or not is_ready(scene.table, sheet, arm):
        scene.forbid(sheet, f"'s {arm.name} {state or 'is not in hand'}.")
    twinned = frozenset(sheet.gifts[at].id for at, _ in active(sheet, Twin, _of(first)))
    situation = replace(facing(Purpose.ATTACK, arm, target, line.at), declared=twinned)
    side = declaring(scene, sheet, arm, Wish(sheet), situation)
    return _within_reach(scene, sheet, arm, side, line, target)


def _of(side: Side) -> Situation:
    assert side.weapon
    return Situation(Purpose.ATTACK, side.weapon.dice, side.weapon, declared=side.declared)
