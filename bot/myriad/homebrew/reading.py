"""Reads a home-made file into the books' own models. It is data, and nothing in it is run."""

import re
from collections.abc import Iterator
from typing import Any, NoReturn
from unicodedata import normalize

import msgspec
import tomli

from bot.game.entry import Entry
from bot.game.markup import code, listed
from bot.game.reply import Refusal
from bot.myriad.catalogue.gear import Weapon
from bot.myriad.catalogue.homebrew import Homebrew
from bot.myriad.catalogue.origins import Career, Gift, Legacy
from bot.myriad.catalogue.templates import TemplateError, expanded
from bot.myriad.homebrew.explaining import explained, hint
from bot.myriad.homebrew.hooks import HOOKS
from bot.myriad.homebrew.limits import LONGEST_NAME, MOST_ENTRIES, excesses, text_excess
from grammar.line import tidy

_MOST_FAULTS = 5
_MODELS: dict[str, type[Entry]] = {
    "gift": Gift,
    "attack": Weapon,
    "legacy": Legacy,
    "career": Career,
}
_OF_ANY_ENTRY = ("name", "aliases", "page", "summary")
_KEYS = {
    "gift": (
        *("powers", "recharge", "also_recharge", "recharges_at_initiative", "left_to_the_table"),
        *("needs", "needs_legacy", "needs_traits", "needs_insider"),
        *("repeatable", "choice", "labels", "gear", "sundries"),
    ),
    "attack": (
        *("gift", "hands", "strike", "threat", "dice", "effect"),
        *("bonus", "resist", "needs_grapple", "aimed_reach", "labels"),
    ),
    "legacy": ("plural", "gifts", "traits", "upbringing"),
    "career": ("plural", "gifts", "skills", "traits", "picks", "gear", "sundries", "appendix"),
}
"""The books' other keys are for rules that a file cannot safely call on."""
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")


class _Fault(Exception):
    """What is wrong with one entry."""


def refuse(faults: list[str]) -> NoReturn:
    lines = [tidy(fault)[:300] for fault in faults[:_MOST_FAULTS]]
    more = [f"There are {len(faults) - _MOST_FAULTS} more."] * (len(faults) > _MOST_FAULTS)
    raise Refusal("\n".join(["Nothing is added.", *lines, *more]))


def read_homebrew(text: str) -> Homebrew:
    shelves: dict[str, Any] = {kind: {} for kind in _MODELS}  # Each holds its kind's model.
    faults = []
    for kind, key, fields in _headings(_parsed(text)):
        try:
            shelves[kind][key] = _entry(kind, key, fields)
        except (_Fault, TemplateError) as fault:
            faults.append(f"[{kind}.{key[:LONGEST_NAME]}]: {fault}")
    if faults:
        refuse(faults)
    return Homebrew(**shelves)


def _parsed(text: str) -> dict[str, object]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if excess := text_excess(text):
        refuse([excess])
    text = normalize("NFC", text)  # Only now, as it is quadratic in a run of combining marks.
    try:
        return tomli.loads(text)
    except RecursionError:
        refuse(["Its lists are nested too deeply."])
    except tomli.TOMLDecodeError as error:
        spot = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(spot[1]) - 1] if spot else ""
        advice = ['Use straight quotes, like "this".'] if re.search("[“”‘’]", line) else []
        advice += ["Type its spaces afresh: one is not a plain space."] * ("\xa0" in line)
        refuse([f"That is not TOML: {error}.", *([line] if line.strip() else []), *advice])


def _headings(file: dict[str, object]) -> list[tuple[str, str, object]]:
    found = []
    for kind, entries in file.items():
        if kind not in _MODELS or not isinstance(entries, dict):
            headings = listed([f"[{each}.ID]" for each in _MODELS], "or")
            refuse([f"{kind[:LONGEST_NAME]} is out of place. An entry begins {headings}."])
        found += [(kind, key, fields) for key, fields in entries.items()]
    if not found:
        raise Refusal(f"That file has no entry. One begins like {code('[gift.sharp-eyes]')}.")
    if len(found) > MOST_ENTRIES:
        refuse([f"A table can have at most {MOST_ENTRIES} home-made entries."])
    return found


def _entry(kind: str, key: str, fields: object) -> Entry:
    if not isinstance(fields, dict):
        raise _Fault(f"its heading needs an id, like [{kind}.sharp-eyes].")
    if not _ID.fullmatch(key) or len(key) > LONGEST_NAME:
        raise _Fault(f"an id is up to {LONGEST_NAME} small letters, digits and hyphens.")
    if fault := next(excesses(fields), ""):
        raise _Fault(fault)
    whole = expanded({name: _tidied(value) for name, value in fields.items()})
    if fault := next(excesses(whole), "") or next(_out_of_bounds(kind, whole), ""):
        raise _Fault(fault)
    try:
        return msgspec.convert({**whole, "id": key}, _MODELS[kind])
    except msgspec.ValidationError as error:
        raise _Fault(explained(error, _MODELS[kind], whole)) from None


def _tidied(value: object) -> object:
    """Replies are formatted with control characters, so none may come in from a file."""
    if isinstance(value, dict):
        return {key: _tidied(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    return " ".join(tidy(value).split()) if isinstance(value, str) else value


def _out_of_bounds(kind: str, fields: dict[str, object]) -> Iterator[str]:
    keys = [*_OF_ANY_ENTRY, *_KEYS[kind]]
    for key in fields:
        if key not in keys:
            yield f"a home-made {kind} cannot have {key[:LONGEST_NAME]}. {hint(key, keys)}"
    powers = fields.get("powers")
    for number, power in enumerate(powers if isinstance(powers, list) else [], 1):
        hook = power.get("hook") if isinstance(power, dict) else None
        if isinstance(hook, str) and hook not in HOOKS:
            advice = hint(hook, [*HOOKS])
            yield f"powers.{number}.hook cannot be {hook} in a home-made gift. {advice}"
