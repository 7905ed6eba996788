"""The commands that open an attack."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.dice.die import Die, Outcome, Rolled
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, listed, typed
from bot.game.names import Names
from bot.game.reader import Missing
from bot.game.reply import Choice, Refusal, Reply
from bot.myriad.attack.aftermath import within
from bot.myriad.attack.arms import effect_of, fault, is_ready, reach, strike_range
from bot.myriad.attack.flow import begin
from bot.myriad.attack.orders import AttackLine, Extra, attack_words
from bot.myriad.attack.pools import handicaps
from bot.myriad.attack.state import Clash, Exchange, Side, Window
from bot.myriad.attack.sweeping import sweep_targets
from bot.myriad.catalogue.gear import Label
from bot.myriad.fight.conditions import cure, let_go
from bot.myriad.fight.equipping import make_ready
from bot.myriad.fight.moving import dash_towards
from bot.myriad.fight.state import Cover, distance, the_fight, update
from bot.myriad.fight.turns import act, in_the_fight
from bot.myriad.rolls.attempt import LATEST, Attempt, consequence_of, tell, try_for
from bot.myriad.rolls.modifiers import declared_dice, read_modifiers
from bot.myriad.rolls.pool import with_arm
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.belongings import main_weapon
from bot.myriad.sheet.naming import take_arm
from bot.myriad.sheet.sheet import CAST, Arm, Sheet
from bot.myriad.terms import HELD, Action, Purpose, Range, Role

commands: Commands[Call] = Commands("Attacks")
MOST_EXTRA_DICE = 20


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
    """Attack with the weapon in hand, or draw the one you name. I add every die that I know of.

    `at near` holds for this attack alone. `dash` closes in first, and `cornered` says that a Push
    is blocked. A Blast can name several targets. Bonus and penalty dice, `favor`, `limit` and
    gifts go as in a roll.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    line = AttackLine(call, sheet)
    if not line.targets:
        raise Missing("Say whom to attack.")
    for each in (sheet, *line.targets):
        in_the_fight(call.table, each)
    arm, grenade = line.weapon_and_grenade()
    arm = arm or main_weapon(sheet) or _bare_handed(scene, sheet, line.targets[0])
    if arm.weapon.effect.escapes:
        return _break_free(scene, sheet, line.wish)
    grenade = _grenade_for(sheet, grenade) if arm.weapon.launcher else None
    if Extra.DASH in line.extras:
        dash_towards(scene, sheet, line.targets[0])
    _check(scene, scene.fresh(sheet), arm, line)
    if not is_ready(call.table, sheet, arm):
        make_ready(scene, sheet, arm)
    sheet = act(scene, sheet, Action.ATTACK)
    return _open(scene, sheet, sheet.arm(arm.name) or arm, line, grenade)


def _bare_handed(scene: Scene, sheet: Sheet, target: Sheet) -> Arm:
    usable = [
        arm
        for arm in sheet.arms
        if not (arm.item or arm.weapon.effect.escapes or arm.weapon.effect.blast)
        and is_ready(scene.table, sheet, arm)
        and not fault(scene.table, sheet, arm, target.id)
    ]
    return max(usable, key=lambda arm: (not arm.weapon.is_move, arm.weapon.effect.damage or 0))


def _grenade_for(sheet: Sheet, named: Arm | None) -> Arm:
    carried = [arm for arm in sheet.arms if Label.GRENADE in arm.weapon.labels]
    if named or len(carried) == 1:
        return named or carried[0]
    refusal = Refusal(
        f"Name the grenade too: {listed([arm.name for arm in carried], 'or')}."
        if carried
        else f"{bold(sheet.name)} has no grenades to launch."
    )
    refusal.secret = sheet.hosted
    raise refusal


def _check(scene: Scene, sheet: Sheet, arm: Arm, line: AttackLine) -> None:
    table, target = scene.table, line.targets[0]
    if state := fault(table, sheet, arm, target.id):
        reload = [Choice("Reload", f"as {typed(sheet.name)} reload {typed(arm.name)}")]
        scene.forbid(sheet, f"'s {arm.name} {state}.", reload if state == "is empty" else [])
    for each in line.targets:
        if each.id == sheet.id or each.gone:
            raise Refusal(
                f"{bold(each.name)} {'is dead' if each.gone else 'cannot attack themselves'}."
            )
    combatant = in_the_fight(table, target)
    if combatant.unseen_by:
        scene.forbid(
            sheet, f"cannot see {target.name}, who is Hidden. With Focus, try {code('spot')}."
        )
    if combatant.cover is Cover.TOTAL and Label.LOBBED not in arm.weapon.labels:
        scene.forbid(sheet, f"cannot hit {target.name}, who is behind total cover.")
    at, furthest = line.at or distance(table, sheet.id, target.id), reach(sheet, arm)
    if at > furthest:
        scene.forbid(
            sheet,
            f"'s {arm.name} reaches {furthest.label}, and {target.name} is at {at.label}.",
            [] if line.at else _closing_in(scene, sheet, target, at.shifted(-1) <= furthest, at),
        )


