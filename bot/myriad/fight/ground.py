"""Setting range, cover and concealment directly."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import controls
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.crowd import folded, roll_call, subjects, take_crowd
from bot.myriad.fight.state import (
    COMBATANTS,
    FIGHT,
    Concealment,
    Cover,
    distance,
    stand_by,
    the_fight,
    update,
)
from bot.myriad.fight.turns import in_the_fight
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import RANGE_NAMES, Range

commands: Commands[Call] = Commands("Fight")

_COVERS = Names(
    ((cover.value, cover) for cover in Cover),
    {
        "good": Cover.FAIR,
        "near total": Cover.HARD,
        "off": Cover.NONE,
        "d4": Cover.SOFT,
        "d8": Cover.FAIR,
        "d12": Cover.HARD,
    }.items(),
)
_CONCEALMENTS = Names(
    ((each.value, each) for each in Concealment),
    [("off", Concealment.NONE), ("d8", Concealment.PARTIAL), ("d12", Concealment.TOTAL)],
)


@commands.add(
    "range",
    "[NAMES] [NAMES] [RANGE]",
    "range",
    "range medium",
    "range Vex Mercenaries near",
    completes=lambda call: [*everyone(call), *(band.label for band in Range)],
)
def set_range(call: Call) -> Reply:
    """Set the range between the first name and the others, or show your ranges.

    With one name it is from your character, or else from everybody. With none the Host sets
    every range.
    """
    scene, words, fight = Scene(call), call.words, the_fight(call.table)
    groups: list[list[Sheet]] = []
    band = None
    while words and band is None:
        words.keyword("to", "and", "at", "from")
        band = words.exactly(RANGE_NAMES)
        if band is None and (crowd := take_crowd(call, words)):
            groups.append(crowd)
        elif band is None:
            band = words.take("a character or a range", RANGE_NAMES)
    if band is None:
        return _ranges_of(scene, groups[0][0] if groups else CAST.actor(call))
    if not groups:
        call.require_host("set the range for everybody")
        call.table.put(FIGHT, 0, replace(fight, distance=band))
        for combatant in call.table.all(COMBATANTS):
            update(call.table, combatant.id, ranges={})
        return Reply(f"Everybody is at {bold(band.label)} range.")
    ones, *rest = groups if len(groups) > 1 else _both_ends(scene, groups[0])
    others = [sheet for group in rest for sheet in group if [sheet] != ones]
    if not others:
        raise Refusal("A range lies between two different combatants.")
    _set_pairs(call, ones, others, band)
    return Reply(f"{roll_call(ones)} to {roll_call(others)}: {bold(band.label)} range.")


def _both_ends(scene: Scene, named: list[Sheet]) -> list[list[Sheet]]:
    """One name is measured from the speaker's character, or else from everybody else."""
    me = CAST.acting(scene.call)
    if me and scene.table.has(COMBATANTS, me.id) and named != [me]:
        return [[me], named]
    if len(named) > 1:
        return [named, named]  # A group is this near to itself.
    return [named, [scene.sheet(each.id) for each in scene.table.all(COMBATANTS)]]


def _set_pairs(call: Call, ones: list[Sheet], others: list[Sheet], band: Range) -> None:
    if not (all(controls(call, s) for s in ones) or all(controls(call, s) for s in others)):
        raise Refusal("You can set only the ranges of your own characters.")
    for group in (ones, others):
        for sheet in group:
            leader = in_the_fight(call.table, sheet).follows
            if leader and all(each.id != leader for each in group):
                stand_by(call.table, sheet.id, leader)
    for near, far in ((ones, others), (others, ones)):
        for sheet in near:
            ranges = in_the_fight(call.table, sheet).ranges
            higher = {other.id: band for other in far if other.id > sheet.id}
            update(call.table, sheet.id, ranges=ranges | higher)


def _ranges_of(scene: Scene, sheet: Sheet) -> Reply:
    in_the_fight(scene.table, sheet)
    bands: dict[Range, list[str]] = {}
    for other in scene.table.all(COMBATANTS):
        if other.id != sheet.id:
            band = distance(scene.table, sheet.id, other.id)
            bands.setdefault(band, []).append(scene.sheet(other.id).name)
    scene.say(f"Ranges from {bold(sheet.name)}:")
    scene.lines += [f"{band.label}: {', '.join(folded(bands[band]))}" for band in sorted(bands)]
    return scene.reply(Privacy.QUIET)


@commands.add(
    "cover",
    "[NAMES] none|soft|fair|hard|total|behind NAME",
    "cover Mercenary 1 behind Vex",
    "cover fair",
    aliases=["take cover"],
    completes=lambda call: [*everyone(call), *Cover, "behind"],
)
def cover(call: Call) -> Reply:
    """Set cover, which adds a d4, d8 or d12 to dodges and wins their ties.

    Behind a bystander it is a d4, and behind someone in your hold a d8. They may be hit instead.
    """
    sheets = subjects(call)
    shield = CAST.take(call) if call.words.keyword("behind") else None
    level = Cover.NONE if shield else call.words.take("none, soft, fair, hard or total", _COVERS)
    call.words.keyword("cover")
    for sheet in sheets:
        in_the_fight(call.table, sheet)
        if shield and shield.id == sheet.id:
            raise Refusal("Nobody can hide behind themselves.")
        behind = in_the_fight(call.table, shield).id if shield else 0
        update(call.table, sheet.id, cover=level, behind=behind)
    said = f"behind {shield.name}" if shield else f"{'no' if level is Cover.NONE else level} cover"
    return Reply(f"{roll_call(sheets)}: {bold(said)}.")


@commands.add(
    "concealment",
    "[NAMES] none|partial|total",
    "concealment everyone partial",
    aliases=["conceal"],
    completes=lambda call: [*everyone(call), *Concealment],
)
def concealment(call: Call) -> Reply:
    """Set how hard someone is to see, in fog or darkness. The concealed cannot be countered."""
    sheets = subjects(call)
    level = call.words.take("none, partial or total", _CONCEALMENTS)
    for sheet in sheets:
        update(call.table, in_the_fight(call.table, sheet).id, concealment=level)
    said = "no" if level is Concealment.NONE else level
    return Reply(f"{roll_call(sheets)}: {bold(f'{said} concealment')}.")
