"""After each change of play, companions and lent gifts fall into line with their masters."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.markup import bold
from bot.game.reply import Reply
from bot.myriad.catalogue.companion_powers import Gang, Leitmotif
from bot.myriad.fight.bonds import companions
from bot.myriad.fight.conditions import inflict
from bot.myriad.fight.phases import at_end_of_turn
from bot.myriad.fight.state import COMBATANTS, Combatant, distance, update
from bot.myriad.gifts.special.companions import dismiss, waver
from bot.myriad.gifts.special.departed import forget_the_departed
from bot.myriad.gifts.special.leitmotif import resonate
from bot.myriad.gifts.special.lending import has_loans, settle_loans, without_recalled
from bot.myriad.host.gravity import weigh_newcomers
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Bond, Order
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Range, Status


def upkeep(call: Call) -> list[Reply]:
    if not call.table.changes_play:
        return []
    scene = Scene(call)
    weigh_newcomers(call.table)
    for character in [sheet.id for sheet in CAST.all(call.table) if sheet.bond or has_loans(sheet)]:
        if bond := scene.sheet(character).bond:
            _attend(scene, scene.sheet(character), bond)
        else:
            settle_loans(scene, scene.sheet(character))
    _note_company(scene)
    forget_the_departed(call.table)
    return [scene.reply()] if scene.lines else []


def _attend(scene: Scene, sheet: Sheet, bond: Bond) -> None:
    master = scene.table.get(CAST.shelf, bond.master)
    places = (
        [at for at, owned in enumerate(master.gifts) if owned.id == bond.gift] if master else []
    )
    if not (master and places):
        dismiss(scene, sheet)
        scene.say(f"{bold(sheet.name)} is gone too.")
        return
    settle_loans(scene, sheet)
    if bond.led and (own := scene.table.get(COMBATANTS, master.id)):
        update(scene.table, sheet.id, readiness=own.readiness, count=own.count)
    for power in master.gifts[places[0]].gift.powers:
        if isinstance(power, Leitmotif):
            resonate(scene, scene.fresh(master), places[0], scene.fresh(sheet), bond)
        elif isinstance(power, Gang):
            waver(scene, scene.fresh(sheet), bond)


def _note_company(scene: Scene) -> None:
    table, sheets = scene.table, CAST.all(scene.table)
    company: dict[int, set[str]] = {}
    for sheet in sheets:
        if (bond := sheet.bond) and not sheet.helpless:
            together = table.has(COMBATANTS, sheet.id) is table.has(COMBATANTS, bond.master)
            close = together and distance(table, sheet.id, bond.master) is Range.CLOSE
            ways = {"": True, " close": close, " ridden": bond.ridden}
            company.setdefault(bond.master, set()).update(bond.gift + w for w in ways if ways[w])
    for sheet in sheets:
        if (now := frozenset(company.get(sheet.id, ()))) != sheet.company:
            scene.put(replace(sheet, company=now))


@at_end_of_turn
def _end_turn(scene: Scene, combatant: Combatant) -> None:
    """A recalled gift fades, a pet without orders Guards, and a rider who has not steered falls."""
    sheet = scene.sheet(combatant.id)
    if any(owned.borrowed for owned in sheet.gifts):
        sheet = scene.put(without_recalled(sheet))
    if sheet.bond and sheet.bond.led and sheet.orders.defence is Order.DODGE and not sheet.helpless:
        inflict(scene, sheet, *([] if combatant.turn.taken else [Status.GUARDING]))
    if sheet.company and Action.CONTROL not in combatant.turn.taken:
        for mount in companions(scene.table, sheet.id):
            if mount.bond and mount.bond.ridden:
                scene.put(replace(mount, bond=replace(mount.bond, ridden=False)))
                inflict(scene, sheet, Status.DOWN)
                scene.say(f"{sheet.name} falls off {mount.name}, and is {bold('Down')}.")
