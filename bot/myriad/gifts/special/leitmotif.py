"""The Leitmotif: a creature that a Conductor calls out of exo-space, and that shares their dice."""

from msgspec.structs import replace

from bot.game.markup import bold, code
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.declaring import attack
from bot.myriad.catalogue.books import CREATURES, GIFTS
from bot.myriad.catalogue.companion_powers import Leitmotif, Ride, Send, Unleash
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.bonds import close_in, is_led
from bot.myriad.fight.conditions import changes, cure, inflict
from bot.myriad.fight.state import COMBATANTS, distance, update
from bot.myriad.fight.turns import act, in_the_fight, what_is_left
from bot.myriad.gifts.charges import amended, pay
from bot.myriad.gifts.invoking import invoked
from bot.myriad.gifts.special.companions import bring, companion_of, dismiss, read_name
from bot.myriad.scene import Scene
from bot.myriad.sheet.creation import creature
from bot.myriad.sheet.parts import Bond, Order, Orders
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Range, Recharge, Status

_STRIDE = Range.SHORT
_RECHARGE_AFTER = {
    Status.OVERKILLED: Recharge.CHAPTER,
    Status.DEAD: Recharge.REST,
    Status.DYING: Recharge.FOCUS,
    Status.INJURED: Recharge.RECOVER,
    Status.HURT: Recharge.GUARD,
}
_BANISHING = {
    Status.OVERKILLED: (Status.REELING, Status.PANICKED),
    Status.DEAD: (Status.PANICKED,),
    Status.DYING: (),
}
"""With what each does to the Conductor."""
_ROLLED_AS = {"body": "will", "speed": "mind", "mind": "mind", "will": "will"}
_ROLLED_AS_PSYCHE = ("evasion", "fighting", "psyche", "shooting")


@invoked(Leitmotif)
def _conduct(scene: Scene, master: Sheet, at: int, power: Leitmotif) -> Reply:
    words, owned = scene.call.words, master.gifts[at]
    present = companion_of(scene, master, owned.id)
    if present and not words.keyword("dismiss"):
        return _send(scene, master, present, _STRIDE)
    if owned.exhausted and not present:
        due = f" (X: {owned.due.label})" if owned.due else ""
        scene.forbid(master, f"must recharge {owned.name} first{due}.", secret=True)
    master = act(scene, master, Action.EQUIP)
    if present:
        dismiss(scene, present)
        scene.lead(f"{bold(present.name)} returns to exo-space.")
    else:
        kind = CREATURES[power.creature]
        sheet = replace(_in_tune(creature(kind), master), orders=Orders(defence=Order.COUNTER))
        name = read_name(scene, master, kind.name)
        bring(scene, master, sheet, name, Bond(master.id, owned.id, led=True))
        scene.lead(f"{bold(master.name)} manifests {bold(name)}.{what_is_left(scene, master)}")
    return scene.reply()


def _in_tune(sheet: Sheet, master: Sheet) -> Sheet:
    traits = {own: master.trait(its) for own, its in _ROLLED_AS.items() if master.trait(its)}
    psyche = tuple(die.sides for die in master.dice["psyche"])
    return replace(sheet, traits=traits, skills=dict.fromkeys(_ROLLED_AS_PSYCHE, psyche))


def _manifested(scene: Scene, master: Sheet) -> Sheet:
    for at, _ in master.powers(Leitmotif):
        if present := companion_of(scene, master, master.gifts[at].id):
            return present
    raise Refusal(
        f"{bold(master.name)} has no Leitmotif here. {code('invoke leitmotif legacy')} calls it."
    )


