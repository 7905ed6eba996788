"""A quick enemy, or a squad of them, in one line."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.crowd import ENEMIES, plural, roll_call, stem_and_number
from bot.game.markup import bold, code, typed
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Choice, Refusal, Reply
from bot.tristat.characters.editing import Editor
from bot.tristat.characters.making import MOST_IN_A_SQUAD, buyable_words, seat
from bot.tristat.characters.naming import take_name
from bot.tristat.characters.nesting import Place, built_as
from bot.tristat.fight.extras import clear_old_extras
from bot.tristat.fight.roster import enter
from bot.tristat.fight.state import FIGHT
from bot.tristat.gear.inventory import free_slots, with_item
from bot.tristat.gear.notation import each_item, read_item
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Extra, Sheet
from grammar.words import Kind

commands: Commands[Call] = Commands("Fight")


def _equipped(sheet: Sheet, words: Reader) -> Sheet:
    for part in each_item(words):
        item = read_item(part, free_slots(sheet))
        if item.lacks:
            raise Refusal(f"The book's {item.lacks[0]} for {bold(item.name)} is lost, so give it.")
        sheet = with_item(sheet, item)
    return sheet


def _models(call: Call) -> Names[Sheet]:
    """The Host's characters without their numbers. Of namesakes, the latest counts."""
    hosted = sorted((each for each in CAST.all(call.table) if each.hosted), key=lambda e: e.id)
    stems = {stem_and_number(each.name)[0]: each for each in hosted}
    return Names(stems.items(), ((plural(stem), each) for stem, each in stems.items()))


def _more_of(call: Call) -> Sheet | None:
    """An unharmed copy of the character that is named after `more`."""
    words, start = call.words, call.words.at
    model = words.maybe(_models(call)) if words.keyword("more") else None
    if model is None:
        if start and words.at > start:
            words.reject("one of the Host's characters", _models(call))
        words.at = start
        return None
    return replace(built_as(_blank(call, stem_and_number(model.name)[0]), model), items=model.items)


def _blank(call: Call, name: str) -> Sheet:
    return Sheet(id=0, name=name, owner=call.speaker.id, hosted=True)


def _refuse_hiding(words: Reader) -> None:
    """The other game's word must not become part of a name that is then announced."""
    for word in words.words[words.at :][:1] + words.words[-1:]:
        if word.key == "hidden" and word.kind is Kind.WORD:
            refusal = Refusal(
                f"Tri-Stat has no hidden combatants. Make one in private with {code('char new')}, "
                f"and {code('join')} it when it shows itself. As a name, it needs quotes.",
                word.span,
            )
            refusal.secret = True
            raise refusal


@commands.add(
    "spawn",
    "[COUNT] [more] NAME [STATS, ATTRIBUTES, DEFECTS AND SKILLS] [with GEAR]",
    "spawn 3 Guard body 5 mind 3 soul 3, gun combat 1, not so tough 2 with medium pistol",
    "spawn Dragon body 9, armour 2, claws, special attack 2 named Breath",
    "spawn 2 more Guard",
    host=True,
    slash=True,
    completes=buyable_words,
)
def spawn(call: Call) -> Reply:
    """Make enemies with no budget, numbered if you give a count. A Stat left out is 4.

    They join the fight, or the next one. Unless you edit them, they are cleared away when another
    fight is set up. `more` copies one of the Host's characters, unharmed.
    """
    scene, words = Scene(call), call.words
    count = words.number("The number", 1, MOST_IN_A_SQUAD)
    _refuse_hiding(words)
    copy = _more_of(call)
    sheet = copy or _blank(call, take_name(call, "with"))
    bare = not (copy or words)
    if words and words.next.key != "with":
        sheet = Editor(call, Place(sheet)).read("with")
    if words.keyword("with"):
        if not words:
            words.reject("an item")
        sheet = _equipped(sheet, words)
    fighting = call.table.get(FIGHT) is not None
    if not fighting:
        clear_old_extras(scene)
    namesake = _models(call).get(sheet.name) if bare else None
    if namesake and namesake.name == sheet.name and count is None:
        raise Refusal(
            f"This table already has {bold(sheet.name)}.",
            choices=[
                Choice("Bring them into the fight", f"join {typed(sheet.name)}"),
                Choice("Spawn a copy", f"spawn 1 more {typed(sheet.name)}"),
            ],
        )
    sheet = replace(sheet, extra=Extra.FOUGHT if fighting else Extra.WAITING)
    sheets = seat(scene, sheet, count or 1, numbered=bool(count or copy))
    if fighting:
        enter(scene, sheets, ENEMIES)
    else:
        scene.say(f"{roll_call(sheets)} will join the next fight.")
    if namesake:
        more = code(f"spawn {count or 1} more {typed(sheet.name)}")
        scene.say(f"That is a blank sheet. {more} would have copied {namesake.name}.")
    return scene.reply()
