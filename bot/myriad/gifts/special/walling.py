"""Raising a barrier, sheltering beside one, and destroying one."""

from msgspec.structs import replace

from bot.dice.die import Outcome
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.flow import begin
from bot.myriad.attack.orders import plain_line
from bot.myriad.attack.run import Run
from bot.myriad.attack.sides import striking
from bot.myriad.attack.specials import before_dice
from bot.myriad.attack.state import Clash, Exchange, Side
from bot.myriad.catalogue.books import GIFTS
from bot.myriad.catalogue.special_powers import Barrier, Breach
from bot.myriad.fight.barriers import barriers_of, sheltered_by
from bot.myriad.fight.state import COMBATANTS, distance, update
from bot.myriad.fight.turns import act, done, in_the_fight
from bot.myriad.gifts.charges import amended
from bot.myriad.gifts.deeds import perform, told
from bot.myriad.gifts.invoking import invoked
from bot.myriad.gifts.special.wielding import check_targets, wielded
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.pool import insider_dice, with_arm
from bot.myriad.rolls.telling import consequence_of
from bot.myriad.rolls.trying import try_for
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.parts import Stake
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Purpose, Range, Recharge

commands: Commands[Call] = Commands("Turn")


@invoked(Barrier)
def _raise(scene: Scene, sheet: Sheet, at: int, power: Barrier) -> Reply:
    table = scene.table
    scene.call.words.keyword("on")
    line = plain_line(scene.call, sheet)
    arm = wielded(scene, sheet, power, line.arms)
    check_targets(scene, sheet, line.targets)
    if line.targets[1:]:
        raise Refusal("Only one can stand where a barrier rises.")
    sheet = perform(scene, sheet, at, power)
    stake = Stake("the barrier", fleeting=True)
    sheet = scene.put(amended(sheet, at, stake=stake, due=Recharge.ACTION))
    for each in table.all(COMBATANTS):
        if each.shelter == sheet.id:
            update(table, each.id, shelter=0)
    update(table, sheet.id, shelter=sheet.id)
    scene.say(f"{sheet.name} is beside it. Anyone else who is Close to it can {code('shelter')}.")
    if not line.targets:
        return done(scene, sheet, f"raises a {bold('barrier')}")
    target = line.targets[0]
    if (line.at or distance(table, sheet.id, target.id)) > Range.CLOSE:
        scene.forbid(sheet, f"can raise it only at Close range, short of {target.name}.")
    side = striking(scene, sheet, arm, line.wish)
    penalty = (*side.penalty, *insider_dice(target, [sheet.gifts[at].gift]))
    side = replace(side, effect=power.effect, penalty=penalty)
    aimed = in_the_fight(table, sheet).aim == target.id
    clash = Clash(side, Side(target.id, target.name), at=line.at, aimed=aimed)
    title = f"{bold(sheet.name)} raises a barrier where {bold(target.name)} stands"
    return begin(scene, Exchange(table.new_id(), title, (clash,)))


def _raiser(scene: Scene, named: Sheet | None) -> Sheet:
    sheets = [named] if named else [scene.sheet(each.id) for each in scene.table.all(COMBATANTS)]
    raisers = [sheet for sheet in sheets if barriers_of(sheet)]
    if len(raisers) != 1:
        raise Refusal("Say whose barrier." if raisers else "No such barrier stands here.")
    return raisers[0]


@commands.add("shelter", "[NAME|off]", "shelter", "shelter off", completes=everyone)
def shelter(call: Call) -> Reply:
    """Say that you are Close to somebody's barrier, for d12 cover and Invulnerability 1.

    It costs no action, and lasts until you move.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    in_the_fight(call.table, sheet)
    if call.words.keyword("off"):
        update(call.table, sheet.id, shelter=0)
        return done(scene, sheet, "is beside no barrier")
    raiser = _raiser(scene, CAST.take(call) if call.words else None)
    update(call.table, sheet.id, shelter=raiser.id)
    return done(scene, sheet, f"shelters beside {raiser.name}'s barrier")


def _destroy(scene: Scene, raiser: Sheet) -> None:
    for at in barriers_of(raiser)[:1]:
        scene.put(amended(raiser, at, stake=None))
        scene.say(f"{raiser.name}'s barrier is {bold('destroyed')}.")


@before_dice
def _blast_through(run: Run) -> None:
    clash = run.clash
    powers = [
        power for key in clash.attacker.declared & GIFTS.keys() for power in GIFTS[key].powers
    ]
    breaches = clash.aimed and any(isinstance(power, Breach) for power in powers)
    if breaches and (raiser := sheltered_by(run.table, run.scene.sheet(clash.defender.character))):
        _destroy(run.scene, raiser)
        run.hear()


@invoked(Breach)
def _blast(scene: Scene, sheet: Sheet, at: int, power: Breach) -> Reply:
    """A barrier is no combatant to Aim at beforehand, so this takes the Aim action too."""
    scene.call.words.keyword("on")
    line = plain_line(scene.call, sheet)
    arm = wielded(scene, sheet, power, line.arms)
    raiser = _raiser(scene, line.targets[0] if line.targets else None)
    in_the_fight(scene.table, sheet)
    sheet = perform(scene, act(scene, sheet, Action.AIM), at, power)
    attempt = try_for(
        scene,
        line.wish,
        Purpose.BREACH,
        "aims and fires at a barrier",
        about=[raiser.id],
        situation=with_arm(Purpose.BREACH, arm),
    )
    return told(scene, sheet, attempt)


@consequence_of(Purpose.BREACH)
def _blasted(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    raiser = scene.table.get(CAST.shelf, attempt.about[0])
    if raiser and attempt.result.outcome is not Outcome.BOTCH:
        _destroy(scene, raiser)
