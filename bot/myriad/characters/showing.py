"""The sheet, in pages that suit a phone."""

from collections import Counter
from collections.abc import Callable

from bot.dice.die import Pool
from bot.game.call import Call
from bot.game.cast import controls
from bot.game.command import Commands
from bot.game.markup import bold, code, typed
from bot.game.names import Names
from bot.game.reply import MOST_OPTIONS, Choice, Menu, Privacy, Reply, Uses
from bot.game.sheets import to_show
from bot.myriad.attack.arms import effect_of, strike_range, threat_range
from bot.myriad.catalogue.books import RANKS, UPBRINGINGS
from bot.myriad.catalogue.notation import dice_text, effect_text, money_text
from bot.myriad.catalogue.origins import Creature
from bot.myriad.characters import pages
from bot.myriad.rolls.pool import gather, usual, with_arm
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet import movement
from bot.myriad.sheet.items import IN_HAND, Where
from bot.myriad.sheet.legality import breaches
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import BASIC_TRAITS, SKILLS, Purpose, in_order

commands: Commands[Call] = Commands("Characters")

BATTLE_ARRAY = (Purpose.INITIATIVE, Purpose.DODGE, Purpose.SOAK, Purpose.RALLY, Purpose.SCRAMBLE)
_MOST_WEAPON_BUTTONS = 5
_MOST_IN_A_ROLL = 5
_MOST_ATTACKS_IN_FRONT = 12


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
        f"{bold('Gear')} {', '.join(map(pages.item_name, sheet.items)) or 'none'}",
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


def _first_attacks(sheet: Sheet) -> list[str]:
    """An arsenal would bury the rest of the page, so it has one of its own."""
    arms = _weapons(sheet)
    more = len(arms) - _MOST_ATTACKS_IN_FRONT
    if more > 0:
        arms.sort(key=lambda arm: arm.item is not None and arm.item.where not in IN_HAND)
    lines = [_attack_line(sheet, arm) for arm in arms[:_MOST_ATTACKS_IN_FRONT]]
    return [*lines, f"{code('sheet attacks')} has {more} more."] if more > 0 else lines


def _attacks(sheet: Sheet) -> list[str]:
    return [f"{bold(sheet.name)}: attacks", *(_attack_line(sheet, arm) for arm in _weapons(sheet))]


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
        *_first_attacks(sheet),
        *([f"As printed, and unlike its template: {differs}"] if differs else []),
    ]


def _front(sheet: Sheet) -> list[str]:
    return [
        *stat_block(sheet),
        f"{money_text(sheet.money)} · {sheet.ledger.experience} Experience",
        *(f"Note: {breach}" for breach in breaches(sheet)),
    ]


_PAGES: dict[str, Callable[[Sheet], list[str]]] = {
    "front": _front,
    "attacks": _attacks,
    "skills": pages.skills_page,
    "gifts": pages.gifts_page,
    "gear": pages.gear_page,
    "story": pages.story_page,
    "history": pages.history_page,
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
    "[NAME] [attacks|skills|gifts|gear|story|history]",
    "sheet",
    "sheet Vex gear",
    aliases=["char sheet", "char show", "my sheet", "show sheet"],
    slash=True,
    look=True,
    completes=lambda call: [*everyone(call), *_PAGES],
)
def show(call: Call) -> Reply:
    """Show a character, with buttons that roll from it."""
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
        if name != page and (name != "attacks" or len(_weapons(sheet)) > _MOST_ATTACKS_IN_FRONT)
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
