"""Reads the book's notation for effects, weapons and outfits: `Slaying Damage +1 #Critical`."""

import re
from collections.abc import Callable
from typing import Any

import msgspec

from bot.game.call import Call
from bot.game.markup import code
from bot.game.names import Names
from bot.game.reader import Missing, Reader
from bot.game.reply import Refusal
from bot.myriad.catalogue.gear import (
    Bonus,
    Capacity,
    Damage,
    Effect,
    Glitch,
    Hands,
    Label,
    Outfit,
    Tag,
    Weapon,
)
from bot.myriad.catalogue.notation import HANDS
from bot.myriad.rolls.wish import read_dice, read_die
from bot.myriad.terms import BASIC_TRAITS, DISTRACTED, HELD, RANGE_NAMES, SKILLS, Range, Status
from grammar.line import read_line
from grammar.words import Kind, Sign

MOST_DAMAGE = 99
MOST_DICE_OF_GEAR = 10

Fields = dict[str, Any]  # On their way to msgspec.convert, which checks them against the model.
Term = Callable[[Reader, Fields], None]

_TAG = re.compile(rf"#(?=(?:{'|'.join(Tag)})\b)", re.IGNORECASE)
_PLAINLY_NAMED = (
    HELD | DISTRACTED | {Status.VULNERABLE, Status.BURNING, Status.BLINDED, Status.DOWN}
)
_INFLICTED = {
    "Knockdown": Status.DOWN,
    "Knock Down": Status.DOWN,
    "Grapple": Status.GRAPPLED,
    "Entangle": Status.ENTANGLED,
    **{status.label: status for status in _PLAINLY_NAMED},
}


def without_tag_marks(text: str) -> str:
    return _TAG.sub(" ", text)


def with_tags(call: Call) -> None:
    """Here `#Critical` is a tag. Any other `#` still starts a comment."""
    call.line = read_line(without_tag_marks(call.line.text))
    call.skip_to(call.start)


def _set(name: str, read: Callable[[Reader], object]) -> Term:
    def term(words: Reader, fields: Fields) -> None:
        value = read(words)
        if fields.setdefault(name, value) != value:
            raise Refusal(f"The {name.replace('_', '-')} is given twice.", words.span)

    return term


def _is(name: str, value: object) -> Term:
    return _set(name, lambda _: value)


def _has(name: str, value: object) -> Term:
    def term(words: Reader, fields: Fields) -> None:
        fields[name] = list(dict.fromkeys([*fields.get(name, ()), value]))

    return term


def _range(words: Reader) -> Range:
    return words.take("a range", RANGE_NAMES)


def _sizes(words: Reader) -> list[int]:
    sizes: list[int] = []
    while not sizes or words.at_dice():
        count, sides = read_dice(words)
        sizes += [sides] * count
    if len(sizes) > MOST_DICE_OF_GEAR:
        raise Refusal(f"Gear can have at most {MOST_DICE_OF_GEAR} dice of a kind.", words.span)
    return sizes


def _damage(words: Reader, fields: Fields) -> None:
    if "damage" in fields:
        raise Refusal("The damage is given twice.", words.span)
    flat = words.keyword("flat") or fields.get("flat", False)
    signed = bool(words) and words.next.sign is not Sign.NONE
    fields["damage"] = words.take_number("the damage", -9, MOST_DAMAGE)
    fields["flat"] = flat or words.keyword("flat") or not signed


def _amount(words: Reader, fields: Fields) -> None:
    if words and words.next.kind is Kind.NUMBER:
        _damage(words, fields)


def _flat(words: Reader, fields: Fields) -> None:
    fields["flat"] = True
    _amount(words, fields)


def _push(words: Reader, fields: Fields) -> None:
    fields["push"] = words.take_number("the Push", 1, 100)
    fields["push_per_success"] = words.keyword("per success")


def _drag(words: Reader, fields: Fields) -> None:
    fields["drag_stride"] = words.keyword("stride")
    fields["drag"] = 1 if fields["drag_stride"] else words.take_number("the Drag", 1, 100)


def _concealment(words: Reader, fields: Fields) -> None:
    fields["concealment"] = read_die(words)
    if fields["concealment"] not in (8, 12) or not words.keyword("concealment"):
        raise Refusal(f"Damage is a number, and never dice: {code('Damage +1')}.", words.span)


def _splash(words: Reader, fields: Fields) -> None:
    radius, effect = _range(words), _read(words, _HIT_WORDS)
    if not effect:
        raise Refusal(f"Say what the Splash does, like {code('Splash Near flat 2')}.", words.span)
    fields["splash"] = {"radius": radius, "effect": effect}


