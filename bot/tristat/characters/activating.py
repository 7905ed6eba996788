"""Using what a character has built: switching powers and forms, and calling followers."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.crowd import roll_call
from bot.game.markup import bold, code, typed
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.tristat.catalogue.options import Role
from bot.tristat.characters import nesting
from bot.tristat.characters.clauses import attribute_names
from bot.tristat.characters.making import MOST_IN_A_SQUAD, seat
from bot.tristat.characters.nesting import Place
from bot.tristat.characters.wording import derived_text, stats_text
from bot.tristat.fight.conditions import starts
from bot.tristat.owned import Owned
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Characters")
_FORMS = (Role.FORM, Role.BODY)


def _role(owned: Owned) -> Role | None:
    return owned.nest.role if owned.nest else None


def _power_names(sheet: Sheet) -> Names[tuple[Place, Owned]]:
    """Where two share a name, that of the form in use is meant, and then the character's own."""
    inside = (p for p in nesting.nested(sheet) if p.holder and _role(p.holder) is not Role.ALLY)
    places = sorted([*inside, Place(sheet)], key=lambda place: place.sheet is sheet.shape)
    return Names(
        (entry.name, (place, entry.value))
        for place in places
        for entry in attribute_names(place.sheet).entries
    )


def _powers(call: Call) -> Iterable[str]:
    sheet = CAST.acting(call)
    return [entry.name for entry in _power_names(sheet).entries] if sheet else []


def _with_switched(sheet: Sheet, owned: Owned, level: int) -> Sheet:
    """To take one form is to leave any other."""
    usual = replace(owned, using=None)
    changed = {owned.key: usual if usual.level_in_use == level else replace(owned, using=level)}
    if level and _role(owned) in _FORMS:
        forms = (each for each in sheet.attributes if _role(each) in _FORMS)
        changed = {each.key: replace(each, using=None) for each in forms} | changed
    return replace(sheet, attributes=tuple(changed.get(e.key, e) for e in sheet.attributes))


def _switch(call: Call, *, on: bool) -> Reply:
    scene, before = Scene(call), CAST.subject(call)
    with from_the_sheet(before):
        place, owned = call.words.take("an Attribute on this sheet", _power_names(before))
        if _role(owned) is Role.ALLY:
            raise Refusal(f"Call a follower with {code(f'summon {typed(owned.name)}')}.")
        level = (call.words.number("The Level", 1, owned.level) or owned.level) if on else 0
        if level < owned.level and place.sheet.always_on(owned):
            raise Refusal(f"{bold(owned.name)} is Permanent, so it stays fully on.")
    if on and not starts(scene, before, owned):
        return scene.about(before)
    build = _with_switched(place.sheet, owned, level)
    sheet = scene.put(nesting.placed(scene.fresh(before), place.path, build))
    state = "off" if not on else "on" if level == owned.level else f"on, at Level {level}"
    scene.lead(f"{bold(sheet.name)}'s {owned.name} is {state}.")
    if place.holder and not place.holder.level_in_use:
        scene.say(f"That counts only while {place.sheet.name} is on.")
    if stats_text(sheet) != stats_text(before):
        scene.say(stats_text(sheet))
    if derived_text(call.table, sheet) != derived_text(call.table, before):
        scene.say(derived_text(call.table, sheet))
    return scene.about(sheet)


@commands.add(
    "activate",
    "[NAME] ATTRIBUTE [LEVEL]",
    "activate grow 2",
    "activate Wolf",
    aliases=["transform", "transform into"],
    completes=_powers,
)
def activate(call: Call) -> Reply:
    """Take an Alternate Form, pick up an Item of Power, or switch on an Attribute such as Grow."""
    return _switch(call, on=True)


@commands.add(
    "deactivate", "[NAME] ATTRIBUTE", "deactivate Wolf", aliases=["revert"], completes=_powers
)
def deactivate(call: Call) -> Reply:
    """Leave a form, or stop an Attribute or an Item of Power from counting, as when it is lost."""
    return _switch(call, on=False)


@commands.add("summon", "[COUNT] FOLLOWER", "summon Rex", "summon 2 henchmen", completes=_powers)
def summon(call: Call) -> Reply:
    """Bring a Servant, Agents, Henchmen or Duplicates to the table, as characters of yours.

    Act for one with `as NAME`, and send it away with `char delete`.
    """
    scene, master = Scene(call), CAST.actor(call)
    count = call.words.number("The number", 1, MOST_IN_A_SQUAD) or 1
    allies = tuple(each for each in master.attributes if _role(each) is Role.ALLY)
    with from_the_sheet(master):
        names = attribute_names(replace(master, attributes=allies))
        owned = call.words.take("a follower on this sheet", names)
    squad = bool(owned.nest and owned.nest.squad)
    most = owned.scale.amount(owned.level) if owned.scale else 1
    unlimited = squad and not owned.scale
    present = len(nesting.followers(call.table, master, owned.key))
    if not unlimited and present + count > most:
        reason = f"can have {most} of {owned.name} at the table, and has {present}."
        scene.forbid(master, reason, secret=True)
    blank = Sheet(id=0, name=owned.name, owner=master.owner, hosted=master.hosted)
    follower = nesting.built_as(blank, master.builds[owned.key])
    follower = replace(follower, master=master.id, serves=owned.key, extra=master.extra)
    sheets = seat(scene, follower, count, numbered=squad or bool(present) or count > 1)
    scene.say(f"{roll_call(sheets, 'comes', 'come')} to {master.name}'s side.")
    scene.say(f"Act for one as in {code(f'as {typed(sheets[0].name)} roll body')}.")
    return scene.reply()
