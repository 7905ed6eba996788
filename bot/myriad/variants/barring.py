"""The gifts and gear that a table has done away with, for the sake of realism."""

from functools import cache

from msgspec.structs import replace

from bot.game.markup import listed
from bot.game.records import Draft
from bot.myriad.catalogue.books import GIFTS
from bot.myriad.catalogue.gear import Label
from bot.myriad.catalogue.origins import Gift, GiftLabel
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import lose
from bot.myriad.sheet.creation import suggested_gifts, with_picks, without_gift
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.parts import Source
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.variants.settings import NO_PLOT, NO_WEIRD_STUFF, is_on

_CONDUCTING = "conductor-legacy"


def _needs(gift: Gift, keys: frozenset[str]) -> bool:
    return any(keys.issuperset(group) for group in gift.needs)


@cache
def _weird_gifts() -> frozenset[str]:
    weird = frozenset([_CONDUCTING])
    while more := {key for key, gift in GIFTS.items() if _needs(gift, weird)} - weird:
        weird |= more
    return weird


def _bars_gift(table: Draft, gift: Gift) -> bool:
    if gift.automatic:
        return NO_PLOT.of(table) == "gruesome"
    if is_on(table, NO_PLOT) and GiftLabel.PLOT in gift.labels:
        return True
    return is_on(table, NO_WEIRD_STUFF) and (gift.id == _CONDUCTING or _needs(gift, _weird_gifts()))


def _bars_item(table: Draft, item: Item) -> bool:
    weird = Label.XENHARMONIC in item.gear.labels or item.id.startswith(Label.XENHARMONIC)
    return weird and is_on(table, NO_WEIRD_STUFF)


def _barred(table: Draft, sheet: Sheet) -> list[str]:
    gifts = [owned.name for owned in sheet.gifts if _bars_gift(table, owned.gift)]
    return [*gifts, *(item.name for item in sheet.items if _bars_item(table, item))]


def check_gains(scene: Scene, before: Sheet, after: Sheet) -> None:
    had = _barred(scene.table, before)
    if new := [name for name in _barred(scene.table, after) if name not in had]:
        reason = f"cannot have {listed(new)} under this table's variant rules."
        scene.forbid(after, reason, secret=True)


def admitted(scene: Scene, sheet: Sheet) -> tuple[Sheet, list[str]]:
    """A newcomer without what is barred, and the news of that. A lost pick is made again."""
    table, barred = scene.table, _barred(scene.table, sheet)
    if not barred or scene.call.allowed:
        return sheet, []
    career = sheet.careers.get(sheet.career)
    if career and _CONDUCTING in career.gifts and is_on(table, NO_WEIRD_STUFF):
        scene.call.forbid(f"This table has no weird stuff, so nobody is a {career.name}.")
    for at in reversed(range(len(sheet.gifts))):
        if _bars_gift(table, sheet.gifts[at].gift):
            sheet = _without(sheet, at)
    while item := next((each for each in sheet.items if _bars_item(table, each)), None):
        sheet = lose(sheet, item)
    picks = suggested_gifts(sheet) if career and not sheet.rank else []
    sheet = with_picks(sheet, (owned for owned in picks if not _bars_gift(table, owned.gift)))
    return sheet, [f"This table's variant rules leave out {listed(barred)}."]


def _without(sheet: Sheet, at: int) -> Sheet:
    """Once a character has a history, the gear that a gift brought is its own."""
    owned, sheet, ledger = sheet.gifts[at], without_gift(sheet, at), sheet.ledger
    for key in () if ledger.history else (*owned.gift.gear, *owned.gift.sundries):
        brought = [item for item in sheet.items if key in (item.id, item.name)]
        sheet = lose(sheet, replace(brought[-1], count=1)) if brought else sheet
    if owned.source in (Source.PICKED, Source.BOUGHT, Source.REWARD, Source.LENT):
        return sheet
    return replace(sheet, ledger=replace(ledger, forgone=(*ledger.forgone, owned.id)))