_AREA_TERMS: dict[str, Term] = {
    "Splash": _splash,
    "Sweep": _set("sweep", _range),
    "Blast": _set("blast", _range),
    "Persistent": _is("persistent", True),
}
_HIT_TERMS: dict[str, Term] = {
    "Damage": _amount,
    "flat": _flat,
    "Push": _push,
    "Drag": _drag,
    "Escape": _is("escapes", True),
    **{kind.label: _has("kinds", kind) for kind in Damage},
    **{tag.value.title(): _has("tags", tag) for tag in Tag},
    **{name: _has("inflicts", status) for name, status in _INFLICTED.items()},
}
_GEAR_TERMS: dict[str, Term] = {
    "Cool-down": _set("cool_down", _sizes),
    **{label.label: _has("labels", label) for label in Label},
    **{
        kind.label: _set("function", lambda words, kind=kind: {"kind": kind, "dice": _sizes(words)})  # type: ignore[misc]  # A lambda with a default.
        for kind in Glitch
    },
}
_CAPACITIES = Names((each.label, each) for each in Capacity)
_WEAPON_TERMS: dict[str, Term] = {
    **_GEAR_TERMS,
    **{name: _is("hands", hands) for hands, name in HANDS.items()},
    "2 hands": _is("hands", Hands.TWO),
    "Strike": _set("strike", _range),
    "Threat": _set("threat", _range),
    **dict.fromkeys(
        ("Capacity", "Cap"), _set("capacity", lambda words: words.take("High or Low", _CAPACITIES))
    ),
    "1 shot": _is("shots", 1),
    **{f"{shots} shots": _is("shots", shots) for shots in range(2, 11)},
    "Fires grenades": _is("launcher", True),
    "Shots": _set("shots", lambda words: words.take_number("the shots", 1, 100)),
    "Cover": _set("cover", read_die),
    **{name.title(): _has("dice", name) for name in (*BASIC_TRAITS, "legacy", "career", *SKILLS)},
}


def _bonus(bonus: Bonus) -> Term:
    def term(words: Reader, fields: Fields) -> None:
        if words.at_dice() and read_die(words) != 8:
            raise Refusal("An outfit's bonus is always a d8.", words.span)
        _has("bonuses", bonus)(words, fields)

    return term


_OUTFIT_TERMS: dict[str, Term] = {
    **_GEAR_TERMS,
    "Armor": _set("armor", _sizes),
    "Armour": _set("armor", _sizes),
    "Invulnerability": _set("invulnerability", lambda words: words.take_number("it", 1, 20)),
    **{bonus.label: _bonus(bonus) for bonus in Bonus},
}
_HIT_WORDS = Names(_HIT_TERMS.items())
_EFFECT_WORDS = Names((_HIT_TERMS | _AREA_TERMS).items())
_WEAPON_WORDS = Names(_WEAPON_TERMS.items())
_OUTFIT_WORDS = Names(_OUTFIT_TERMS.items())


def _read(words: Reader, terms: Names[Term]) -> Fields:
    """As many terms as come next."""
    fields: Fields = {}
    of_a_hit = terms is _EFFECT_WORDS or terms is _HIT_WORDS
    while words:
        if of_a_hit and words.next.kind is Kind.NUMBER and not words.peek(_WEAPON_WORDS):
            _damage(words, fields)
        elif of_a_hit and words.next.kind is Kind.DICE:
            _concealment(words, fields)
        elif term := words.exactly(terms):
            term(words, fields)
        else:
            break
    return fields


def read_effect(words: Reader) -> Effect:
    fields = _read(words, _EFFECT_WORDS)
    if words or not fields:
        words.reject("damage or an effect, like Penetrating flat 3", _EFFECT_WORDS)
    return msgspec.convert(fields, Effect)


def read_weapon(words: Reader, name: str) -> Weapon:
    fields: Fields = {}
    effect: Fields = {}
    while words:
        at = words.at
        for into, more in (
            (fields, _read(words, _WEAPON_WORDS)),
            (effect, _read(words, _EFFECT_WORDS)),
        ):
            for key, value in more.items():
                if key in into and not isinstance(value, list):
                    raise Refusal(
                        f"The weapon's {key.replace('_', ' ')} is given twice.", words.span
                    )
                into[key] = [*into.get(key, ()), *value] if isinstance(value, list) else value
        if words.at == at:
            words.reject("a part of a weapon", _WEAPON_WORDS, _EFFECT_WORDS)
    needs = {"dice": "dice, like Speed Shooting", "strike": "a range, like Strike Medium"}
    for key, what in needs.items():
        if key not in fields:
            raise Missing(f"A weapon needs {what}.")
    if not ("damage" in effect or "inflicts" in effect or "launcher" in fields):
        raise Missing("A weapon needs an effect, like Damage +1.")
    return msgspec.convert(
        {"id": "", "name": name, "hands": Hands.GOOD, **fields, "effect": effect}, Weapon
    )


def read_outfit(words: Reader, name: str) -> Outfit:
    fields = _read(words, _OUTFIT_WORDS)
    if words or not fields:
        words.reject("a part of an outfit, like Armor d6", _OUTFIT_WORDS)
    return msgspec.convert({"id": "", "name": name, **fields}, Outfit)
