"""What the bot does about a gift, worked out from its data, for `lookup`."""

from collections.abc import Iterator

from bot.game.markup import code, counted, listed
from bot.myriad.catalogue.books import WEAPONS
from bot.myriad.catalogue.origins import Choosing, Gift
from bot.myriad.catalogue.powers import Dice, Figure, Flag, Power, Raise, Replay, Reroll, Use
from bot.myriad.gifts.invoking import is_invoked

_USES = {
    Use.ALWAYS: "By itself",
    Use.DECLARE: "When you name it in a command",
    Use.CLAIM: "Offered as a claim",
    Use.STORY: "When you name it in a roll, or claim it afterwards",
}
_EFFECTS = {
    "absorb": "changes the damage that you take",
    "approach": "moves you to your target",
    "betray": "helps those who question you",
    "brace": "readies you for an attack",
    "eat-brain": "keeps the brain of whoever it kills",
    "encore": "allows another attack",
    "fission": "splits you when you fall",
    "flank": "helps allies to attack",
    "growth": "raises the Trait",
    "immunity": "makes you immune",
    "intercept": "takes an ally's place as the target",
    "invulnerable": "adds Invulnerability",
    "lend": "gives you or your companion its benefit",
    "limit": "limits your dice",
    "modify": "changes your attack",
    "resize": "changes the dice",
    "save": "softens a blow's results",
    "sense": "sees through concealment",
    "starting-items": "allows dearer starting items",
    "trigger": "changes statuses when its moment comes",
    "twin": "attacks with two weapons",
    "weaken": "makes damage Weak",
}


def what_the_bot_does(gift: Gift) -> Iterator[tuple[str, str]]:
    """Headings and their texts. A hook that is not known here is called by its tag."""
    grouped: dict[str, list[str]] = {}
    for power in gift.powers:
        if power.by_command:
            heading, effect = "By command", code(power.by_command)
        elif is_invoked(power):
            heading, effect = "By command", code(f"invoke {gift.name.lower()}")
        else:
            heading, effect = _USES.get(power.use, f"With {code(power.use.value)}"), _effect(power)
        grouped.setdefault(heading, []).append(f"{effect}{_occasion(power)}{_price(power)}")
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
    return [weapon.name for weapon in WEAPONS.values() if weapon.gift == gift.id]


def _dice(sizes: tuple[int, ...]) -> list[str]:
    counts = {sides: sizes.count(sides) for sides in sizes}
    return [f"{count if count > 1 else ''}d{sides}" for sides, count in counts.items()]


def _effect(power: Power) -> str:
    match power:
        case Dice():
            added = [*_dice(power.dice), *(name.title() for name in power.add)]
            against = [f"a {dice} penalty" for dice in _dice(power.penalty)]
            return f"adds {listed([*added, *against])}{f' per {power.per}' if power.per else ''}"
        case Reroll():
            return "rolls one die again"
        case Replay():
            return "rolls the dice again"
        case Raise(figure=Figure.BURDENS):
            return f"cancels {counted(power.by, 'Burden')}"
        case Raise():
            return f"{power.figure.label} {power.by:+}"
        case Flag():
            return f"the rule “{power.rule.label.lower()}”"
    tag = str(power.__struct_config__.tag)
    return _EFFECTS.get(tag, f"its {tag.replace('-', ' ')} effect")


def _occasion(power: Power) -> str:
    when = power.when
    if when and when.skills:
        return f" with {listed(sorted(name.title() for name in when.skills), 'or')}"
    if when and when.rolls:
        return f" on {listed(sorted(purpose.label for purpose in when.rolls), 'or')}"
    if isinstance(power, Dice) and power.offered_on:
        return f" (a button on {listed(sorted(name.title() for name in power.offered_on), 'or')})"
    return ""


def _price(power: Power) -> str:
    paid = ["exhausts it"] * power.exhausts + ([f"costs {power.cost.label}"] if power.cost else [])
    return f", which {listed(paid)}" if paid else ""
