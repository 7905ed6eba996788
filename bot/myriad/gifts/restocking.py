"""`restock`: a Load-Out replaces its gear, and Wealth buys on credit."""

from collections import Counter

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.reader import Missing, Reader
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.books import GEAR, GEAR_NAMES
from bot.myriad.catalogue.gear import AnyGear
from bot.myriad.catalogue.origins import Gift
from bot.myriad.catalogue.story_powers import Restock
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.gifts.charges import amended, owned_names, pay
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import gain_fitted, sundry
from bot.myriad.sheet.ledger import noted
from bot.myriad.sheet.legality import UP_TO_EXPENSIVE
from bot.myriad.sheet.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Trade")


def _missing(sheet: Sheet, gift: Gift) -> list[AnyGear]:
    """What is broken or left at home is not lost."""
    due = [*(GEAR[key] for key in gift.gear), *map(sundry, gift.sundries)]
    owned: Counter[str] = Counter()
    for item in sheet.items:
        owned[item.base.name] += item.count
    missing = []
    for gear in due:
        owned[gear.name] -= 1
        if owned[gear.name] < 0:
            missing.append(gear)
    return missing


def _take_gift(words: Reader, sheet: Sheet) -> tuple[int, Restock]:
    ready = sheet.powers(Restock)
    if not words:
        names = list(dict.fromkeys(sheet.gifts[at].name for at, _ in ready))
        if len(names) > 1:
            raise Missing(f"Restock with {listed(names, 'or')}?")
        if not names:
            raise Refusal(f"{bold(sheet.name)} has no charged gift that replaces gear.")
        return ready[0]
    places = words.take(f"a gift of {sheet.name}'s", owned_names(sheet))
    if found := [each for each in ready if each[0] in places]:
        return found[0]
    owned = sheet.gifts[places[0]]
    if not any(isinstance(power, Restock) for power in owned.gift.powers):
        raise Refusal(f"{bold(owned.name)} replaces no gear.", words.span)
    why = "is exhausted" if owned.exhausted else "is switched off by a standing order"
    raise Refusal(f"{bold(owned.name)} {why}.", words.span)


def _on_credit(scene: Scene, sheet: Sheet) -> AnyGear:
    scene.call.words.keyword("for")
    gear = scene.call.words.take("something that is for sale", GEAR_NAMES)
    if gear.tier not in UP_TO_EXPENSIVE:
        scene.forbid(sheet, f"has credit for an Expensive item, not for {gear.name}.", secret=True)
    return gear


@commands.add(
    "restock",
    "[GIFT] [ITEM]",
    "restock bravura load-out",
    "restock wealth magnum pistol",
    completes=lambda call: [
        CAST.actor(call).gifts[at].name for at, _ in CAST.actor(call).powers(Restock)
    ],
)
def restock(call: Call) -> Reply:
    """Exhaust a Load-Out to replace its lost gear, or Wealth to buy one item on credit.

    A Load-Out that replaces what you sold does not recharge until you buy that back.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    with from_the_sheet(sheet):
        at, power = _take_gift(call.words, sheet)
        gift, credit = sheet.gifts[at].gift, power.credit and bool(call.words)
        wanted = [_on_credit(scene, sheet)] if credit else _missing(sheet, gift)
        if not wanted:
            hint = f" Name an item after it, like {code('knife')}." if power.credit else ""
            raise Refusal(f"None of the gear from {bold(gift.name)} is missing.{hint}")
    if call.table.has(COMBATANTS, sheet.id):
        scene.forbid(sheet, "cannot restock in a fight.")
    sold = [] if power.credit else [gear.name for gear in wanted if gear.id in sheet.sold]
    sheet = pay(amended(sheet, at, owing=bool(sold) and power.exhausts), at, power)
    for gear in wanted:
        sheet = gain_fitted(sheet, gear, gift.fitted)
    counts = Counter(gear.name for gear in wanted)
    what = listed([f"{name} ×{n}" if n > 1 else name for name, n in counts.items()], most=20)
    scene.put(noted(sheet, f"{gift.name}: {what}"))
    scene.say(f"{bold(sheet.name)} exhausts {gift.name}, and gets {bold(what)}.")
    if sold:
        scene.say(f"It will not recharge until {listed([*dict.fromkeys(sold)])} is bought back.")
    scene.say(f"Host: say how that comes about, or {code('undo')} it.")
    return scene.about(sheet)