def _closing_in(scene: Scene, sheet: Sheet, target: Sheet, enough: bool, at: Range) -> list[Choice]:
    line, actor, name = scene.call.line, f"as {typed(sheet.name)}", typed(target.name)
    choices = [Choice(f"Run to {target.name}", f"{actor} run to {name}")]
    if at <= Range.SHORT:
        choices.insert(0, Choice(f"Dash to {target.name}", f"{actor} dash to {name}"))
        if enough:
            command = f"{line.text[: line.end]} dash {line.text[line.end :]}".strip()
            choices.insert(0, Choice("Dash and attack", command))
    return choices


def _side(scene: Scene, sheet: Sheet, arm: Arm, wish: Wish) -> Side:
    extra = (*wish.dice, *declared_dice(scene, wish, with_arm(Purpose.ATTACK, arm)))
    penalty = (*(replace(die, role=Role.PENALTY) for die in wish.penalty), *handicaps(arm))
    check_room(extra, penalty)
    effect = effect_of(sheet, arm.weapon.effect)
    return Side(
        sheet.id,
        sheet.name,
        arm.name,
        effect,
        extra=extra,
        penalty=penalty,
        favor=wish.favor,
        limit=wish.limit,
    )


def check_room(*pools: Sequence[Die]) -> None:
    if any(len(pool) > MOST_EXTRA_DICE for pool in pools):
        raise Refusal(f"An attack or a defence can have at most {MOST_EXTRA_DICE} extra dice.")


def _open(scene: Scene, sheet: Sheet, arm: Arm, line: AttackLine, grenade: Arm | None) -> Reply:
    table, target = scene.table, line.targets[0]
    at = line.at or distance(table, sheet.id, target.id)
    side = _side(scene, sheet, arm, line.wish)
    side = replace(
        side,
        allowed=scene.call.allowed,
        thrown=Label.THROWN in arm.weapon.labels and at > strike_range(sheet, arm),
    )
    if grenade:
        side = replace(side, effect=effect_of(sheet, grenade.weapon.effect), grenade=grenade.name)
    assert side.effect
    caught: dict[int, Range | None] = {target.id: None}
    if radius := side.effect.blast:
        centre = sheet if side.effect.from_attacker else target
        caught = {each.id: Range.CLOSE if each.id == centre.id else radius for each in line.targets}
        caught |= dict(within(table, centre.id, radius))
    elif len({each.id for each in line.targets}) > 1:
        hint = "A Sweep is offered after each hit." if side.effect.sweep else ""
        raise Refusal(f"{arm.name} attacks one target at a time. {hint}".strip())
    aim = in_the_fight(table, sheet).aim
    clashes = tuple(
        Clash(
            side,
            Side(other, scene.sheet(other).name),
            at=line.at if other != sheet.id else None,
            aimed=other == aim,
            cornered=Extra.CORNERED in line.extras,
            from_centre=band,
        )
        for other, band in caught.items()
    )
    whom = listed([clash.defender.name for clash in clashes])
    title = f"{bold(sheet.name)} attacks {bold(whom)} with {(grenade or arm).name} at {at.label}"
    return begin(scene, Exchange(table.new_id(), title, clashes))


@commands.add("sweep", "TARGET [OPTIONS]", "sweep Mercenary 2", completes=everyone)
def sweep(call: Call) -> Reply:
    """After a hit with a Sweep weapon, go on to another target. It costs nothing."""
    scene, sheet = Scene(call), CAST.actor(call)
    call.words.keyword("to")
    target, combatant = CAST.take(call), in_the_fight(call.table, sheet)
    wish, ongoing = read_modifiers(scene, sheet), combatant.sweep
    arm = sheet.arm(ongoing.arm) if ongoing else None
    if not (ongoing and arm):
        raise Refusal(f"{bold(sheet.name)} has no Sweep to go on with.")
    in_the_fight(call.table, target)
    if all(each.id != target.id for each in sweep_targets(call.table, sheet, ongoing)):
        reason = f"within {ongoing.reach.label} of the last and within reach"
        scene.forbid(sheet, f"can Sweep only to a new target, {reason}.")
    update(call.table, sheet.id, sweep=None)
    side = replace(_side(scene, sheet, arm, wish), paid=True)
    clash = Clash(side, Side(target.id, target.name), aimed=combatant.aim == target.id)
    title = f"{bold(sheet.name)} Sweeps on to {bold(target.name)} with {arm.name}"
    return begin(scene, Exchange(call.table.new_id(), title, (clash,), sweep=(sheet.id, ongoing)))


