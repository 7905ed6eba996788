"""Bringing combatants in hidden, and revealing them."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.fights import MOST_COMBATANTS
from bot.game.markup import bold, code, listed
from bot.game.reader import Reader
from bot.game.reply import Choice, Privacy, Refusal, Reply
from bot.myriad.crowd import gathered, roll_call, take_crowd
from bot.myriad.enemies.reading import Squad
from bot.myriad.fight.initiative import spring_out
from bot.myriad.fight.roster import enter
from bot.myriad.fight.state import the_fight
from bot.myriad.host.offstage import LURKERS, Lurker, in_secret, lurking, named
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from grammar.words import Kind

commands: Commands[Call] = Commands("Fight")


def take_hidden(words: Reader) -> bool:
    """Take the word `hidden` from either end of a squad, after its number, or before its side."""
    rest = words.words[words.at :]
    for at, word in enumerate(rest):
        first = int(rest[0].kind is Kind.NUMBER)
        at_an_end = at in (0, first, len(rest) - 1) or rest[at + 1].key == "side"
        if at_an_end and word.key == "hidden" and word.kind is Kind.WORD:
            words.words = [each for each in words.words if each is not word]
            return True
    return False


def lie_in_wait(call: Call, squad: Squad, side: str) -> Reply:
    table = call.table
    call.finish()
    if len(table.all(LURKERS)) + squad.members > MOST_COMBATANTS:
        raise Refusal(f"At most {MOST_COMBATANTS} combatants can be hidden.")
    for _ in range(squad.members):
        sheet = replace(squad.sheet, id=table.new_id(), name=squad.stem, owner=call.speaker.id)
        table.put(LURKERS, sheet.id, Lurker(sheet, squad.numbered, side))
    sheets = lurking(table)[-squad.members :]
    CAST.check_name(table, sheets[-1].name)
    hide = roll_call(sheets, "is", "are")
    text = f"{hide} hidden, until they attack or you {code('reveal')} them."
    return Reply(text, privacy=Privacy.SPEAKER_AND_HOSTS)


def come_out(scene: Scene, characters: Sequence[int]) -> None:
    table = scene.table
    the_fight(table)
    lurkers = [each for each in table.all(LURKERS) if each.sheet.id in characters]
    CAST.check_room(table, len(lurkers))
    sides: dict[str, list[Sheet]] = {}
    for lurker, sheet in zip(lurkers, named(table, lurkers), strict=True):
        table.put(LURKERS, sheet.id, None)
        sides.setdefault(lurker.side, []).append(scene.put(sheet))
    for side, sheets in sides.items():
        enter(Scene(scene.call), sheets, side)
        spring_out(Scene(scene.call), sheets)
        scene.say(f"{roll_call(sheets, 'comes', 'come')} out of hiding, Ready, for the {side}.")


def _names(call: Call) -> list[str]:
    return [sheet.name for sheet in lurking(call.table)] if call.is_host else []


def _chosen(call: Call) -> list[Sheet]:
    """Those who are named, or else all of them."""
    hidden, chosen = lurking(call.table), dict[int, Sheet]()
    if not hidden:
        raise Refusal(f"Nobody is hidden. End a {code('spawn')} with {code('hidden')} for that.")
    while call.words:
        call.words.keyword("and")
        crowd = take_crowd(call, call.words, among=hidden)
        if not crowd:
            call.words.reject("a hidden combatant", CAST.names(hidden))
        chosen.update((sheet.id, sheet) for sheet in crowd)
    return list(chosen.values()) or hidden


@commands.add("reveal", "[NAMES]", "reveal", host=True, completes=_names)
def reveal(call: Call) -> Reply:
    """Bring hidden combatants into the fight, Ready: those whom you name, or all of them."""
    scene = Scene(call)
    with in_secret():
        come_out(scene, [sheet.id for sheet in _chosen(call)])
    return scene.reply()


@commands.add("hidden", aliases=["hidden list"], host=True, look=True)
def list_hidden(call: Call) -> Reply:
    """List, in private, the combatants who wait to be revealed."""
    names = gathered(sheet.name for sheet in lurking(call.table))
    if not names:
        return Reply("Nobody is hidden.", privacy=Privacy.SPEAKER)
    text = f"Hidden: {listed([*map(bold, names)], most=len(names))}."
    return Reply(text, choices=[Choice("Reveal all", "reveal")], privacy=Privacy.SPEAKER)


@commands.add("hidden drop", "[NAMES]", "hidden drop", host=True, completes=_names)
def drop_hidden(call: Call) -> Reply:
    """Send hidden combatants away unseen."""
    with in_secret():
        sheets = _chosen(call)
    for sheet in sheets:
        call.table.put(LURKERS, sheet.id, None)
    text = f"{roll_call(sheets, 'slips', 'slip')} away unseen."
    return Reply(text, privacy=Privacy.SPEAKER_AND_HOSTS)
