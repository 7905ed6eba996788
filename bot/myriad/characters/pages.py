"""The pages of a sheet behind its front."""

from bot.game.markup import bold, code, counted
from bot.myriad.catalogue.books import GOODS
from bot.myriad.catalogue.notation import gear_text, money_text, special_text
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.sheet.weight import kilos
from bot.myriad.terms import SKILLS


def item_name(item: Item) -> str:
    where = "" if item.where is Where.CARRIED else item.where.label.lower()
    mods = [GOODS[key].name for key in item.mods]
    notes = ", ".join(
        filter(None, [f"on {item.mount}" if item.mount else where, *mods, *item.condition])
    )
    return (
        item.name + (f" ×{item.count}" if item.count > 1 else "") + (f" ({notes})" if notes else "")
    )


def story_page(sheet: Sheet) -> list[str]:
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


def history_page(sheet: Sheet) -> list[str]:
    return [
        f"{bold(sheet.name)}: history, latest last",
        *(sheet.ledger.history or ["Nothing yet."]),
    ]


def skills_page(sheet: Sheet) -> list[str]:
    lines = [f"{bold(sheet.name)}: skills"]
    for name in SKILLS:
        dice = [f"d{die.sides}{die.source.removeprefix(name.title())}" for die in sheet.dice[name]]
        marks = f" ({counted(sheet.marks[name], 'Mark')})" if name in sheet.marks else ""
        lines.append(f"{name.title()}{marks}: {', '.join(dice) or 'none'}")
    return lines


def gifts_page(sheet: Sheet) -> list[str]:
    lines = [f"{bold(sheet.name)}: gifts"]
    for owned in sheet.gifts:
        kind = f", X: {owned.gift.recharge.label}" if owned.gift.recharge else ""
        spent = f", {bold('exhausted')}" if owned.exhausted else ""
        order = f", auto {owned.order}" if owned.order else ""
        lines.append(f"{owned.full_name} ({owned.source.label}{kind}{spent}{order})")
    return lines


def gear_page(sheet: Sheet) -> list[str]:
    weight = sum(
        kilos(item) for item in sheet.items if sheet.bearer(item).where is not Where.STORED
    )
    load = f"{weight:g} of {sheet.capacity} kg, {counted(sheet.load, 'Burden')} felt"
    lines = [f"{bold(sheet.name)}: gear. {load}. {money_text(sheet.money)}"]
    for item in sheet.items:
        facts = ", ".join(filter(None, [gear_text(item.gear), special_text(item.gear)]))
        lines.append(f"{bold(item_name(item))} {facts}".strip())
    return lines