def _send(scene: Scene, master: Sheet, sheet: Sheet, reach: Range) -> Reply:
    """The rest of the command reads as that of an attack."""
    call = scene.call
    call.words.keyword("at", "on")
    if not call.words:
        raise Refusal(f"{bold(sheet.name)} is here. Name a foe for it, or say {code('dismiss')}.")
    start, foe = call.words.at, CAST.take(call)
    for each in (sheet, foe):
        in_the_fight(call.table, each)
    act(scene, master if is_led(sheet) else sheet, Action.CONTROL)
    close_in(call.table, master.id if sheet.bond and sheet.bond.ridden else sheet.id, foe.id, reach)
    if (band := distance(call.table, sheet.id, foe.id)) > Range.CLOSE:
        scene.lead(f"{bold(sheet.name)} makes for {foe.name}, and is at {bold(band.label)}.")
        return scene.reply()
    call.words.at, call.acting = start, sheet.id
    reply = attack(call)
    assert isinstance(reply, Reply)
    return reply


@invoked(Send)
def _send_far(scene: Scene, master: Sheet, at: int, power: Send) -> Reply:
    return _send(scene, scene.put(pay(master, at, power)), _manifested(scene, master), power.reach)


@invoked(Ride)
def _ride(scene: Scene, master: Sheet, _: int, __: Ride) -> Reply:
    call, mount = scene.call, _manifested(scene, master)
    assert mount.bond
    rides = not call.words.keyword("dismount")
    if rides and distance(call.table, master.id, mount.id) > Range.CLOSE:
        scene.forbid(master, f"must be Close to {mount.name} to ride it.")
    act(scene, master, Action.CONTROL)
    scene.put(replace(mount, bond=replace(mount.bond, ridden=rides)))
    update(call.table, mount.id, follows=master.id)
    where = ""
    if rides and call.words.keyword("to", "towards"):
        other = CAST.take(call)
        in_the_fight(call.table, other)
        close_in(call.table, master.id, other.id, _STRIDE)
        where = (
            f", and is at {bold(distance(call.table, master.id, other.id).label)} from {other.name}"
        )
    verb = "rides" if rides else "gets off"
    scene.lead(f"{bold(master.name)} {verb} {mount.name}{where}.{what_is_left(scene, master)}")
    return scene.reply()


@invoked(Unleash)
def _unleash(scene: Scene, master: Sheet, at: int, _: Unleash) -> Reply:
    """A Guard action stands in for a Recharge action. Slower gifts keep their own pace."""
    sheet, chosen = _manifested(scene, master), GIFTS.get(master.gifts[at].choice)
    if chosen is None:
        raise Refusal(f"Choose its Monstrous gift first, with {code('char gift add')}.")
    due = Recharge.GUARD if chosen.recharge in (None, Recharge.ACTION) else chosen.recharge
    scene.put(amended(master, at, exhausted=True, due=due))
    scene.say(f"{bold(sheet.name)} turns monstrous, with {bold(chosen.name)}.")
    return scene.about(master)


def resonate(scene: Scene, master: Sheet, at: int, sheet: Sheet, bond: Bond) -> None:
    """Its wounds exhaust the gift and set how that recharges, and the recharge heals them."""
    if bond.shaken and not master.gifts[at].exhausted and not sheet.helpless:
        healed = cure(scene, sheet, [Status.HURT, Status.INJURED])
        scene.lines += [f"{sheet.name} is {news}."] if (news := changes(sheet, healed)) else []
        sheet = healed
    wound = next((status for status in _RECHARGE_AFTER if status in sheet.statuses), None)
    sheet = scene.put(replace(_in_tune(sheet, master), bond=replace(bond, shaken=bool(wound))))
    if wound:
        master = scene.put(amended(master, at, exhausted=True, due=_RECHARGE_AFTER[wound]))
    shared = [*(sheet.statuses & {Status.TERRIFIED}), *(_BANISHING.get(wound, ()) if wound else ())]
    felt = "" if master.gone else changes(master, inflict(scene, master, *shared))
    fighting = scene.table.has(COMBATANTS, sheet.id)
    stays = sheet.follows(Rule.ACTS_UNBIDDEN) and (fighting or not master.gone)
    if wound in _BANISHING or (master.helpless and not stays):
        dismiss(scene, sheet)
        scene.say(f"{bold(sheet.name)} returns to exo-space.")
    elif bond.ridden and scene.table.has(COMBATANTS, master.id):
        update(scene.table, sheet.id, follows=master.id)
    if felt:
        scene.say(f"{master.name} feels it: {bold(felt)}")
