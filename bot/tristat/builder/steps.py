"""`char build`: a character one screen at a time. It can be resumed at any time."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.game.builder import builder_reply, finishing
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import quoted
from bot.game.names import Names
from bot.game.records import Shelf
from bot.game.reply import Refusal, Reply
from bot.tristat.builder.screens import Build, Pick, Step, offers, screen
from bot.tristat.catalogue.loading import names_of
from bot.tristat.catalogue.skills import SkillGroup
from bot.tristat.characters.editing import Editor
from bot.tristat.characters.making import introduce
from bot.tristat.characters.nesting import Place, check_builds
from bot.tristat.gear.inventory import free_slots, objections, with_item
from bot.tristat.gear.notation import read_item
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from grammar.line import read_line
from grammar.parser import Misread
from grammar.words import Kind

commands: Commands[Call] = Commands("Characters")

BUILDS = Shelf("tristat.build", tuple[Build, ...], play=False)
"""For each person, the build as it stood after each of their choices."""
MOST_CHOICES = 20
_LONGEST_DETAILS = 600


def _as_if_typed(call: Call, text: str, change: Callable[[Call], Sheet]) -> Sheet:
    """Read what came from a menu or a form, where it stood in quotes."""
    inner = Call(call.table, call.speaker, read_line(text), call.cup, call.now)
    try:
        sheet = change(inner)
        inner.finish()
    except Misread:
        raise Refusal("A quote or a sign is out of place.") from None
    except Refusal as refusal:
        raise Refusal(refusal.message) from None
    return sheet


def _edited(call: Call, sheet: Sheet) -> Sheet:
    edited = Editor(call, Place(sheet)).read()
    check_builds(edited)
    return edited


def _equipped(call: Call, sheet: Sheet) -> Sheet:
    item = read_item(call.words, free_slots(sheet))
    if item.lacks or (not call.is_host and any(objections(sheet, item))):
        raise Refusal("The Host must agree to that. Finish, and then add it.")
    return with_item(sheet, item)


def _add(call: Call, build: Build) -> Build:
    words, change = call.words, _equipped if build.step is Step.GEAR else _edited
    if words.keyword("typed") or (
        len(words.words) == words.at + 1 and words.next.kind is Kind.QUOTED
    ):
        sheet = _as_if_typed(call, words.free_text("a choice"), lambda c: change(c, build.sheet))
    else:
        sheet = change(call, build.sheet)
    return Build(sheet, build.step)


def _pick(call: Call, build: Build) -> Build:
    entry = call.words.take(
        "on offer at this step", names_of(offers(call.table, build.step).values())
    )
    return _tried(call, build, Pick(entry.id, build.sheet), patient=True)


def _tried(call: Call, build: Build, pick: Pick, *, patient: bool) -> Build:
    """Put the pick on the sheet as it now stands. If `patient`, it may still lack something."""
    entry = offers(call.table, build.step)[pick.id]
    name = entry.name + " group" * isinstance(entry, SkillGroup)
    text = f"{name} {pick.level} {pick.label} {pick.details}"
    try:
        sheet = _as_if_typed(call, text, lambda inner: _edited(inner, pick.before))
    except Refusal as refusal:
        if not patient:
            raise
        return Build(pick.before, build.step, replace(pick, lacks=refusal.message))
    return Build(sheet, build.step, replace(pick, lacks=""))


def _detail(field: str) -> Callable[[Call, Build], Build]:
    def choose(call: Call, build: Build) -> Build:
        pick = build.pick
        if pick is None or pick.id not in offers(call.table, build.step):
            raise Refusal("Pick something from a menu first.")
        call.words.keyword("typed", "as")
        text = call.words.free_text("a choice")
        text = {"label": quoted(text), "details": f"{pick.details} {text}"}.get(field, text)
        if len(text) > _LONGEST_DETAILS:
            raise Refusal("That is more details than one choice can have.")
        return _tried(call, build, replace(pick, **{field: text}), patient=bool(pick.lacks))

    return choose


def _go_to(step: Step) -> Callable[[Call, Build], Build]:
    return lambda _, build: Build(build.sheet, step)


def _done(call: Call, build: Build) -> Build:
    if build.pick and build.pick.lacks:
        raise Refusal(f"{build.pick.lacks} Or press Undo to leave it out.")
    return Build(build.sheet, build.step)


_MOVES: dict[str, Callable[[Call, Build], Build]] = {
    **{step: _go_to(step) for step in Step},
    "add": _add,
    "pick": _pick,
    "level": _detail("level"),
    "label": _detail("label"),
    "with": _detail("details"),
    "done": _done,
}
_MOVE_NAMES = Names((name, name) for name in _MOVES)


@commands.add(
    "char build",
    "[STEP | add CHOICE | finish NAME]",
    "char build",
    "char build add body 6 mind 5 soul 7",
    aliases=["build"],
    look=True,
)
def build_a_character(call: Call) -> Reply:
    """Build a character with menus and a running budget. It remembers where you were.

    Its steps are `stats`, `attributes`, `defects`, `skills` and `gear`, in any order.
    `char build back` takes the last choice back, and `char build cancel` starts afresh.
    """
    words, user = call.words, call.speaker.id
    builds = call.table.get(BUILDS, user) or ()
    build = builds[-1] if builds else Build()
    if words.keyword("finish"):
        if not builds:
            raise Refusal("No character of yours is being built.")
        words.keyword("name")
        call.table.put(BUILDS, user, None)
        return finishing(
            introduce(Scene(call), _done(call, build).sheet, words.free_text("a name"))
        )
    if words.keyword("back"):
        builds = builds[:-1] or builds[:1]
    elif words.keyword("cancel", "restart"):
        builds = ()
    elif words:
        move = _MOVES[words.take("a step of the builder", _MOVE_NAMES)]
        builds = (*(builds or [build]), move(call, build))[-MOST_CHOICES:]
    builds = builds or (Build(),)
    call.table.put(BUILDS, user, builds)
    return builder_reply(call, *screen(call.table, builds[-1]))
