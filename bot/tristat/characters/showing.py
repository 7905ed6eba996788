"""`sheet` and `gear`."""

from collections.abc import Callable, Iterable, Iterator

import msgspec

from bot.game.call import Call
from bot.game.cast import controls, from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, counted, typed
from bot.game.names import Names
from bot.game.records import Draft
from bot.game.reply import Choice, Privacy, Reply, Uses, menus
from bot.game.sheets import to_show
from bot.tristat.catalogue.defects import Defect
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS, price_of
from bot.tristat.characters import budget, nesting, wording
from bot.tristat.characters.legality import breaches
from bot.tristat.characters.nesting import Place
from bot.tristat.gear import wording as gear
from bot.tristat.gear.gadgets import allowance
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.terms import Figure, Stat

commands: Commands[Call] = Commands("Characters")
_MOST_BUTTONS = 8
_MOST_NOTES = 30


def _row(label: str, parts: Iterable[str], most: int = 12) -> Iterator[str]:
    if parts := list(parts):
        more = [f"and {len(parts) - most} more"] * (len(parts) > most)
        yield f"{label}: {', '.join([*parts[:most], *more])}"


def _front(table: Draft, place: Place) -> Iterator[str]:
    sheet, shape = place.sheet, place.sheet.shape
    if place.whole:
        yield wording.stats_text(sheet)
        yield wording.derived_text(table, sheet)
    yield from _row("Now", sheet.condition.labels)
    yield from _row("Active", (each.name for each in sheet.attributes if each.using))
    guards = {"Force Field": Figure.FORCE_FIELD, "Armour": Figure.ARMOUR, "Shield": Figure.SHIELD}
    yield from _row("Stops", (f"{n} {x}" for n, f in guards.items() if (x := sheet.figure(f))))
    yield from _row("Attacks", (f"{each.name} {each.damage}" for each in sheet.attacks))
    yield from _row("Attributes", map(wording.brief, shape.attributes))
    yield from _row("Defects", map(wording.brief, shape.defects))
    yield from _row("Skills", map(wording.skill_text, shape.skills))
    yield from _row("Skill Groups", map(wording.group_text, shape.groups))
    yield from _row("Gear", (item.name for item in sheet.items))
    yield wording.points_text(table, place)
    if found := breaches(table, sheet, place.holder):
        more = f" The points page has {counted(len(found) - 1, 'other')}." * (len(found) > 1)
        yield f"Note: {found[0]}{more}"


def _attributes(table: Draft, place: Place) -> Iterator[str]:
    sheet = place.sheet
    for owned in (*sheet.attributes, *sheet.defects):
        if isinstance(owned.entry, Defect):
            price = f"{budget.defect_points(owned)} BP"
        else:
            price = f"{budget.attribute_cost(table, sheet, owned)} CP"
        reach = wording.reach_text(owned)
        yield f"{wording.owned_text(sheet, owned)}, {price}" + f": {reach}" * bool(reach)
    if not sheet.attributes and not sheet.defects:
        yield f"None yet. Try {code('char add tough 1')}."

    if place.whole:
        body = sheet.stat(Stat.BODY)
        yield f"Unaided: sprints {sheet.sprint} m a round, lifts {30 * body} kg"


def _skills(table: Draft, place: Place) -> Iterator[str]:
    sheet = place.sheet
    for each in sheet.skills:
        estimate = " (estimate)" * price_of(table, SKILLS[each.id]).estimate
        yield f"{wording.skill_text(each)}, {budget.skill_cost(table, each)} SP{estimate}"
    for each in sheet.groups:
        estimate = " (estimate)" * price_of(table, SKILL_GROUPS[each.id]).estimate
        yield f"{wording.group_text(each)}, {budget.group_cost(table, each)} CP{estimate}"
    if not sheet.skills and not sheet.groups:
        yield f"None yet. {code('table skills')} lists them."


def _points(table: Draft, place: Place) -> Iterator[str]:
    sheet = place.sheet
    gains = {
        "Defects": budget.bonus_points(table, sheet),
        "Background": sheet.background,
        "Advancement": sheet.advancement,
        "Skill Advancement": sheet.skill_advancement,
    }
    yield wording.points_text(table, place)
    costs = budget.costs(table, sheet, whole=place.whole)
    yield from _row("On", (f"{name} {points}" for name, points in costs.items() if points))
    yield from _row("Gained", (f"{name} {points}" for name, points in gains.items() if points))
    yield from (f"Note: {each}" for each in breaches(table, sheet, place.holder)[:_MOST_NOTES])


