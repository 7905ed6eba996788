"""A quick enemy, or a squad of them, in one line."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.crowd import ENEMIES, roll_call
from bot.game.markup import bold
from bot.game.reader import Reader
from bot.game.reply import Refusal, Reply
from bot.tristat.catalogue.gear import FITTING_NAMES
from bot.tristat.characters.clauses import goes_on
from bot.tristat.characters.editing import Editor
from bot.tristat.characters.making import MOST_IN_A_SQUAD, buyable_words, seat, take_name
from bot.tristat.characters.nesting import Place
from bot.tristat.fight.extras import clear_old_extras
from bot.tristat.fight.roster import enter
from bot.tristat.fight.state import FIGHT
from bot.tristat.gear.inventory import free_slots, with_item
from bot.tristat.gear.notation import read_item
from bot.tristat.scene import Scene
from bot.tristat.sheet import Extra, Sheet

commands: Commands[Call] = Commands("Fight")


def _equipped(sheet: Sheet, words: Reader) -> Sheet:
    """A comma or `and` begins another item, unless an option of the last one follows."""
    while words:
        start = words.at
        words.advance()
        while words and (words.peek(FITTING_NAMES) or (goes_on(words) and words.next.key != "and")):
            words.advance()
        item = read_item(Reader(words.line, words.words[start : words.at]), free_slots(sheet))
        if item.lacks:
            raise Refusal(f"The book's {item.lacks[0]} for {bold(item.name)} is lost, so give it.")
        sheet = with_item(sheet, item)
        words.keyword("and")
    return sheet


@commands.add(
    "spawn",
    "[COUNT] NAME [STATS, ATTRIBUTES, DEFECTS AND SKILLS] [with GEAR]",
    "spawn 3 Guard body 5 mind 3 soul 3, gun combat 1, not so tough 2 with medium pistol",
    "spawn Dragon body 9, armour 2, claws, special attack 2 named Breath",
    host=True,
    slash=True,
    completes=buyable_words,
)
def spawn(call: Call) -> Reply:
    """Make enemies with no budget, numbered if you give a count. A Stat left out is 4.

    They join the fight, or the next one. Unless you edit them, they are cleared away when another
    fight is set up.
    """
    scene, words = Scene(call), call.words
    count = words.number("The number", 1, MOST_IN_A_SQUAD)
    sheet = Sheet(id=0, name=take_name(words, "with"), owner=call.speaker.id, hosted=True)
    if words and words.next.key != "with":
        sheet = Editor(call, Place(sheet)).read("with")
    if words.keyword("with"):
        if not words:
            words.reject("an item")
        sheet = _equipped(sheet, words)
    fighting = call.table.get(FIGHT) is not None
    if not fighting:
        clear_old_extras(scene)
    sheet = replace(sheet, extra=Extra.FOUGHT if fighting else Extra.WAITING)
    sheets = seat(scene, sheet, count or 1, numbered=count is not None)
    if fighting:
        enter(scene, sheets, ENEMIES)
    else:
        scene.say(f"{roll_call(sheets)} will join the next fight.")
    return scene.reply()
