"""The sheet, in pages that suit a phone."""

from collections import Counter
from collections.abc import Callable

from bot.dice.die import Pool
from bot.game.call import Call
from bot.game.cast import controls
from bot.game.command import Commands
from bot.game.markup import bold, code, counted, typed
from bot.game.names import Names
from bot.game.reply import MOST_OPTIONS, Choice, Menu, Privacy, Reply, Uses
from bot.game.sheets import to_show
from bot.myriad.attack.arms import effect_of, strike_range, threat_range
from bot.myriad.catalogue.books import GOODS, RANKS, UPBRINGINGS
from bot.myriad.catalogue.notation import (
    dice_text,
    effect_text,
    gear_text,
    money_text,
    special_text,
)
from bot.myriad.catalogue.origins import Creature
from bot.myriad.rolls.pool import gather, usual, with_arm
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet import movement
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.legality import breaches
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.sheet.weight import kilos
from bot.myriad.terms import BASIC_TRAITS, SKILLS, Purpose, in_order

commands: Commands[Call] = Commands("Characters")

BATTLE_ARRAY = (Purpose.INITIATIVE, Purpose.DODGE, Purpose.SOAK, Purpose.RALLY, Purpose.SCRAMBLE)
_MOST_WEAPON_BUTTONS = 5
_MOST_IN_A_ROLL = 5


def describe(sheet: Sheet) -> str:
    origins = [RANKS.get(sheet.rank), sheet.kind, sheet.careers.get(sheet.career)]
    raised = UPBRINGINGS.get(sheet.upbringing)
    return " ".join(each.name for each in origins if each) + (f", {raised.name}" if raised else "")


def _sizes(pool: Pool) -> list[int]:
    return [die.sides for die in pool]


def traits_of(sheet: Sheet) -> dict[str, int]:
    basic = {name.title(): sheet.trait(name) for name in BASIC_TRAITS if sheet.trait(name)}
    return basic | {label: sheet.trait(key) for key, label, _ in sheet.callings()}


def _gift_names(sheet: Sheet) -> list[str]:
    copies = Counter(owned.full_name for owned in sheet.gifts)
    spent = Counter(owned.full_name for owned in sheet.gifts if owned.exhausted)
    names = []
    for name, count in copies.items():
        exhausted = f" ({spent[name]} exhausted)" if count > 1 else " (exhausted)"
        names.append(f"{name}{f' ×{count}' if count > 1 else ''}{exhausted if spent[name] else ''}")
    return names


def _item_name(item: Item) -> str:
    where = "" if item.where is Where.CARRIED else item.where.label.lower()
    mods = [GOODS[key].name for key in item.mods]
    notes = ", ".join(
        filter(None, [f"on {item.mount}" if item.mount else where, *mods, *item.condition])
    )
    return (
        item.name + (f" ×{item.count}" if item.count > 1 else "") + (f" ({notes})" if notes else "")
    )


def summary(sheet: Sheet) -> list[str]:
    skills = [
        f"{name.title()} {dice_text(_sizes(sheet.dice[name]))}"
        for name in SKILLS
        if sheet.dice[name]
    ]
    lines = [
        f"{bold(sheet.name)}: {describe(sheet)}{f', size +{sheet.size}' if sheet.size else ''}"
    ]
    if sheet.shown_statuses:
        healing = f" ({sheet.healing}% healed)" if sheet.healing else ""
        lines.append(bold(", ".join(in_order(sheet.shown_statuses))) + healing)
    return [
        *lines,
        " · ".join(f"{name} d{sides}" for name, sides in traits_of(sheet).items()),
        f"{bold('Skills')} {' · '.join(skills)}",
        f"{bold('Gifts')} {', '.join(_gift_names(sheet))}",
        f"{bold('Gear')} {', '.join(map(_item_name, sheet.items)) or 'none'}",
    ]


def _attack_line(sheet: Sheet, arm: Arm) -> str:
    pool = gather(sheet, with_arm(Purpose.ATTACK, arm), arm.item.function_dice if arm.item else ())
    threat = threat_range(sheet, arm)
    reach = f"to {strike_range(sheet, arm).label}" + (
        f", counters to {threat.label}" if threat else ""
    )
    effect = effect_text(effect_of(sheet, arm.weapon.effect)) or "as its grenade"
    return f"{arm.name}: {dice_text(_sizes(pool))} {reach}. {effect}"


