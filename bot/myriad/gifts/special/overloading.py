"""A hit that strains all of its victim's gear, and bursts on an Overkill."""

from msgspec.structs import replace

from bot.game.markup import bold
from bot.myriad.attack.aftermath import within
from bot.myriad.attack.arms import BROKEN_DOWN, glitch
from bot.myriad.attack.damage import as_dealt
from bot.myriad.attack.pools import AGAINST_ONE_TARGET
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_blow
from bot.myriad.attack.state import Blow, Clash, Side
from bot.myriad.catalogue.gear import Glitch, Splash
from bot.myriad.catalogue.special_powers import Overload
from bot.myriad.gifts.situation import active
from bot.myriad.rolls.result import glitched, shown
from bot.myriad.sheet.belongings import with_item
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Heat, Status

_STRAINED = (Glitch.BREAKDOWN.label, Glitch.BACKFIRE.label)


@after_blow
def _overload(run: Run, blow: Blow, victim: Sheet) -> None:
    source = run.table.get(CAST.shelf, blow.source)
    if source is None:
        return
    for _, power in active(source, Overload, as_dealt(blow, victim))[:1]:
        for name in [] if blow.area else [item.name for item in victim.items]:
            if (item := run.scene.fresh(victim).item(name)) and item.where is not Where.STORED:
                _strain(run, run.scene.fresh(victim), item)
        if Status.OVERKILLED in run.scene.fresh(victim).statuses:
            _burst(run, blow, source, victim, power.burst)


def _strain(run: Run, victim: Sheet, item: Item) -> None:
    if item.gear.cool_down and not item.broken:
        spent = item.heat is Heat.OVER_HEATED
        item = replace(item, quality=BROKEN_DOWN) if spent else replace(item, heat=item.heat.hotter)
        run.scene.put(with_item(victim, item))
        run.conclude(
            f"{victim.name}'s {item.name} {'breaks down' if spent else f'is {item.heat}'}."
        )
    if faces := run.scene.cup.roll([die for die in item.function_dice if die.source in _STRAINED]):
        run.note(f"{victim.name}'s {item.name}: {shown(faces, 1)}")
    if glitched(faces):
        run.conclude(glitch(run.scene, victim, item, faces))


def _burst(run: Run, blow: Blow, source: Sheet, victim: Sheet, burst: Splash) -> None:
    """Like any Splash, it is dodged against the roll that caused it."""
    sparks = Side(
        source.id,
        source.name,
        weapon=blow.weapon,
        effect=burst.effect,
        declared=blow.declared,
        faces=tuple(rolled for rolled in blow.roll if rolled.die.role not in AGAINST_ONE_TARGET),
        paid=True,
        fixed=True,
    )
    run.conclude(f"{victim.name} {bold('explodes')} in sparks.")
    run.exchange.clashes += tuple(
        Clash(sparks, Side(other, run.scene.sheet(other).name), from_centre=band, dodge_only=True)
        for other, band in within(run.table, victim.id, burst.radius)
    )
