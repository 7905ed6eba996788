"""Exhausting and recharging. Each owned copy of a gift has its own charge.

A gift may hold a stake, which its recharge destroys. Nothing recharges such a gift unasked.
"""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from bot.dice.die import Faces
from bot.game.cast import from_the_sheet
from bot.game.markup import bold, code, typed
from bot.game.names import Names
from bot.game.reply import Choice, Refusal
from bot.myriad.catalogue.powers import Power
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import within_grasp
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.parts import OwnedGift, Stake
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Recharge

AT_INITIATIVE = (Recharge.ACTION, Recharge.FOCUS, Recharge.HIDE)
ANYWAY = "anyway"


def set_exhausted(sheet: Sheet, places: Collection[int], *, to: bool) -> Sheet:
    gifts = (
        _with_charge(g, exhausted=to) if at in places else g for at, g in enumerate(sheet.gifts)
    )
    if mounted := {sheet.gifts[at].id for at in places if sheet.gifts[at].gift.in_the_suit}:
        sheet = replace(sheet, items=tuple(_strained(i, mounted, to=to) for i in sheet.items))
    return within_grasp(replace(sheet, gifts=tuple(gifts))) if places else sheet


def _strained(item: Item, gifts: set[str], *, to: bool) -> Item:
    if to and item.where is not Where.WORN:
        return item
    had = set(item.strained)
    return replace(item, strained=tuple(sorted(had | gifts if to else had - gifts)))


def _with_charge(owned: OwnedGift, *, exhausted: bool) -> OwnedGift:
    if exhausted:
        return replace(owned, exhausted=True)
    return replace(owned, exhausted=False, owing=False, stake=None, due=None, borrowed=None)


def amended(sheet: Sheet, at: int, **changes: object) -> Sheet:
    gifts = (*sheet.gifts[:at], replace(sheet.gifts[at], **changes), *sheet.gifts[at + 1 :])
    return replace(sheet, gifts=gifts)


def staked(sheet: Sheet, at: int, stake: Stake) -> Sheet:
    """The gift is exhausted, and holds something until it is recharged."""
    return amended(sheet, at, exhausted=True, stake=stake)


def ask_about_stakes(scene: Scene, sheet: Sheet, kinds: Collection[Recharge]) -> None:
    """Offer the recharges that were held back. The Host's are secret, and stay as they are."""
    for owned in () if sheet.hosted else scene.fresh(sheet).gifts:
        if owned.stake and owned.recharge in kinds:
            scene.say(f"Recharge {sheet.name}'s {owned.name}? That loses {owned.stake.what}.")
            command = f"as {typed(sheet.name)} refresh {typed(owned.name)} {ANYWAY}"
            scene.choices.append(Choice(f"Recharge {owned.name}", command, actor=sheet.id))


def confirm_loss(scene: Scene, sheet: Sheet, at: int, verb: str) -> None:
    """Refuse a command that would destroy a gift's stake, unless it goes on to insist."""
    owned = sheet.gifts[at]
    if not scene.call.words.keyword(ANYWAY) and owned.stake:
        command = f"as {typed(sheet.name)} {verb} {typed(owned.name)} {ANYWAY}"
        with from_the_sheet(sheet):
            raise Refusal(
                f"Recharging {bold(owned.name)} loses {owned.stake.what}. "
                f"Add {code(ANYWAY)} to go ahead.",
                choices=[Choice(f"Recharge {owned.name}", command)],
            )


def pay(sheet: Sheet, at: int, power: Power) -> Sheet:
    return set_exhausted(sheet, [at], to=True) if power.exhausts else sheet


def spend_recalled(scene: Scene, character: int, faces: Faces) -> None:
    """A recalled gift with no charge of its own is used up by the first roll that has its dice."""
    sheet = scene.table.get(CAST.shelf, character)
    for at, owned in enumerate(sheet.gifts if sheet else ()):
        lent = owned.borrowed
        if lent and not lent.recharge and any(each.die.source == lent.name for each in faces):
            scene.put(amended(scene.sheet(character), at, borrowed=None))


def of_kinds(sheet: Sheet, kinds: Collection[Recharge], *, exhausted: bool) -> list[int]:
    """Those that hold a stake are left out."""
    return [
        at
        for at, owned in enumerate(sheet.gifts)
        if owned.exhausted is exhausted
        and (owned.recharge in kinds or owned.gift.also_recharge in kinds)
        and not (owned.stake or in_debt(sheet, at))
    ]


def in_debt(sheet: Sheet, at: int) -> bool:
    """A gift that replaced sold gear stays exhausted until that gear is bought back."""
    owned = sheet.gifts[at]
    return owned.owing and not set(sheet.sold).isdisjoint(owned.gift.gear)


def recharged(sheet: Sheet, kinds: Collection[Recharge]) -> Sheet:
    return set_exhausted(sheet, of_kinds(sheet, kinds, exhausted=True), to=False)


def names_at(sheet: Sheet, places: Iterable[int]) -> list[str]:
    return [sheet.gifts[at].name for at in places]


def owned_names(sheet: Sheet) -> Names[tuple[int, ...]]:
    """Each gift's name, with or without its choice, and the places of its copies."""
    names: dict[str, tuple[int, ...]] = {}
    aliases: dict[str, tuple[int, ...]] = {}
    for at, owned in enumerate(sheet.gifts):
        names[owned.name] = (*names.get(owned.name, ()), at)
        for alias in (owned.full_name, *owned.gift.aliases):
            aliases[alias] = (*aliases.get(alias, ()), at)
    return Names(names.items(), aliases.items())
