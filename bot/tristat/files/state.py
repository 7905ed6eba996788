"""The lines of a file that hold what play has done to a character."""

from collections.abc import Iterator

from msgspec.structs import fields, replace

from bot.game.document import Fields
from bot.game.markup import quoted
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.tristat.condition import STATUS_NAMES, Burn, Condition, Status
from bot.tristat.sheet import Earmark, Sheet
from bot.tristat.terms import STAT_NAMES, Stat

LARGEST = 999_999_999
_LONGEST_NAME = 100
_MOST_BURNS = 20

COUNTERS = {
    "Background Points": "background",
    "Advancement Points": "advancement",
    "Skill Advancement Points": "skill_advancement",
    "Health lost": "wounds",
    "Energy lost": "spent",
    "Re-rolls used": "rerolls_used",
    "Second wind": "second_wind",
}
ORDERS = {"re-roll in fights": "rerolls_in_fights", "re-roll damage": "rerolls_damage"}
LISTS = ("Order", "Status", "Condition", "Drained", "Burning", "Fired", "Unusable", "Earmark")
_ORDER_NAMES = Names(ORDERS.items())
_SIGNED = {"wounds", "spent", "second_wind"}
_MARKS = {each.name: each.type for each in fields(Condition) if each.type in (int, bool)}
_MARK_NAMES = Names((name.replace("_", " "), name) for name in _MARKS)


def state_lines(sheet: Sheet) -> Iterator[tuple[str, object]]:
    condition = sheet.condition
    yield from ((key, getattr(sheet, name)) for key, name in COUNTERS.items())
    yield from (("Order", order) for order, name in ORDERS.items() if getattr(sheet, name))
    for status, rounds in condition.statuses.items():
        yield "Status", status.label + f" {rounds}" * bool(rounds)
    for name, kind in _MARKS.items():
        if value := getattr(condition, name):
            yield "Condition", name.replace("_", " ") + f" {value}" * (kind is int)
    yield from (("Drained", f"{stat.label} {lost}") for stat, lost in condition.drained.items())
    for burn in condition.burns:
        when = f"every {burn.every} minutes" if burn.every else f"for {burn.rounds} rounds"
        yield "Burning", f"{burn.damage} {when}"
    yield from (("Fired", f"{quoted(name)} {shots}") for name, shots in condition.fired.items())
    yield from (("Unusable", f"{quoted(name)} {why}") for name, why in condition.unusable.items())
    for each in sheet.earmarks:
        yield "Earmark", f"{each.points} for {quoted(each.attribute)} at Level {each.level}"


def with_state(sheet: Sheet, file: Fields) -> Sheet:
    if len(file.values["Burning"]) > _MOST_BURNS:
        raise Refusal(f"A character can have at most {_MOST_BURNS} lines of Burning.")
    counters = {
        name: file.number(key, LARGEST, -LARGEST * (name in _SIGNED))
        for key, name in COUNTERS.items()
    }
    condition = Condition(
        statuses=dict(file.terms("Status", _status)),
        drained=dict(file.terms("Drained", _drained)),
        burns=tuple(file.each("Burning", _burn)),
        fired=dict(file.each("Fired", lambda words: (_name(words), _number(words, "the shots")))),
        unusable=dict(file.each("Unusable", lambda words: (_name(words), _name(words)))),
    )
    condition = replace(condition, **dict(file.terms("Condition", _mark)))
    earmarks = tuple(file.each("Earmark", _earmark))
    orders = dict(file.each("Order", lambda words: (words.take("an order", _ORDER_NAMES), True)))
    return replace(sheet, **counters, **orders, condition=condition, earmarks=earmarks)


def _number(words: Reader, what: str) -> int:
    return words.take_number(what, 0, LARGEST)


def _name(words: Reader) -> str:
    return words.free_text("a name", 1 if words else 0)[:_LONGEST_NAME].rstrip()


def _status(words: Reader) -> tuple[Status, int]:
    return words.take("a status", STATUS_NAMES), words.number("The rounds", 0, LARGEST) or 0


def _drained(words: Reader) -> tuple[Stat, int]:
    return words.take("a Stat", STAT_NAMES), _number(words, "the drain")


def _mark(words: Reader) -> tuple[str, int]:
    name = words.take("a condition", _MARK_NAMES)
    return name, True if _MARKS[name] is bool else _number(words, name.replace("_", " "))


def _burn(words: Reader) -> Burn:
    damage = _number(words, "the damage")
    if words.keyword("every"):
        burn = Burn(damage, every=words.take_number("the minutes", 1, LARGEST))
        words.keyword("minutes")
        return burn
    words.keyword("for")
    burn = Burn(damage, _number(words, "the rounds"))
    words.keyword("rounds", "round")
    return burn


def _earmark(words: Reader) -> Earmark:
    points = _number(words, "the points")
    words.keyword("for")
    attribute = _name(words)
    words.keyword("at level")
    return Earmark(attribute, _number(words, "the Level"), points)