def _weapons(sheet: Sheet) -> list[Arm]:
    carried = [arm for arm in sheet.arms if not (arm.item and arm.item.where is Where.STORED)]
    moves = sheet.kind.moves if isinstance(sheet.kind, Creature) else ()
    own = [arm for arm in carried if not arm.weapon.is_move or arm.weapon.id in moves]
    return [arm for arm in own if not (arm.item and arm.item.copy > 1)]


def _battle_array(sheet: Sheet) -> dict[str, list[int]]:
    return {purpose.label: _sizes(gather(sheet, usual(purpose))) for purpose in BATTLE_ARRAY}


def _moves(sheet: Sheet) -> dict[str, int]:
    return {
        "Stride": movement.stride(sheet),
        "Dash": movement.dash(sheet),
        "Run": movement.run(sheet),
    }


def stat_block(sheet: Sheet) -> list[str]:
    if sheet.inanimate and not sheet.traits:
        return [line for line in summary(sheet) if line and line != f"{bold('Skills')} "]
    differs = sheet.kind.differs if isinstance(sheet.kind, Creature) else ""
    return [
        *summary(sheet),
        bold("Battle Array"),
        " · ".join(f"{name} {dice_text(sizes)}" for name, sizes in _battle_array(sheet).items()),
        " · ".join(f"{name} {metres} m" for name, metres in _moves(sheet).items()),
        *(_attack_line(sheet, arm) for arm in _weapons(sheet)),
        *([f"As printed, and unlike its template: {differs}"] if differs else []),
    ]


def _front(sheet: Sheet) -> list[str]:
    return [
        *stat_block(sheet),
        f"{money_text(sheet.money)} · {sheet.ledger.experience} Experience",
        *(f"Note: {breach}" for breach in breaches(sheet)),
    ]


def _story(sheet: Sheet) -> list[str]:
    story = sheet.story
    facts = [
        ("Motto", story.motto),
        *((f"Goal {n}", goal) for n, goal in enumerate(story.goals, 1)),
        *((f"Flaw {n}", flaw) for n, flaw in enumerate(story.flaws, 1)),
    ]
    facts += [(f"Favors {skill.title()}", use) for skill, use in story.favorites.items()]
    facts += [("Notes", story.notes), *(("Allowed", breach) for breach in sheet.ledger.allowed)]
    lines = [f"{bold(label)} {text}" for label, text in facts if text]
    return [
        f"{bold(sheet.name)}: story",
        *(lines or [f"Nothing yet. Try {code('char set motto')}."]),
    ]


def _history(sheet: Sheet) -> list[str]:
    return [
        f"{bold(sheet.name)}: history, latest last",
        *(sheet.ledger.history or ["Nothing yet."]),
    ]


def _skills(sheet: Sheet) -> list[str]:
    lines = [f"{bold(sheet.name)}: skills"]
    for name in SKILLS:
        dice = [f"d{die.sides}{die.source.removeprefix(name.title())}" for die in sheet.dice[name]]
        marks = f" ({counted(sheet.marks[name], 'Mark')})" if name in sheet.marks else ""
        lines.append(f"{name.title()}{marks}: {', '.join(dice) or 'none'}")
    return lines


def _gifts(sheet: Sheet) -> list[str]:
    lines = [f"{bold(sheet.name)}: gifts"]
    for owned in sheet.gifts:
        kind = f", X: {owned.gift.recharge.label}" if owned.gift.recharge else ""
        spent = f", {bold('exhausted')}" if owned.exhausted else ""
        order = f", auto {owned.order}" if owned.order else ""
        lines.append(f"{owned.full_name} ({owned.source.label}{kind}{spent}{order})")
    return lines


def _gear(sheet: Sheet) -> list[str]:
    weight = sum(
        kilos(item) for item in sheet.items if sheet.bearer(item).where is not Where.STORED
    )
    load = f"{weight:g} of {sheet.capacity} kg, {counted(sheet.load, 'Burden')} felt"
    lines = [f"{bold(sheet.name)}: gear. {load}. {money_text(sheet.money)}"]
    for item in sheet.items:
        facts = ", ".join(filter(None, [gear_text(item.gear), special_text(item.gear)]))
        lines.append(f"{bold(_item_name(item))} {facts}".strip())
    return lines