@commands.add("hit back", "[WEAPON]", "hit back")
def hit_back(call: Call) -> Reply:
    """Counter somebody whom you have just caught stealing. Their roll stands as their dodge."""
    scene, sheet = Scene(call), CAST.actor(call)
    theft = call.table.get(LATEST, sheet.id)
    caught = theft and theft.mine.purpose is Purpose.STEAL and theft.mine.character != sheet.id
    if not (theft and caught) or theft.result.outcome not in (Outcome.FAILURE, Outcome.BOTCH):
        raise Refusal(f"{bold(sheet.name)} has caught nobody stealing.")
    thief = scene.sheet(theft.mine.character)
    call.words.keyword("with")
    ready = [each for each in sheet.arms if each.item and is_ready(call.table, sheet, each)]
    ready = [
        each
        for each in ready
        if each.weapon.threat and not fault(call.table, sheet, each, thief.id)
    ]
    arm = (
        take_arm(call.words, sheet)
        if call.words
        else (ready or [_bare_handed(scene, sheet, thief)])[0]
    )
    if not is_ready(call.table, sheet, arm) or fault(call.table, sheet, arm, thief.id):
        scene.forbid(sheet, f"'s {arm.name} is not ready.", secret=True)
    for each in (sheet, thief):
        call.table.put(LATEST, in_the_fight(call.table, each).id, None)
    dodge = Side(thief.id, thief.name, faces=theft.mine.faces, fixed=True)
    clash = Clash(_side(scene, sheet, arm, Wish(sheet)), dodge, Window.DEFEND, dodge_only=True)
    title = f"{bold(sheet.name)} hits back at {bold(thief.name)} with {arm.name}"
    return begin(scene, Exchange(call.table.new_id(), title, (clash,)))


@commands.add("break free", "[OPTIONS]", "break free", aliases=["escape"])
def break_free(call: Call) -> Reply:
    """Attack whoever has you Grappled, or roll against 3 to stop being Entangled."""
    scene, sheet = Scene(call), CAST.actor(call)
    return _break_free(scene, sheet, read_modifiers(scene, sheet))


def _break_free(scene: Scene, sheet: Sheet, wish: Wish) -> Reply:
    holder = scene.table.get(CAST.shelf, in_the_fight(scene.table, sheet).holder)
    if not sheet.has(HELD):
        raise Refusal(f"{bold(sheet.name)} is neither Grappled nor Entangled.")
    sheet = act(scene, sheet, Action.ATTACK)
    if holder is None:
        tell(scene, try_for(scene, wish, Purpose.ESCAPE, "tries to break free"))
        return scene.reply()
    arm = next(arm for arm in sheet.arms if arm.weapon.effect.escapes)
    clash = Clash(
        _side(scene, sheet, arm, wish), Side(holder.id, holder.name), Window.DEFEND, Range.CLOSE
    )
    title = f"{bold(sheet.name)} tries to break free of {bold(holder.name)}"
    return begin(scene, Exchange(scene.table.new_id(), title, (clash,)))


@consequence_of(Purpose.ESCAPE)
def _escaped(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    if attempt.result.won:
        scene.say(f"{cure(scene, scene.sheet(attempt.mine.character), HELD).name} is free.")


@commands.add("release", aliases=["let go"])
def release(call: Call) -> Reply:
    """Let go of whoever you have Grappled. It costs no action."""
    scene, sheet = Scene(call), CAST.actor(call)
    freed = let_go(scene, sheet.id)
    if not freed:
        raise Refusal(f"{bold(sheet.name)} is holding nobody.")
    scene.say(f"{bold(sheet.name)} lets go of {listed([each.name for each in freed])}.")
    return scene.reply()


@commands.add(
    "enter",
    "BLAST",
    "enter smoke grenade",
    completes=lambda call: [zone.name for zone in the_fight(call.table).zones],
)
def enter(call: Call) -> Reply:
    """Walk into a Persistent Blast, and dodge the best die of the attack that left it."""
    scene, sheet, zones = Scene(call), CAST.actor(call), the_fight(call.table).zones
    in_the_fight(call.table, sheet)
    zone = call.words.take("a Blast that lingers here", Names((each.name, each) for each in zones))
    faces = (Rolled(Die(12, "lingering"), zone.face),)
    blast = Side(0, zone.name, effect=zone.effect, faces=faces, paid=True, fixed=True)
    clash = Clash(blast, Side(sheet.id, sheet.name), Window.DEFEND, Range.CLOSE, dodge_only=True)
    title = f"{bold(sheet.name)} enters the {zone.name}"
    return begin(scene, Exchange(call.table.new_id(), title, (clash,), zone=zone.name))
