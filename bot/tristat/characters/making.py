"""Making a character, and changing it."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.crowd import numbered_on, roll_call
from bot.game.markup import bold, code, typed
from bot.game.reply import Choice, Refusal, Reply, Uses
from bot.game.sheets import seated
from bot.tristat.catalogue.attributes import ATTRIBUTES
from bot.tristat.characters import nesting
from bot.tristat.characters.clauses import subject_names
from bot.tristat.characters.editing import Editor, Mode
from bot.tristat.characters.legality import breaches
from bot.tristat.characters.naming import take_name
from bot.tristat.characters.nesting import Place
from bot.tristat.characters.wording import derived_text, points_text, stats_text
from bot.tristat.fight.extras import kept
from bot.tristat.fight.roster import dismiss
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.suggesting import bought
from bot.tristat.terms import Stat

commands: Commands[Call] = Commands("Characters")
MOST_NOTES = 6
MOST_IN_A_SQUAD = 50


def describe(sheet: Sheet) -> str:
    return stats_text(sheet)


def travelling(sheet: Sheet) -> Sheet:
    """At another table it is nobody's follower, and is not cleared away after a fight."""
    return replace(sheet, master=0, serves="", extra=None)


def catalogue_words() -> list[str]:
    options = (each.name for entry in ATTRIBUTES.values() for each in entry.offered.values())
    return list(dict.fromkeys([*(entry.name for entry in subject_names().entries), *options]))


def buyable_words(call: Call) -> Iterable[str]:
    return [*(stat.label for stat in Stat), *bought(call), *catalogue_words()]


def note(scene: Scene, found: list[str]) -> None:
    scene.lines += [f"Note: {each}" for each in found[:MOST_NOTES]]
    if len(found) > MOST_NOTES:
        scene.say(f"{code('sheet points')} has {len(found) - MOST_NOTES} more.")


def seat(scene: Scene, sheet: Sheet, count: int, *, numbered: bool) -> list[Sheet]:
    """Put copies of a character at the table, numbered on from any namesakes."""
    table = scene.table
    taken = [each.name for each in CAST.all(table)]
    copies = []
    for name in numbered_on(taken, sheet.name, count) if numbered else [sheet.name]:
        CAST.check_name(table, name)
        CAST.check_room(table, 1, None if sheet.hosted else sheet.owner)
        copies.append(scene.put(replace(sheet, id=table.new_id(), name=name)))
    return copies


def introduce(scene: Scene, sheet: Sheet, name: str) -> Reply:
    """Seat a new character at the table as the speaker's, put it in use, and show it."""
    call, table = scene.call, scene.table
    sheet = seated(call, CAST, sheet, name, hosted=call.is_host)
    scene.say(f"{bold(name)}: {stats_text(sheet)}")
    scene.say(derived_text(table, sheet))
    scene.say(points_text(table, Place(sheet)))
    note(scene, breaches(table, sheet))
    scene.say(f"Change it with {code('char set')}, {code('char add')} and {code('char item')}.")
    scene.choices.append(Choice("Sheet", "sheet", Uses.MANY, sheet.id))
    return scene.about(sheet)


@commands.add(
    "char new",
    "NAME [STATS, ATTRIBUTES, DEFECTS AND SKILLS]",
    "char new Kira",
    "char new Old Tom body 6 mind 4 soul 5, tough 2, boating 2",
    aliases=["char create", "character new", "new char", "new character"],
    slash=True,
    completes=buyable_words,
)
def new(call: Call) -> Reply:
    """Make a character. Its Stats are 4, the human average, unless you give others."""
    sheet = Sheet(id=0, name=take_name(call))
    if call.words:
        sheet = Editor(call, Place(sheet)).read()
    return introduce(Scene(call), sheet, sheet.name)


def _check_editable(call: Call, sheet: Sheet) -> None:
    master = call.table.get(CAST.shelf, sheet.master)
    if master and (build := master.builds.get(sheet.serves)):
        example = code(f"as {typed(master.name)} char add ... in {typed(build.name)}")
        raise Refusal(f"{bold(sheet.name)} is built on {master.name}'s sheet: {example}")