_PAGES: dict[str, Callable[[Sheet], list[str]]] = {
    "front": _front,
    "skills": _skills,
    "gifts": _gifts,
    "gear": _gear,
    "story": _story,
    "history": _history,
}
_PAGE_NAMES = Names(((name, name) for name in _PAGES), [("items", "gear"), ("inventory", "gear")])


def _entry(sheet: Sheet) -> dict[str, object]:
    return {
        "name": sheet.name,
        "legacy": sheet.kind.name,
        "career": sheet.careers[sheet.career].name if sheet.career else None,
        "upbringing": UPBRINGINGS[sheet.upbringing].name if sheet.upbringing else None,
        "traits": traits_of(sheet),
        "marks": {name.title(): marks for name, marks in sheet.marks.items()},
        "skills": {name.title(): _sizes(sheet.dice[name]) for name in SKILLS},
        "gifts": [owned.name for owned in sheet.gifts],
        "exhausted": [owned.name for owned in sheet.gifts if owned.exhausted],
        "items": [item.name for item in sheet.items],
        "statuses": in_order(sheet.shown_statuses),
        "battle_array": _battle_array(sheet) | _moves(sheet),
        "money": f"{sheet.money.normalize():f}",
        "experience": sheet.ledger.experience,
        "story": sheet.story,
        "history": sheet.ledger.history,
        "breaches": breaches(sheet),
    }


@commands.add(
    "sheet",
    "[NAME] [skills|gifts|gear|story|history]",
    "sheet",
    "sheet Vex gear",
    aliases=["char sheet", "char show", "my sheet", "show sheet"],
    slash=True,
    look=True,
    completes=lambda call: [*everyone(call), *_PAGES],
)
def show(call: Call) -> Reply:
    """Show a character and its Battle Array, with buttons that roll from it."""
    return _page(call, "front")


@commands.add("gear", aliases=["inventory", "my gear"], look=True)
def gear(call: Call) -> Reply:
    """Show what you own, as `sheet gear` does."""
    return _page(call, "gear")


@commands.add("gifts", aliases=["my gifts"], look=True)
def gifts(call: Call) -> Reply:
    """Show your gifts and their charges, as `sheet gifts` does.

    Most work by themselves, or offer a button to `claim`. Name others in a roll or an attack, or
    `invoke` them. `lookup` says which is which.
    """
    return _page(call, "gifts")


@commands.add("skills", aliases=["my skills"], look=True)
def skills(call: Call) -> Reply:
    """Show your skills, as `sheet skills` does."""
    return _page(call, "skills")


def _page(call: Call, usual_page: str) -> Reply:
    scene, words = Scene(call), call.words
    sheet = to_show(call, CAST, _PAGE_NAMES)
    page = words.maybe(_PAGE_NAMES) or usual_page
    scene.choices += [
        Choice(name.title(), f"sheet {typed(sheet.name)} {name}", Uses.MANY)
        for name in _PAGES
        if name != page
    ]
    if controls(call, sheet):
        for label in _rollable(sheet, page):
            scene.offer(sheet, f"Roll {label}", f"roll {typed(label)}")
        if page == "skills":
            pools = (*traits_of(sheet), *(skill.title() for skill in SKILLS))[:MOST_OPTIONS]
            menu = Menu(pools, 1, _MOST_IN_A_ROLL)
            scene.choices.append(Choice("Roll these…", "roll", Uses.MANY, sheet.id, menu=menu))
    return Reply(
        "\n".join(_PAGES[page](sheet)),
        choices=scene.choices,
        data=_entry(sheet),
        picture=sheet.story.portrait,
        topic=f"sheet {sheet.id}",
        privacy=Privacy.SPEAKER_AND_HOSTS if sheet.hosted else Privacy.QUIET,
    )


def _rollable(sheet: Sheet, page: str) -> list[str]:
    if page != "front":
        return []
    weapons = [arm.name for arm in _weapons(sheet)[:_MOST_WEAPON_BUTTONS]]
    return [*(purpose.label for purpose in BATTLE_ARRAY[:3]), *weapons]
