"""What the bot does about a gift, worked out from its data, for `lookup`."""

from collections.abc import Iterator

from bot.game.markup import code, counted, listed
from bot.myriad.catalogue.action_powers import Replenish
from bot.myriad.catalogue.books import WEAPONS
from bot.myriad.catalogue.origins import Choosing, Gift
from bot.myriad.catalogue.powers import Dice, Figure, Flag, Power, Raise, Replay, Reroll, Use
from bot.myriad.catalogue.turn_powers import ExtraAction
from bot.myriad.gifts.invoking import is_invoked
from bot.myriad.gifts.provisos import provisos

_USES = {
    Use.ALWAYS: "By itself",
    Use.DECLARE: "When you name it in a command",
    Use.CLAIM: "Offered as a claim",
    Use.STORY: "When you name it in a roll, or claim it afterwards",
}
_EFFECTS = {
    "absorb": "changes the damage that you take",
    "approach": "moves you to your target",
    "barb": "makes a successful Taunt do damage",
    "betray": "helps those who question you",
    "brace": "readies you for an attack",
    "castle": "swaps your place with whoever its attack wounds",
    "follow-up": "lets you `sweep` on with what you have seized",
    "overload": "strains the gear of whoever you hit",
    "eat-brain": "keeps the brain of whoever it kills",
    "encore": "allows another attack",
    "fission": "splits you when you fall",
    "flank": "helps allies to attack",
    "flight": "keeps you aloft as you move",
    "growth": "raises the Trait",
    "immunity": "makes you immune",
    "implant": "makes the chosen weapon part of you",
    "infection": "may turn rabid those whom you make Sick",
    "intercept": "takes an ally's place as the target",
    "invulnerable": "adds Invulnerability",
    "lack": "refuses the moves that your body cannot make",
    "lend": "gives you or your companion its benefit",
    "limit": "limits your dice",
    "modify": "changes your attack",
    "regenerate": "heals you as you Recover or rest",
    "resize": "changes the dice",
    "save": "softens a blow's results",
    "self-rally": "rolls to rally you as your turn starts",
    "sense": "sees through concealment",
    "starting-items": "allows dearer starting items",
    "trigger": "changes statuses when its moment comes",
    "twin": "attacks with two weapons",
    "watch": "offers an attack on whoever attacks an ally that you Rallied",
    "weaken": "makes damage Weak",
}


def what_the_bot_does(gift: Gift) -> Iterator[tuple[str, str]]:
    """Headings and their texts. A hook that is not known here is called by its tag."""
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
