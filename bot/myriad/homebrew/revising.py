"""A corrected entry reaches the sheets that carry a copy of it."""

from msgspec.structs import replace

from bot.game.markup import bold
from bot.game.records import Draft
from bot.game.reply import Refusal
from bot.myriad.catalogue.homebrew import Homebrew
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.sheet.parts import OwnedGift
from bot.myriad.sheet.sheet import CAST, Sheet


def revise_sheets(table: Draft, brew: Homebrew) -> None:
    """Refusals are secret, as they tell what is on a sheet."""
    for sheet in CAST.all(table):
        revised = replace(
            sheet,
            gifts=tuple(_revised(sheet, owned, brew) for owned in sheet.gifts),
            own_legacy=brew.legacies.get(sheet.legacy, sheet.own_legacy),
            own_careers=tuple(brew.careers.get(each.id, each) for each in sheet.own_careers),
        )
        if revised == sheet:
            continue
        if table.has(COMBATANTS, sheet.id):
            raise _refusal(f"That would change {bold(sheet.name)} in mid-fight. End it first.")
        CAST.put(table, revised)


def _revised(sheet: Sheet, owned: OwnedGift, brew: Homebrew) -> OwnedGift:
    if owned.career:
        owned = replace(owned, career=brew.careers.get(owned.choice, owned.career))
    gift = brew.gifts.get(owned.id)
    if gift is None or gift == owned.own:
        return owned
    if gift.choice is not owned.gift.choice:
        raise _refusal(f"{bold(sheet.name)} has {owned.name}, so its choice cannot change.")
    return replace(owned, own=gift, exhausted=owned.exhausted and gift.recharge is not None)


def _refusal(reason: str) -> Refusal:
    refusal = Refusal(f"Nothing is added. {reason}")
    refusal.secret = True
    return refusal
