"""`char new` and `char set`."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.reply import Reply
from bot.tristat.levels import level_of
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.terms import STAT_NAMES, Stat

commands: Commands[Call] = Commands("Characters")


def describe(sheet: Sheet) -> str:
    return ", ".join(f"{stat.label} {sheet.stat(stat)}" for stat in Stat)


def _shown(scene: Scene, sheet: Sheet) -> Reply:
    scene.say(f"{bold(sheet.name)}: {describe(sheet)}")
    return scene.about(scene.put(sheet))


@commands.add("char new", "NAME", "char new Kira", slash=True)
def new(call: Call) -> Reply:
    """Make a character with average Stats."""
    name, owner = call.words.free_text("a name"), call.speaker.id
    CAST.check_name(call.table, name)
    CAST.check_room(call.table, 1, None if call.is_host else owner)
    sheet = Sheet(id=call.table.new_id(), name=name, owner=owner, hosted=call.is_host)
    CAST.use(call.table, owner, sheet)
    return _shown(Scene(call), sheet)


@commands.add("char set", "STAT VALUE ...", "char set body 6 mind 5 soul 7")
def set_stats(call: Call) -> Reply:
    """Set Stats."""
    sheet, words, most = CAST.subject(call), call.words, level_of(call.table).stat_maximum
    values: dict[str, int] = {}
    while words or not values:
        stat = words.take("a Stat", STAT_NAMES)
        values[stat.value] = words.take_number(stat.label, 1, most)
    return _shown(Scene(call), replace(sheet, stats=replace(sheet.stats, **values)))
