"""An attack that teleports into its victim's place."""

from bot.game.markup import bold
from bot.myriad.attack import damage
from bot.myriad.attack.aftermath import within
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_blow
from bot.myriad.attack.state import Blow, Window
from bot.myriad.attack.wounding import shake
from bot.myriad.catalogue.special_powers import Castle
from bot.myriad.fight.conditions import cure, inflict, let_go
from bot.myriad.fight.state import COMBATANTS, Combatant, swap_places, update
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Range, Status

_LIGHT_WOUNDS = frozenset({Status.HURT, Status.PANICKED})


@after_blow
def _castle(run: Run, blow: Blow, victim: Sheet) -> None:
    scene, table = run.scene, run.table
    ours, theirs = table.get(COMBATANTS, blow.source), table.get(COMBATANTS, victim.id)
    if not (ours and theirs and blow.weapon and blow.window is Window.SAVE):
        return
    source = CAST.get(table, ours.id)
    if all(source.gifts[at].id != blow.weapon.gift for at, _ in source.powers(Castle)):
        return
    results = scene.fresh(victim).statuses & set(damage.wounds(blow, damage.points_left(blow)))
    if not results:
        return
    overkill = Status.OVERKILLED in results
    if overkill:  # Half of the victim arrives where the attacker was.
        shake(run, [other for other, _ in within(table, ours.id, Range.NEAR)], theirs.side)
    swap_places(table, ours.id, theirs.id)
    pushed = ", who is pushed 1 m" if results <= _LIGHT_WOUNDS else ""
    run.conclude(f"{source.name} {bold('swaps places')} with {victim.name}{pushed}.")
    for each in (source, victim):
        let_go(scene, each.id)
        cure(scene, each, [Status.GRAPPLED])
    for mover, place in ((source, theirs), (victim, ours)):
        update(table, mover.id, cover=place.cover, shelter=place.shelter, behind=0)
        if not overkill and place.holder not in (0, ours.id, theirs.id):
            run.conclude(_seized(scene, mover, place))


def _seized(scene: Scene, mover: Sheet, place: Combatant) -> str:
    if Status.GRAPPLED not in inflict(scene, mover, Status.GRAPPLED).statuses:
        return f"{mover.name} slips {scene.sheet(place.holder).name}'s hold."
    update(scene.table, mover.id, holder=place.holder, held_with=place.held_with)
    return f"{mover.name} is {bold('Grappled')} by {scene.sheet(place.holder).name}."
