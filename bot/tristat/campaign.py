"""What a table has chosen for its campaign."""

from bot.game.call import Call
from bot.game.markup import listed
from bot.game.people import Setting
from bot.game.records import Draft
from bot.tristat.levels import DIE, LEVEL_NAMES, LEVELS, level_of

NATURALS = Setting("naturals", ("on", "off"), "off drops automatic results and criticals at d4")
WOUND_PENALTIES = Setting("wounds", ("off", "on"), "on gives the wounded -2, -4 or -6 on checks")
SKILL_GROUPS = Setting("skills", ("single", "groups"), "groups buys Skill Groups instead of Skills")
PUSHING = Setting("pushing", ("off", "on"), "on lets an Advancement Point push an Attribute")
SETTINGS = (NATURALS, WOUND_PENALTIES, SKILL_GROUPS, PUSHING)
EDITIONS = [f"d{die}" for die in LEVELS]


def set_up(call: Call) -> None:
    if call.words:
        level = call.words.take(f"a power level: {listed(EDITIONS, 'or')}", LEVEL_NAMES)
        call.table.put(DIE, 0, level.die)


def edition(table: Draft) -> str:
    return level_of(table).label
