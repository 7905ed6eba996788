"""What the bot does about a gift, worked out from its data, for `lookup`."""

from collections.abc import Iterable, Iterator

from bot.game.markup import code, counted, listed
from bot.myriad.catalogue.action_powers import Replenish
from bot.myriad.catalogue.attack_powers import Absorb, Brace, Invulnerable
from bot.myriad.catalogue.books import WEAPONS
from bot.myriad.catalogue.origins import Choosing, Gift
from bot.myriad.catalogue.powers import (
    Dice,
    Figure,
    Flag,
    Power,
    Raise,
    Replay,
    Reroll,
    Resize,
    Use,
)
from bot.myriad.catalogue.turn_powers import ExtraAction, Trigger
from bot.myriad.gifts.invoking import is_invoked
from bot.myriad.gifts.phrases import COSTS, EVENTS, FIGURES, HOOKS, RULES
from bot.myriad.gifts.provisos import provisos
from bot.myriad.terms import Purpose, Status, in_order

_USES = {
    Use.ALWAYS: "By itself",
    Use.DECLARE: "When you name it in a command",
    Use.CLAIM: "Offered as a claim",
    Use.STORY: "When you name it in a roll, or claim it afterwards",
}


def what_the_bot_does(gift: Gift) -> Iterator[tuple[str, str]]:
    """Headings and their texts."""
    grouped: dict[str, list[str]] = {}
    for power in gift.powers:
        if power.by_command:
            heading, effect = "By command", code(power.by_command)
        elif isinstance(power, Replenish):
            heading, effect = "By command", code(f"recharge {gift.name.lower()}")
        elif is_invoked(power):
            heading, effect = "By command", code(f"invoke {gift.name.lower()}")
        else:
            heading, effect = _USES.get(power.use, f"With {code(power.use.value)}"), _effect(power)
        effect += f"{_occasion(power)}{provisos(power.when)}{_price(power)}"
        grouped.setdefault(heading, []).append(effect)
    if gives_a_trait(gift):
        grouped.setdefault(_USES[Use.ALWAYS], []).append("puts its Trait dice on your sheet")
    if gift.gear or gift.sundries:
        grouped.setdefault(_USES[Use.ALWAYS], []).append("gives a new character its gear")
    yield from ((heading, "; ".join(dict.fromkeys(each))) for heading, each in grouped.items())
    attacks = attacks_of(gift)
    yield "Grants the attack", listed(attacks)
    if not (grouped or attacks):
        charge = f"tracks its charge; {code('invoke')} spends it and reminds the Host"
        yield "The bot", charge if gift.recharge else "keeps it on your sheet"
    yield "Left to the table", gift.left_to_the_table


def gives_a_trait(gift: Gift) -> bool:
    return bool(gift.traits) or gift.choice is Choosing.CAREER


def attacks_of(gift: Gift) -> list[str]:
    return [
        weapon.name for weapon in (*WEAPONS.values(), *gift.own_attacks) if weapon.gift == gift.id
    ]


def _dice(sizes: tuple[int, ...]) -> list[str]:
    counts = {sides: sizes.count(sides) for sides in sizes}
    return [f"{count if count > 1 else ''}d{sides}" for sides, count in counts.items()]


def _effect(power: Power) -> str:
    match power:
        case Dice(dice=(), add=(), penalty=()):
            return "gives its faction's Insiders a d12 against you"
        case Dice():
            added = [*_dice(power.dice), *(name.title() for name in power.add)]
            against = [f"a {dice} penalty" for dice in _dice(power.penalty)]
            return f"adds {listed([*added, *against])}{f' per {power.per}' if power.per else ''}"
        case Reroll():
            return "rolls one die again"
        case Replay():
            return "rolls the dice again"
        case ExtraAction():
            return f"allows an extra {power.action.label} action"
        case Raise(figure=Figure.BURDENS) if power.by < 0:
            return f"adds {counted(-power.by, 'Burden')}"
        case Raise(figure=Figure.BURDENS):
            return f"cancels {counted(power.by, 'Burden')}"
        case Raise():
            return FIGURES[power.figure].format(power.by)
        case Flag():
            return RULES[power.rule]
    return _in_combat(power)


def _in_combat(power: Power) -> str:
    match power:
        case Absorb():
            return f"makes a blow do {abs(power.points)} {'less' if power.points > 0 else 'more'}"
        case Invulnerable():
            return f"adds Invulnerability {power.points}"
        case Brace(draws=True):
            return "draws a weapon in time to counter"
        case Resize():
            return _resizing(power)
        case Trigger():
            return _triggering(power)
    tag = str(power.__struct_config__.tag)
    return HOOKS.get(tag, "does as described")


def _resizing(power: Resize) -> str:
    roles = listed(sorted(role.replace("-", " ").title() for role in power.roles))
    dice = f"{'their' if power.theirs else 'your'} {power.source or roles} dice"
    if power.removes or power.takes:
        return f"{'drops' if power.removes else 'takes over'} {dice}"
    if power.to:
        return f"makes {dice} d{power.to}"
    if power.steps:
        return f"{'increases' if power.steps > 0 else 'decreases'} {dice}"
    return f"limits {dice} to d{power.most}"


def _triggering(power: Trigger) -> str:
    def named(statuses: Iterable[Status], last: str = "and") -> str:
        return listed(in_order(frozenset(statuses)), last)

    one = power.recharges_one
    deeds = [
        (power.cures, f"clears {named(power.cures)}"),
        (power.cures_one, f"clears {named(power.cures_one, 'or')}"),
        (power.gains, f"makes you {named(power.gains)}"),
        (power.foe_gains, f"makes the foe {named(power.foe_gains)}"),
        (one, f"recharges one X: {one and one.label} gift"),
    ]
    return f"{listed([deed for does, deed in deeds if does]) or 'is set off'} {EVENTS[power.on]}"


def _occasion(power: Power) -> str:
    when = power.when
    if when and when.skills:
        return f" on {listed(sorted(name.title() for name in when.skills), 'or')} rolls"
    if when and when.rolls:
        rolls = ("a plain roll" if each is Purpose.TEST else each.label for each in when.rolls)
        return f" on {listed(sorted(rolls), 'or')}"
    if isinstance(power, Dice) and power.offered_on:
        return f" (a button on {listed(sorted(name.title() for name in power.offered_on), 'or')})"
    return ""


def _price(power: Power) -> str:
    paid = ["exhausts it"] * power.exhausts + ([COSTS[power.cost]] if power.cost else [])
    return f", which {listed(paid)}" if paid else ""
