"""Jumps, falls, crashes and collisions."""

from bisect import bisect_left, bisect_right

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.lengths import in_metres
from bot.game.markup import bold, counted
from bot.game.reply import Privacy, Refusal, Reply
from bot.tristat.checks.check import check
from bot.tristat.checks.values import skill_bonus, stat_value
from bot.tristat.fight.bookkeeping import MOST_DAMAGE
from bot.tristat.fight.conditions import tell
from bot.tristat.fight.harm import suffer
from bot.tristat.fight.state import CROWDS
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.terms import Figure, Stat

commands: Commands[Call] = Commands("Bookkeeping")
_DAMAGE = (10, 20, 30, 50, 70, 90, 120, 150, 180)
_HEIGHTS = (3, 5, 10, 30, 60, 150, 500)
_SPEEDS = (20, 30, 50, 100, 150, 200, 500, 1_000, 2_500)
_ACROBATICS = "acrobatics"
_ROUNDS_AN_HOUR = 720


def fall_damage(metres: int) -> int:
    return (0, *_DAMAGE)[bisect_right(_HEIGHTS, metres)]


def crash_damage(kph: int) -> int:
    """Between two rows of the table, the higher counts."""
    if kph > _SPEEDS[-1]:
        return _DAMAGE[-1] + 30 * ((kph - 1) // _SPEEDS[-1])
    return _DAMAGE[bisect_left(_SPEEDS, kph)]


def _breaks_fall(scene: Scene, sheet: Sheet) -> bool:
    if sheet.condition.helpless:
        return False
    if sheet.figure(Figure.CAT_LIKE):
        scene.say(f"{sheet.name} lands well.")
        return True
    parts = [stat_value(sheet, Stat.BODY), *skill_bonus(sheet, _ACROBATICS)]
    return tell(
        scene, sheet, "landing", check(scene, sheet, parts, (Stat.BODY, _ACROBATICS))
    ).passed


@commands.add("jump", "METRES", "jump 120 m")
def jump(call: Call) -> Reply:
    """Count the rounds that a long jump keeps you aloft. It is no faster than your sprint."""
    sheet = CAST.actor(call)
    metres = in_metres(call.words, call.words.take_number("the distance in metres", 1, 1_000_000))
    pace = max(sheet.sprint, sheet.figure(Figure.KPH) * 1000 // _ROUNDS_AN_HOUR)
    if pace <= 0:
        raise Refusal(f"{bold(sheet.name)} cannot move.")
    rounds = counted(-(-metres // pace), "round")
    text = f"{bold(sheet.name)} is aloft for {bold(rounds)}: {metres:,} m at {pace:,} m a round."
    return Reply(text, privacy=Privacy.SPEAKER_AND_HOSTS if sheet.hosted else Privacy.PUBLIC)


@commands.add("fall", "[NAMES] HEIGHT [m | feet] [direct]", "fall Kira 12 m", completes=everyone)
def fall(call: Call) -> Reply:
    """Take a fall's damage. An Acrobatics check halves it, and `direct` ignores protection."""
    scene, sheets, words = Scene(call), CROWDS.subjects(call), call.words
    amount = fall_damage(in_metres(words, words.take_number("the height in metres", 1, 1_000_000)))
    direct = words.keyword("direct")
    for sheet in sheets:
        landing = Scene(call)
        halved = amount and _breaks_fall(landing, sheet)
        suffer(scene, sheet, amount // 2 if halved else amount, direct=direct)
        scene.lines += landing.lines
        scene.rolls += landing.rolls
    return scene.reply()


@commands.add("crash", "[NAMES] KPH [direct]", "crash Kira 50 kph", completes=everyone)
def crash(call: Call) -> Reply:
    """Take the damage of a crash at some speed."""
    scene, sheets, words = Scene(call), CROWDS.subjects(call), call.words
    amount = crash_damage(words.take_number("the speed in kph", 1, 1_000_000))
    words.keyword("kph")
    direct = words.keyword("direct")
    for sheet in sheets:
        suffer(scene, sheet, amount, direct=direct)
    return scene.reply()


@commands.add(
    "collide", "[NAMES] METRES [rating N|skid]", "collide Kira 14 m rating 2", completes=everyone
)
def collide(call: Call) -> Reply:
    """Be knocked back into something: 1 damage a metre, up to five times its Armour Rating.

    A `skid` along the ground deals a tenth of the distance.
    """
    scene, sheets, words = Scene(call), CROWDS.subjects(call), call.words
    amount = in_metres(words, words.take_number("the knockback in metres", 1, MOST_DAMAGE))
    if words.keyword("skid"):
        amount = -(-amount // 10)
    elif words.keyword("rating"):
        amount = min(amount, 5 * words.take_number("the Armour Rating", 0, MOST_DAMAGE))
    for sheet in sheets:
        suffer(scene, sheet, amount, direct=False)
    return scene.reply()