def _gear(_: Draft, place: Place) -> Iterator[str]:
    sheet = place.sheet
    for item in sheet.items:
        yield ": ".join(filter(None, (gear.title(item), gear.figures(item))))
    yield str(allowance(sheet)) if sheet.items else f"None yet. Try {code('char item add knife')}."


PAGES: dict[str, Callable[[Draft, Place], Iterable[str]]] = {
    "front": _front,
    "attributes": _attributes,
    "skills": _skills,
    "gear": _gear,
    "points": _points,
}
_PAGE_NAMES = Names(
    ((page, page) for page in PAGES),
    [("defects", "attributes"), ("items", "gear"), ("inventory", "gear")],
)
_IN = Names([("in", "in")])


def _data(table: Draft, place: Place) -> dict[str, object]:
    sheet = place.sheet
    used, limit = budget.balance(table, sheet, place.holder)
    derived = ("acv", "dcv", "health", "health_left", "energy", "energy_left", "shock_value")
    return {
        **msgspec.to_builtins(sheet),
        **{stat.value: sheet.stat(stat) for stat in Stat},
        **{name: getattr(sheet, name) for name in derived},
        "statuses": sheet.condition.labels,
        "attacks": msgspec.to_builtins(sheet.attacks),
        "points": used._asdict(),
        "budget": limit._asdict() if limit else None,
        "notes": breaches(table, sheet, place.holder),
    }


def _offer(scene: Scene, sheet: Sheet, place: Place, page: str) -> None:
    command = f"sheet {typed(sheet.name)}"
    inside = f" in {typed(place.sheet.name)}" if place.holder else ""
    others = (each for each in PAGES if each != page and not (inside and each == "gear"))
    scene.choices += [Choice(p.title(), f"{command} {p}{inside}", Uses.MANY) for p in others]
    for build in list(place.sheet.builds.values())[:_MOST_BUTTONS]:
        scene.choices.append(Choice(build.name, f"{command} in {typed(build.name)}", Uses.MANY))
    if controls(scene.call, sheet) and page == "front" and not place.holder:
        for stat in Stat:
            scene.offer(sheet, f"Roll {stat.label}", f"roll {stat}")
    if controls(scene.call, sheet) and page == "skills" and not place.holder:
        skills = (SKILLS[each.id] for each in sheet.shape.skills)
        names = list(
            dict.fromkeys(each.name for each in skills if not (each.combat or each.for_attribute))
        )
        scene.choices += menus("Roll a Skill", f"as {typed(sheet.name)} roll", names)


@commands.add(
    "sheet",
    f"[NAME] [{'|'.join(list(PAGES)[1:])}] [in BUILD]",
    "sheet",
    "sheet Kira attributes",
    aliases=["char sheet", "char show"],
    slash=True,
    look=True,
    completes=lambda call: [*everyone(call), *PAGES],
)
def show(call: Call) -> Reply:
    """Show a character in short, or one page of it in full."""
    return _page(call, "front")


@commands.add("gear", aliases=["inventory", "my gear"], look=True)
def show_gear(call: Call) -> Reply:
    """Show what you own, as `sheet gear` does."""
    return _page(call, "gear")


def _page(call: Call, usual_page: str) -> Reply:
    scene, words = Scene(call), call.words
    sheet = to_show(call, CAST, _PAGE_NAMES, _IN)
    with from_the_sheet(sheet):
        place = nesting.take_place(words, sheet)
    page = words.maybe(_PAGE_NAMES) or usual_page
    _offer(scene, sheet, place, page)
    title = bold(f"{sheet.name}'s {place.sheet.name}" if place.holder else sheet.name)
    return Reply(
        "\n".join([title + f", {page}" * (page != "front"), *PAGES[page](call.table, place)]),
        choices=scene.choices,
        data=_data(call.table, place),
        topic=f"sheet {sheet.id}",
        privacy=Privacy.SPEAKER_AND_HOSTS if sheet.hosted else Privacy.QUIET,
    )
