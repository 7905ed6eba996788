"""The commands that answer an open attack, or claim a gift on a roll."""

from collections.abc import Callable, Collection, Iterator

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import answerers, controlled, controls, from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.names import Names
from bot.game.reader import Missing
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.attack import blow, clash, defences, flow, intercepting
from bot.myriad.attack.intercepting import step_in
from bot.myriad.attack.orders import declarable
from bot.myriad.attack.run import Run
from bot.myriad.attack.state import EXCHANGES, Ask, Exchange, Window
from bot.myriad.attack.throwing import defend
from bot.myriad.crowd import folded, subjects
from bot.myriad.gifts.claims import Offer
from bot.myriad.gifts.orders import is_for_a_gift, order_a_gift, without_gift_orders
from bot.myriad.rolls.claiming import claim_on_a_roll, is_about_a_roll, take_offer
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.scene import Scene
from bot.myriad.sheet.naming import arm_names
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Attacks")

_CLAIMS = (Window.INTERCEPT, Window.ROLLED, Window.HIT, Window.SOAKED, Window.SAVE)


def asked_of(call: Call, windows: Collection[Window]) -> Exchange | None:
    """The exchange that a button belongs to, or else the oldest that awaits the speaker."""
    open_ones = [each for each in call.table.all(EXCHANGES) if each.window in windows]
    if call.about.startswith("attack"):
        for exchange in open_ones:
            if exchange.mark == call.about:
                return exchange
        raise Refusal(f"That is no longer being asked. {code('waiting')} shows what is.")
    awaited = [(each, call.table.get(CAST.shelf, each.awaited)) for each in open_ones]
    if call.acting is not None:
        return next((each for each, _ in awaited if each.awaited == call.acting), None)
    mine = [(each, sheet) for each, sheet in awaited if sheet and controls(call, sheet)]
    own = [each for each, sheet in mine if call.speaker.id in answerers(call.table, sheet)]
    return next(iter(own or [each for each, _ in mine]), None)


def _answer(call: Call, exchange: Exchange, answer: Callable[[Run, Sheet], None]) -> Reply:
    """If the question has been overtaken, the exchange goes on without the answer."""
    if sheet := call.table.get(CAST.shelf, exchange.awaited):
        controlled(call, sheet)
    run = Run(Scene(call), exchange)
    ask = flow.proceed(run)
    if sheet and ask and run.exchange == exchange and ask.character == sheet.id:
        answer(run, sheet)
        ask = flow.proceed(run)
    else:
        call.rest()
    return flow.report(run, ask)


def _defence(call: Call, choose: Callable[[Run, Sheet], defences.Defence]) -> Reply:
    exchange = asked_of(call, [Window.DEFEND])
    if exchange is None:
        raise Refusal(f"No attack awaits your defence. {code('roll dodge')} just rolls the dice.")

    def answer(run: Run, sheet: Sheet) -> None:
        defence = choose(run, sheet)
        defend(run, defence, read_modifiers(run.scene, sheet))

    return _answer(call, exchange, answer)


def _defence_words(call: Call, *, counters: bool) -> Iterator[str]:
    """For autocomplete: the weapons and gifts that fit the attack that awaits the speaker."""
    exchange = asked_of(call, [Window.DEFEND])
    sheet = call.table.get(CAST.shelf, exchange.awaited) if exchange else None
    if not (exchange and sheet and controls(call, sheet)):
        return
    awaiting = exchange.clashes[0]
    for arm, *_ in defences.legal(call.table, awaiting):
        if bool(arm) is counters:
            yield from [arm.name] if arm else []
            yield from declarable(sheet, defences.situation_for(call.table, awaiting, arm))


@commands.add(
    "dodge",
    "[OPTIONS]",
    "dodge +d8 favor",
    "dodge",
    look=True,
    completes=lambda call: _defence_words(call, counters=False),
)
def dodge(call: Call) -> Reply:
    """Dodge the attack on you.

    Range, cover and Guard are added by themselves.
    """

    def choose(run: Run, sheet: Sheet) -> defences.Defence:
        dodges = [each for each in defences.legal(run.table, run.clash) if not each.arm]
        if not dodges:
            run.scene.forbid(sheet, "cannot dodge, and must counter.")
        return dodges[0] if dodges else defences.Defence()

    return _defence(call, choose)


@commands.add(
    "counter",
    "[WEAPON] [OPTIONS]",
    "counter with raygun",
    "counter",
    look=True,
    completes=lambda call: _defence_words(call, counters=True),
)
def counter(call: Call) -> Reply:
    """Hit back at your attacker with a weapon that threatens them."""

    def choose(run: Run, sheet: Sheet) -> defences.Defence:
        legal = [each for each in defences.legal(run.table, run.clash) if each.arm]
        call.words.keyword("with", "w", "using")
        with from_the_sheet(sheet):
            arm = None if call.words.at_dice() else call.words.maybe(arm_names(sheet))
        fitting = [each for each in legal if arm in (None, each.arm)]
        if arm and not fitting:
            names = listed([each.arm.name for each in legal if each.arm], "or") or "Nothing"
            reason = f"'s {arm.name} does not threaten the attacker. {names} does."
            run.scene.forbid(sheet, reason, secret=True)
        if not (arm or fitting):
            raise Refusal(f"{bold(sheet.name)} has nothing that threatens the attacker.")
        return fitting[0] if fitting else defences.Defence(arm)

    return _defence(call, choose)


