"""Gifts that are set off on purpose. Each kind of hook registers what invoking it does."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, listed, typed
from bot.game.reply import Choice, Refusal, Reply
from bot.myriad.catalogue.action_powers import Invoked
from bot.myriad.catalogue.origins import Gift
from bot.myriad.catalogue.powers import Power, Use
from bot.myriad.gifts.charges import ANYWAY, names_at, of_kinds, set_exhausted
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.naming import gift_words, take_gift
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Turn")

P = TypeVar("P", bound=Power)
Invocation = Callable[[Scene, Sheet, int, P], Reply]
"""Is given the gift's place on the sheet. It reads the rest of the command, and pays."""

_INVOCATIONS: dict[type[Power], Invocation[Any]] = {}  # Each takes the hook that it is under.


def invoked(hook: type[P]) -> Callable[[Invocation[P]], Invocation[P]]:
    def register(invocation: Invocation[P]) -> Invocation[P]:
        _INVOCATIONS[hook] = invocation
        return invocation

    return register


def is_invoked(power: Power) -> bool:
    return type(power) in _INVOCATIONS


def _ready(sheet: Sheet) -> list[tuple[int, Power]]:
    return [each for hook in _INVOCATIONS for each in sheet.powers(hook)]


def invocable(scene: Scene, sheet: Sheet) -> list[str]:
    """The gifts that have something to invoke, and the charge for it."""
    sheet = scene.fresh(sheet)
    places = [] if sheet.helpless else sorted(at for at, _ in _ready(sheet))
    return list(dict.fromkeys(sheet.gifts[at].name for at in places))


def _words(call: Call) -> list[str]:
    return [*invocable(Scene(call), CAST.actor(call)), *everyone(call)]


@commands.add(
    "invoke",
    "GIFT [TARGET] [OPTIONS]",
    "invoke frenzy",
    "invoke doctor on Vex",
    completes=_words,
)
def invoke(call: Call) -> Reply:
    """Set off a gift. `lookup` says what each one takes.

    A gift that only the story can settle is exhausted, and put to the Host.
    """
    return invoke_for(Scene(call), CAST.actor(call))


def invoke_for(scene: Scene, sheet: Sheet) -> Reply:
    """Invoke the gift that the command names next."""
    places = take_gift(scene.call.words, sheet)
    if ways := [(at, power) for at, power in _ready(sheet) if at in places]:
        at, power = chosen(scene, sheet, ways)
        return _INVOCATIONS[type(power)](scene, sheet, at, power)
    charged = [at for at in places if not sheet.gifts[at].exhausted]
    owned = sheet.gifts[(charged or places)[0]]
    name, powers = bold(owned.name), owned.gift.powers
    with from_the_sheet(sheet):
        if not charged:
            raise Refusal(f"{name} is exhausted.")
        if any(type(power) in _INVOCATIONS for power in powers):
            if owned.order is Order.NEVER:
                raise Refusal(f"{name} is switched off by a standing order.")
            raise Refusal(f"{name} does nothing now. {code('lookup')} says when it does.")
        if not scene.call.words.keyword(ANYWAY):
            _refuse_to_waste(sheet, owned.gift)
    return _put_to_the_host(scene, sheet, charged[0])


def _refuse_to_waste(sheet: Sheet, gift: Gift) -> None:
    """A charge that buys dice or a deed would buy nothing from the Host."""
    uses = {power.use for power in gift.powers if power.exhausts and not power.by_command}
    if not uses:
        return
    name, actor = typed(gift.name), f"as {typed(sheet.name)}"
    choices = [Choice("Exhaust it anyway", f"{actor} invoke {name} {ANYWAY}")]
    if uses & {Use.CLAIM, Use.STORY}:
        how = f"Claim it once the dice are seen: {code(f'claim {gift.name.lower()}')}."
        choices.insert(0, Choice(f"Claim {gift.name}", f"{actor} claim {name}"))
    elif Use.DECLARE in uses:
        how = "Add its name to the attack or the defence."
    else:
        how = "It is used by itself when it is needed."
    raise Refusal(f"Invoking {bold(gift.name)} would waste it. {how}", choices=choices)


def chosen(scene: Scene, sheet: Sheet, ways: Sequence[tuple[int, P]]) -> tuple[int, P]:
    """The use of a gift that the next word picks, or else its plain one."""
    options = [power.option if isinstance(power, Invoked) else "" for _, power in ways]
    for option, way in sorted(zip(options, ways, strict=True), key=lambda each: not each[0]):
        if not option or scene.call.words.keyword(option):
            return way
    with from_the_sheet(sheet):
        words = listed([code(option) for option in dict.fromkeys(options)], "or")
        raise Refusal(f"{bold(sheet.gifts[ways[0][0]].name)} needs {words} after its name.")


def _put_to_the_host(scene: Scene, sheet: Sheet, at: int) -> Reply:
    gift = sheet.gifts[at].gift
    spent = f", and {bold('exhausts')} it (X: {gift.recharge.label})" if gift.recharge else ""
    scene.put(set_exhausted(sheet, [at] if gift.recharge else [], to=True))
    scene.say(f"{bold(sheet.name)} invokes {bold(gift.name)}{spent}.")
    scene.say(gift.summary)
    if gift.powers and not gift.recharge:
        scene.say(f"{code(f'lookup gift {gift.name.lower()}')} says how it comes into play.")
    else:
        scene.say("The Host says what comes of it.")
    return scene.about(sheet)


@commands.add(
    "swap charge",
    "from GIFT to GIFT",
    "swap charge from far shot to sniper shot",
    completes=gift_words,
)
def swap_charge(call: Call) -> Reply:
    """Have another gift recharged, in place of the one that Fearsome Reaper picked."""
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    words.keyword("from")
    charged = [at for at in take_gift(words, sheet) if not sheet.gifts[at].exhausted]
    words.keyword("to")
    wanted, kind = take_gift(words, sheet), sheet.gifts[charged[0]].recharge if charged else None
    spent = [at for at in of_kinds(sheet, [kind] if kind else [], exhausted=True) if at in wanted]
    if not spent:
        with from_the_sheet(sheet):
            raise Refusal("Name a charged gift, then an exhausted one that recharges the same way.")
    scene.put(set_exhausted(set_exhausted(sheet, charged[:1], to=True), spent[:1], to=False))
    new, old = names_at(sheet, [spent[0], charged[0]])
    scene.say(f"{bold(sheet.name)} recharges {bold(new)} instead of {old}.")
    return scene.about(sheet)
