"""What there is to see to when a fight ends."""

from collections.abc import Sequence

from bot.game.markup import code, listed, typed
from bot.game.reply import Choice, Uses
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.ammunition import needs_reloading
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import in_hand
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Status, in_order

TREATED = (Status.DYING, Status.UNCONSCIOUS, Status.HURT)
"""What first aid helps with, the worst first."""
_MOST_OF_A_KIND = 5


def can_be_searched(body: Sheet) -> bool:
    if body.inanimate:
        return bool(body.items or body.money)
    return Status.OVERKILLED not in body.statuses


def take_stock(scene: Scene, fighters: Sequence[Sheet]) -> None:
    living = [each for each in fighters if not each.gone]
    party = [each for each in living if not each.hosted]
    for sheet in party:
        if sheet.statuses:
            scene.say(f"{sheet.name} is still {listed(in_order(sheet.statuses))}.")
        if Status.DYING in sheet.statuses:
            scene.say(
                f"Give {code('first aid')} now, or {sheet.name} must {code('survive')} alone."
            )
    for sheet in living:
        if sheet.exposed:
            scene.offer(sheet, f"{sheet.name} resists the contagion", "contagion")
    _offer_care(scene, party)
    spent = [s for s in party if not s.helpless and any(map(needs_reloading, in_hand(s)))]
    for sheet in spent[:_MOST_OF_A_KIND]:
        scene.offer(sheet, f"{sheet.name} reloads", "reload")
    if party and any(s.hosted and s.helpless and can_be_searched(s) for s in fighters):
        scene.choices.append(Choice("Loot", "loot", Uses.MANY))


def _offer_care(scene: Scene, party: Sequence[Sheet]) -> None:
    """First aid is given by whoever presses."""
    patients = [s for s in party if s.has(frozenset(TREATED)) and not s.follows(Rule.MACHINE)]
    patients.sort(key=lambda each: Status.DYING not in each.statuses)
    for sheet in patients[:_MOST_OF_A_KIND]:
        command = f"first aid {typed(sheet.name)}"
        scene.choices.append(Choice(f"First aid for {sheet.name}", command, Uses.MANY))
        if Status.DYING in sheet.statuses:
            scene.offer(sheet, f"{sheet.name} goes without help", "survive")
