"""What a table has chosen for its campaign."""

from bot.game.call import Call
from bot.game.markup import code, listed
from bot.game.people import SETTINGS as CHOSEN
from bot.game.people import Setting
from bot.game.records import Draft
from bot.tristat.catalogue.skills import GENRE, GENRE_NAMES, GENRES, genre_of
from bot.tristat.levels import DIE, LEVEL_NAMES, LEVELS, level_of

NATURALS = Setting("naturals", ("on", "off"), "off drops automatic results and criticals at d4")
WOUND_PENALTIES = Setting("wounds", ("off", "on"), "on gives the wounded -2, -4 or -6 on checks")
SKILL_GROUPS = Setting("skills", ("single", "groups"), "groups buys Skill Groups instead of Skills")
PUSHING = Setting("pushing", ("off", "on"), "on lets an Advancement Point push an Attribute")
STAT_COSTS = Setting("stats", ("flat", "variable"), "variable makes higher Stat values cost more")
SETTINGS = (STAT_COSTS, NATURALS, WOUND_PENALTIES, SKILL_GROUPS, PUSHING)
_DICE = [f"d{die}" for die in LEVELS]
EDITIONS = [*_DICE, *(genre.name for genre in GENRES.values())]


def set_up(call: Call) -> None:
    """Read a power level and a genre. Whichever is left out stays as it was."""
    words = call.words
    level = words.exactly(LEVEL_NAMES)
    genre = words.maybe(GENRE_NAMES)
    if words and not level:
        what = f"a power level: {listed(_DICE, 'or')}"
        level = words.take(what, LEVEL_NAMES, hint=f"{code('table genre')} lists the genres.")
    if words and not genre:
        genre = words.take("a genre", GENRE_NAMES, hint=f"{code('table genre')} lists them.")
    if level:
        call.table.put(DIE, 0, level.die)
    if genre:
        call.table.put(GENRE, 0, genre.id)


def in_play(table: Draft, rule: str) -> bool:
    """Whether the optional rule that a catalogue entry names is switched on."""
    return table.get(CHOSEN, rule) == "on"


def edition(table: Draft) -> str:
    return f"{level_of(table).label}, {genre_of(table).name}"
