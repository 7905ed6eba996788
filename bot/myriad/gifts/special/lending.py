"""Gifts that bring other gifts, to their holder or to a companion."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from bot.game.markup import bold, code, listed, typed
from bot.myriad.catalogue.companion_powers import Lend
from bot.myriad.catalogue.origins import GiftLabel
from bot.myriad.gifts.charges import amended
from bot.myriad.scene import Scene
from bot.myriad.sheet.creation import with_gift, without_gift
from bot.myriad.sheet.legality import unmet
from bot.myriad.sheet.parts import OwnedGift, Source
from bot.myriad.sheet.sheet import CAST, Sheet


class Loan(NamedTuple):
    lender: int
    at: int
    gift: OwnedGift
    once: bool
    """Exhausting the copy ends the loan, and exhausts the gift that made it."""


def _offered(lender: Sheet, to: str) -> Iterator[Loan]:
    for at, power in lender.powers(Lend):
        owned = lender.gifts[at]
        copy = OwnedGift(power.gift or owned.choice, Source.LENT)
        waiting = power.once_invoked and not owned.exhausted
        # A lent gift lends nothing more to its holder, or a chain of them could keep itself going.
        chained = not to and owned.source is Source.LENT
        if power.to != to or not copy.id or waiting or chained:
            continue
        if not (power.minor and GiftLabel.MAJOR in copy.gift.labels):
            yield Loan(lender.id, at, copy, power.exhausts)


def _loans(scene: Scene, sheet: Sheet) -> Iterator[Loan]:
    yield from _offered(sheet, "")
    if sheet.bond and (master := scene.table.get(CAST.shelf, sheet.bond.master)):
        yield from _offered(master, sheet.bond.gift)
    for at, owned in enumerate(sheet.gifts):
        if owned.borrowed:
            yield Loan(sheet.id, at, owned.borrowed, once=True)


def has_loans(sheet: Sheet) -> bool:
    """Whether it lends, borrows or holds anything lent, a master's loans aside."""
    lent = Source.LENT
    return bool(sheet.powers(Lend) or [g for g in sheet.gifts if g.borrowed or g.source is lent])


def settle_loans(scene: Scene, sheet: Sheet) -> None:
    """Leave a character with exactly the gifts that are lent to it now."""
    held = [at for at, owned in enumerate(sheet.gifts) if owned.source is Source.LENT]
    new = []
    for loan in list(_loans(scene, sheet)):
        at = next((at for at in held if sheet.gifts[at].id == loan.gift.id), None)
        if at is None:
            new.append(loan.gift)
        elif loan.once and sheet.gifts[at].exhausted:
            scene.put(amended(scene.sheet(loan.lender), loan.at, exhausted=True, borrowed=None))
        else:
            held.remove(at)
    for at in reversed(held):
        scene.put(without_gift(scene.fresh(sheet), at))
    for owned in new:
        _receive(scene, scene.fresh(sheet), owned)


def _receive(scene: Scene, sheet: Sheet, owned: OwnedGift) -> None:
    scene.put(with_gift(sheet, owned))
    if (scene.sheet(sheet.bond.master) if sheet.bond else sheet).hosted:
        return
    if owned.gift.choice and not owned.choice:
        command = code(f"as {typed(sheet.name)} char gift add {owned.name} ...")
        scene.say(f"{sheet.name}'s {bold(owned.name)} awaits its choice: {command}")
    if sheet.career and (lacks := unmet(sheet, owned)):
        scene.say(f"Note: {sheet.name}'s {owned.name} needs {listed(lacks)}.")


def without_recalled(sheet: Sheet) -> Sheet:
    gifts = (replace(owned, borrowed=None) if owned.borrowed else owned for owned in sheet.gifts)
    return replace(sheet, gifts=tuple(gifts))
