"""An exchange while one command moves it on."""

from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from bot.game.markup import typed
from bot.game.people import ENEMY_CHOICES, seat_of
from bot.game.records import Draft
from bot.myriad.attack.state import Blow, Clash, Exchange, Side, Window
from bot.myriad.gifts.claims import Offer
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import Sheet


class Run:
    def __init__(self, scene: Scene, exchange: Exchange) -> None:
        self.scene = scene
        self.table = scene.table
        self.exchange = copy(exchange)
        self.rolled = False
        """The present clash or blow has dice that no reply has reported yet."""

    @property
    def clash(self) -> Clash:
        return self.exchange.clashes[0]

    @clash.setter
    def clash(self, clash: Clash) -> None:
        self.exchange.clashes = (clash, *self.exchange.clashes[1:])

    @property
    def blow(self) -> Blow:
        return self.exchange.blows[0]

    @blow.setter
    def blow(self, blow: Blow) -> None:
        self.exchange.blows = (blow, *self.exchange.blows[1:])

    def put(self, old: Side, new: Side) -> None:
        attacks = old is self.clash.attacker
        self.clash = replace(self.clash, **{"attacker" if attacks else "defender": new})

    def hear(self) -> None:
        """What the scene has said since the last time goes into the working."""
        self.note(*self.scene.lines)
        self.scene.lines = []

    def note(self, *lines: str) -> None:
        self.exchange.working += lines

    def conclude(self, line: str) -> None:
        self.exchange.results += (line,)


def order_for(table: Draft, sheet: Sheet, window: Window) -> Order:
    """How a character answers at a window: by asking its player, or by itself."""
    if sheet.hosted:
        present = ENEMY_CHOICES.of(table) == "ask"
        usual_claim = Order.ASK if present else Order.ALWAYS
    else:
        present = not seat_of(table, sheet.owner).away
        usual_claim = Order.ASK
    if window is Window.DEFEND:
        usual_defence = Order.ASK if present else Order.BEST
        order, otherwise = sheet.orders.defence or usual_defence, Order.BEST
    elif window is Window.SAVE:
        order, otherwise = sheet.orders.save or Order.ALWAYS, Order.ALWAYS
    else:
        order, otherwise = sheet.orders.claims or usual_claim, Order.NEVER
    return otherwise if order is Order.ASK and not (present or sheet.hosted) else order


def unasked(sheet: Sheet, offers: list[Offer], order: Order) -> Offer | None:
    """The offer that a gift's own standing order takes, or else the character's."""
    ordered = [each for each in offers if sheet.gifts[each.at].order is Order.ALWAYS]
    return next(iter(ordered or (offers if order is Order.ALWAYS else ())), None)


def claim_options(offers: list[Offer], labels: Sequence[str] = ()) -> list[tuple[str, str]]:
    commands = [f"claim {typed(offer.name)}" for offer in offers]
    labels = labels or [offer.name for offer in offers]
    return [*zip(labels, commands, strict=True), ("Pass", "pass")]
