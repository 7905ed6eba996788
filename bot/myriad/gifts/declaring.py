"""Gifts that a command names before any dice are rolled. They are paid for at once."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.game.cast import from_the_sheet
from bot.game.markup import bold, code
from bot.game.reply import Refusal
from bot.myriad.catalogue.attack_powers import Approach, FailSafe, Modify, Riposte, Twin
from bot.myriad.catalogue.homebrew import gift_name
from bot.myriad.catalogue.powers import Dice, Flag, Power, Resize, Use
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.claims import check_leave, is_likely
from bot.myriad.gifts.situation import Situation, holds
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Purpose

_ON_ANY_ROLL: tuple[type[Power], ...] = (Dice, Resize, Flag, Riposte)
_ON_AN_ATTACK: tuple[type[Power], ...] = (*_ON_ANY_ROLL, Modify, Approach, Twin, FailSafe)


def fitting(sheet: Sheet, situation: Situation) -> dict[str, list[tuple[int, Power]]]:
    """By gift, the powers that hold and could be named."""
    armed = situation.weapon and situation.purpose in (Purpose.ATTACK, Purpose.COUNTER)
    found: dict[str, list[tuple[int, Power]]] = {}
    for hook in _ON_AN_ATTACK if armed else _ON_ANY_ROLL:
        for at, power in sheet.powers(hook):
            lasting = isinstance(power, Flag) and power.use is Use.ALWAYS
            if not lasting and holds(sheet, at, power, situation):
                found.setdefault(sheet.gifts[at].id, []).append((at, power))
    return found


def declare(scene: Scene, sheet: Sheet, named: Iterable[str], situation: Situation) -> Situation:
    """Pay for the gifts that are named, and for those that a standing order always declares."""
    named, sheet = list(dict.fromkeys(named)), scene.fresh(sheet)
    if not (named or sheet.standing_gifts):
        return situation
    options, declared = fitting(sheet, situation), set(situation.declared)
    standing = [key for key in sheet.standing_gifts if _stands(options.get(key, []), situation)]
    for key in dict.fromkeys([*named, *standing]):
        if key not in options:
            with from_the_sheet(sheet):
                raise _useless(sheet, key)
        chosen = [(at, power) for at, power in options[key] if power.use is not Use.ALWAYS]
        # A bonus that is already counted by itself is not counted again for being named.
        counted = any(isinstance(p, Dice) and p.use is Use.ALWAYS for _, p in options[key])
        if chosen and not (counted and all(power.use is Use.STORY for _, power in chosen)):
            declared.add(key)
            check_leave(scene, sheet, *chosen[0], situation)
            scene.put(pay(scene.fresh(sheet), *max(chosen, key=lambda each: each[1].exhausts)))
    return replace(situation, declared=frozenset(declared))


def _stands(powers: list[tuple[int, Power]], situation: Situation) -> bool:
    """A claim waits for the dice, and a specialty keeps to the rolls that would offer it."""
    return any(
        power.use is Use.DECLARE
        or (power.use is Use.STORY and (is_likely(power, situation) or _is_narrow(power)))
        for _, power in powers
    )


def _is_narrow(power: Power) -> bool:
    """Its own condition says which rolls it is for."""
    return power.when is not None and bool(power.when.rolls)


def nameable(sheet: Sheet) -> list[str]:
    """The gifts that it could be worth naming in a roll, for autocomplete."""
    powers = [each for hook in _ON_ANY_ROLL for each in sheet.powers(hook)]
    return [*dict.fromkeys(sheet.gifts[at].name for at, p in powers if p.use is not Use.ALWAYS)]


def _useless(sheet: Sheet, key: str) -> Refusal:
    copies = [owned for owned in sheet.gifts if owned.id == key]
    name = bold(copies[0].name if copies else gift_name(key))
    if copies and all(owned.exhausted for owned in copies):
        return Refusal(f"{name} is exhausted.")
    if any(owned.order is Order.NEVER for owned in copies):
        return Refusal(f"{name} is switched off by a standing order.")
    return Refusal(f"{name} does nothing here. {code('lookup')} says when it does.")