def _offers(run: Run, sheet: Sheet) -> list[Offer]:
    window = run.exchange.window
    if window is Window.INTERCEPT:
        return intercepting.offers_to(run, sheet)
    if window is Window.ROLLED:
        return clash.offers_to(run, clash.sides_for(run.clash, sheet.id)[0])
    return blow.offers_to(run, sheet)


@commands.add(
    "claim",
    "GIFT [DIE]",
    "claim luck on their d12",
    "claim personality",
    look=True,
    slash=True,
    completes=lambda call: [owned.name for owned in CAST.actor(call).gifts if owned.gift.recharge],
)
def claim(call: Call) -> Reply:
    """Use a gift on the roll that you have just seen, in an attack or out of one.

    Luck picks the die that helps most, unless you name one.
    """
    exchange = None if is_about_a_roll(call) else asked_of(call, _CLAIMS)
    if exchange is None:
        return claim_on_a_roll(call)

    def answer(run: Run, sheet: Sheet) -> None:
        offer = take_offer(call, sheet, _offers(run, sheet))
        if exchange.window is Window.INTERCEPT:
            step_in(run, sheet, offer)
        else:
            (clash.claim if exchange.clashes else blow.claim)(run, sheet, offer, call.words)

    return _answer(call, exchange, answer)


def _open_claim(call: Call) -> Exchange:
    exchange = asked_of(call, _CLAIMS)
    if exchange is None:
        raise Refusal(f"No claim is open to you. To end your turn, say {code('done')}.")
    return exchange


@commands.add("pass", look=True)
def decline(call: Call) -> Reply:
    """Claim nothing, and let the attack go on."""
    return _answer(call, _open_claim(call), lambda run, _: flow.decline(run))


def standing_question(call: Call, exchange: Exchange) -> tuple[Run, Ask | None]:
    run = Run(Scene(call), exchange)
    return run, flow.proceed(run)


@commands.add("options", look=True)
def options(call: Call) -> Reply:
    """Show, in private, what the Host's character could claim or counter with now."""
    exchange = asked_of(call, [Window.DEFEND, *_CLAIMS])
    if exchange is None:
        raise Refusal("No attack awaits your answer.")
    controlled(call, CAST.get(call.table, exchange.awaited))
    run, ask = standing_question(call, exchange)
    if ask is None or run.exchange != exchange:
        return flow.report(run, ask)
    return Reply(ask.question, choices=flow.buttons(exchange, ask.buttons), privacy=Privacy.SPEAKER)


_ORDERS: Names[dict[str, Order | None]] = Names(
    [
        ("dodge", {"defence": Order.DODGE}),
        ("counter", {"defence": Order.COUNTER}),
        ("best", {"defence": Order.BEST}),
        ("ask", {"defence": Order.ASK}),
        ("claim never", {"claims": Order.NEVER}),
        ("claim always", {"claims": Order.ALWAYS}),
        ("claim ask", {"claims": Order.ASK}),
        ("save ask", {"save": Order.ASK}),
        ("save always", {"save": Order.ALWAYS}),
        ("off", {"defence": None, "claims": None, "save": None}),
    ]
)


@commands.add(
    "auto",
    "[NAMES] ORDER",
    "auto claim never",
    "auto save ask",
    "auto dodge",
    "auto personality always",
    look=True,
    completes=lambda call: [entry.name for entry in _ORDERS.entries],
)
def auto(call: Call) -> Reply:
    """Leave a standing order, so that attacks need no answer from you.

    Defences: `dodge`, `counter`, `best` or `ask`. Claims: `claim never`, `claim always` or
    `claim ask`. A save against death: `save always` or `save ask`. One gift: its name, then
    `always`, `ask` or `never`. `off` drops them all.
    """
    scene, sheets = Scene(call), subjects(call)
    known = listed([code(entry.name) for entry in _ORDERS.entries], "or")
    if not call.words:
        raise Missing(f"Which order? {known}.")
    if is_for_a_gift(call.words, _ORDERS):
        return order_a_gift(scene, sheets)
    changes = call.words.take(f"an order: {known}", _ORDERS)
    for sheet in sheets if any(changes.values()) else map(without_gift_orders, sheets):
        scene.put(replace(sheet, orders=replace(sheet.orders, **changes)))
    order = next(entry.name for entry in _ORDERS.entries if entry.value is changes)
    scene.say(
        f"Standing order for {listed([*map(bold, folded(s.name for s in sheets))])}: {order}."
    )
    return scene.reply()