def _stored(scene: Scene, sheet: Sheet) -> Sheet:
    """Store a changed sheet, and pass the change on to the followers that it has summoned."""
    nesting.check_builds(sheet)
    for key, build in sheet.builds.items():
        for follower in nesting.followers(scene.table, sheet, key):
            scene.put(nesting.built_as(follower, build))
    return scene.put(sheet)


def _edit(call: Call, mode: Mode) -> Reply:
    scene, table, before = Scene(call), call.table, CAST.subject(call)
    with from_the_sheet(before):
        _check_editable(call, before)
        place = nesting.take_place(call.words, before)
        editor = Editor(call, place, mode)
        place = place._replace(sheet=editor.read())
        sheet = _stored(scene, kept(nesting.placed(before, place.path, place.sheet)))
    old = breaches(table, before)
    fresh = [each for each in breaches(table, sheet) if each not in old]
    if fresh and mode is Mode.RAISE:
        scene.forbid(sheet, f"cannot buy that. {' '.join(fresh[:MOST_NOTES])}", secret=True)
    who = f"{sheet.name}'s {place.sheet.name}" if place.holder else sheet.name
    if any(": " in each for each in editor.said) and len(editor.said) > 1:
        scene.lines += [f"{bold(who)}: {editor.said[0]}", *editor.said[1:]]
    else:
        scene.say(f"{bold(who)}: {', '.join(editor.said)}")
    if derived_text(table, sheet) != derived_text(table, before):
        scene.say(derived_text(table, sheet))
    scene.say(points_text(table, place))
    note(scene, fresh)
    lost = (key for key in before.builds if key not in sheet.builds)
    if gone := [each for key in lost for each in nesting.followers(table, sheet, key)]:
        dismiss(call, gone)
        scene.say(f"{roll_call(gone, 'leaves', 'leave')} the table.")
    had = {each.path for each in nesting.nested(before)}
    for each in (each for each in nesting.nested(sheet) if each.path not in had):
        scene.say(f"Build it with {code(f'char add ... in {typed(each.sheet.name)}')}.")
    return scene.about(sheet)


_THINGS = "[NAME] WHAT [LEVEL] [OPTIONS], ... [in BUILD]"


@commands.add(
    "char set",
    _THINGS,
    "char set body 6 mind 5 soul 7",
    "char set tough 1, acrobatics 2",
    completes=buyable_words,
)
def set_levels(call: Call) -> Reply:
    """Set Stats, or the Level of anything else. Level 0 takes it off.

    It records what you say, and notes any rule that this breaks.
    """
    return _edit(call, Mode.SET)


@commands.add(
    "char add",
    _THINGS,
    "char add tough 2, lightning reflexes, computers 2 hacking",
    'char add special attack 3 "Fire Bolt" accurate short range',
    'char add teleport 2 range 1, restriction 1 on teleport "at night"',
    completes=buyable_words,
)
def add(call: Call) -> Reply:
    """Add Attributes, Defects, Skills or Skill Groups, with options, PMVs and Specialisations.

    Words of your own go in quotes. A Defect's number is its Bonus Points. `in NAME` at the end
    builds a form, an Item of Power or a follower.
    """
    return _edit(call, Mode.SET)


@commands.add(
    "char remove",
    "[NAME] WHAT [OPTIONS], ... [in BUILD]",
    "char remove tough",
    aliases=["char drop"],
    completes=lambda call: [*bought(call), *catalogue_words()],
)
def remove(call: Call) -> Reply:
    """Take off an Attribute, a Defect or a Skill, or only the option or Specialisation named."""
    return _edit(call, Mode.REMOVE)


@commands.add(
    "buy",
    _THINGS,
    "buy body",
    "buy tough 2, stealth",
    aliases=["char buy", "advance"],
    completes=buyable_words,
)
def buy(call: Call) -> Reply:
    """Spend points: like `char add`, but it refuses to break the budget or a rule.

    What you name with no Level goes up by one. Level 0 buys a Defect off.
    """
    return _edit(call, Mode.RAISE)
