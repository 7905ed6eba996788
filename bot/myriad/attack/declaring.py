"""The command that opens an attack."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, listed, typed
from bot.game.reader import Missing
from bot.game.reply import Choice, Refusal, Reply
from bot.myriad.attack.aftermath import within
from bot.myriad.attack.arms import effect_of, fault, is_ready, reach, strike_range
from bot.myriad.attack.flow import begin
from bot.myriad.attack.grappling import struggle
from bot.myriad.attack.orders import AttackLine, Extra, attack_words
from bot.myriad.attack.sides import bare_handed, striking
from bot.myriad.attack.state import Clash, Exchange, Side
from bot.myriad.catalogue.gear import Label
from bot.myriad.fight.equipping import make_ready
from bot.myriad.fight.moving import dash_towards
from bot.myriad.fight.state import Cover, distance
from bot.myriad.fight.turns import act, in_the_fight
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import main_weapon
from bot.myriad.sheet.sheet import CAST, Arm, Sheet
from bot.myriad.terms import Action, Range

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
    arm = arm or main_weapon(sheet) or bare_handed(scene, sheet, line.targets[0])
    if arm.weapon.effect.escapes:
        return struggle(scene, sheet, line.wish)
    grenade = _grenade_for(sheet, grenade) if arm.weapon.launcher else None
    if Extra.DASH in line.extras:
        dash_towards(scene, sheet, line.targets[0])
    _check(scene, scene.fresh(sheet), arm, line)
    if not is_ready(call.table, sheet, arm):
        make_ready(scene, sheet, arm)
    sheet = act(scene, sheet, Action.ATTACK)
    return _open(scene, sheet, sheet.arm(arm.name) or arm, line, grenade)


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


def _open(scene: Scene, sheet: Sheet, arm: Arm, line: AttackLine, grenade: Arm | None) -> Reply:
    table, target = scene.table, line.targets[0]
    at = line.at or distance(table, sheet.id, target.id)
    side = striking(scene, sheet, arm, line.wish)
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
