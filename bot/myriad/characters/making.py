"""`char new` and `spawn`."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.names import Names
from bot.game.reader import Missing, Reader
from bot.game.reply import Choice, Refusal, Reply, Uses
from bot.myriad.catalogue.books import (
    CAREER_NAMES,
    CAREERS,
    LEGACY_NAMES,
    RANK_NAMES,
    RANKS,
    UPBRINGING_NAMES,
    UPBRINGINGS,
)
from bot.myriad.catalogue.origins import Career, Legacy, Origin, Rank, Upbringing
from bot.myriad.characters.showing import summary
from bot.myriad.crowd import folded, stem_and_number
from bot.myriad.fight.roster import clear_old_extras, enter, read_side
from bot.myriad.fight.state import ENEMIES, FIGHT, MOST_COMBATANTS
from bot.myriad.scene import Scene
from bot.myriad.sheet.chance import random_character, random_name
from bot.myriad.sheet.creation import minor_character, player_character
from bot.myriad.sheet.legality import breaches
from bot.myriad.sheet.sheet import CAST, Sheet
from grammar.words import Kind, name_key

commands: Commands[Call] = Commands("Characters")

_ORIGINS: list[Names[Origin]] = [LEGACY_NAMES, CAREER_NAMES, UPBRINGING_NAMES]
_MOST_ORIGIN_WORDS = 7
_ARTICLE = re.compile(r"(,| is)? (an?|[Tt]he)$")

Origins = dict[type[Origin], Origin]


def _origin_words(call: Call) -> Iterator[str]:
    for names in (*_ORIGINS, RANK_NAMES):
        yield from (entry.name for entry in names.entries)


def _origins(words: Reader, *vocabularies: Names[Origin]) -> Origins:
    """As many as come next, in any order, and one of each kind."""
    found: Origins = {}
    left = list(vocabularies)
    while origin := words.maybe(*left):
        found[type(origin)] = origin
        left = [names for names in left if names.get(origin.name) is not origin]
    return found


def _readings(words: Reader) -> dict[int, Origins]:
    """Each length of a name after which the rest of the line is origins."""
    count, readings = len(words.words), {}
    for length in range(max(1, count - _MOST_ORIGIN_WORDS), count):
        rest = Reader(words.line, words.words[length:])
        try:
            found = _origins(rest, *_ORIGINS)
        except Refusal:
            continue
        if not rest and Legacy in found and Career in found:
            readings[length] = found
    return readings


def _name_and_origins(words: Reader) -> tuple[str, Origins]:
    count, keys = len(words.words), [word.key for word in words.words]
    if readings := _readings(words):
        # A word that only begins an origin stays in the name: Iron Man is not Manufacturing.
        in_full = [n for n in readings if any(names.exact(words.words, n) for names in _ORIGINS)]
        length = min(in_full, default=max(readings))
        name = words.free_text("a name", length)
        words.at = count
        return _ARTICLE.sub("", name) if length > 1 else name, readings[length]
    if "named" in keys or "called" in keys:
        words.keyword("a", "an")
        found = _origins(words, *_ORIGINS)
        if Legacy in found and Career in found and words.keyword("named", "called"):
            return words.free_text("a name"), found
    # Nothing fits, so say what is wrong after the first legacy, or else with the last two words.
    starts = [at for at in range(1, count) if LEGACY_NAMES.exact(words.words, at)]
    if count < 2 or (count == 2 and not starts):
        raise Missing("That needs a name, a legacy and a career.")
    words.at = starts[0] if starts else count - 2
    words.take(
        "a legacy", LEGACY_NAMES, hint=f"They are {listed([e.name for e in LEGACY_NAMES.entries])}."
    )
    words.take("a career", CAREER_NAMES)
    words.take("an upbringing", UPBRINGING_NAMES)
    words.finish()
    raise Missing("That needs a name, a legacy and a career.")


def introduce(scene: Scene, sheet: Sheet, name: str) -> Reply:
    """Seat a new character at the table as the speaker's, put it in use, and show it."""
    call = scene.call
    CAST.check_name(call.table, name)
    CAST.check_room(call.table, 1, None if call.is_host else call.speaker.id)
    owner, hosted = call.speaker.id, call.is_host
    sheet = scene.put(replace(sheet, id=call.table.new_id(), name=name, owner=owner, hosted=hosted))
    CAST.use(call.table, owner, sheet)
    scene.lines += [*summary(sheet), *(f"Note: {breach}" for breach in breaches(sheet))]
    if sheet.career and CAREERS[sheet.career].appendix and not hosted:
        scene.say("This career is meant for minor characters, so ask whether the Host agrees.")
    scene.say(f"Change it with {code('char set')}, {code('char gift')} and {code('char item')}.")
    scene.choices.append(Choice("Sheet", "sheet", Uses.MANY, sheet.id))
    return scene.about(sheet)


@commands.add(
    "char new",
    "NAME LEGACY CAREER [UPBRINGING]",
    "char new Old Tom towser laborer primitive",
    "char new random",
    "char new Kess human soldier",
    aliases=["char create", "character new", "new char", "new character"],
    slash=True,
    completes=_origin_words,
)
def new(call: Call) -> Reply:
    """Make a legal character, with sensible dice, Marks, gifts and gear that you can change.

    `char new random` leaves to chance whatever you do not add, and `char build` lets you choose
    it all.
    """
    scene, words = Scene(call), call.words
    if words and words.next.kind is Kind.WORD and words.keyword("random"):
        return _at_random(call)
    name, found = _name_and_origins(words)
    legacy, career = found[Legacy], found[Career]
    assert isinstance(legacy, Legacy)
    assert isinstance(career, Career)
    upbringing = found.get(Upbringing) or UPBRINGINGS[legacy.upbringing]
    assert isinstance(upbringing, Upbringing)
    return introduce(scene, player_character(legacy, career, upbringing), name)


def _at_random(call: Call) -> Reply:
    """Origins that are typed in full are kept, and any other words are the name."""
    words, chosen = call.words, list[Origin]()
    while origin := words.exactly(*_ORIGINS):
        if any(type(each) is type(origin) for each in chosen):
            raise Refusal(f"That is a second {type(origin).__name__.lower()}.", words.span)
        chosen.append(origin)
    sheet = random_character(call.cup, chosen)
    if words.keyword("named", "called") or words:
        return introduce(Scene(call), sheet, words.free_text("a name"))
    name = random_name(call.cup)
    if CAST.names(CAST.all(call.table)).get(name):
        name = f"{name} {random_name(call.cup)}"
    return introduce(Scene(call), sheet, name)


@commands.add(
    "spawn",
    "[COUNT] [CLASS] LEGACY CAREER [named NAME] [side SIDE]",
    "spawn elite troodon outlaw named Grix",
    "spawn 2 typical human mercenary",
    host=True,
    slash=True,
    completes=_origin_words,
)
def spawn(call: Call) -> Reply:
    """Make numbered minor characters: Typical, Elite, Enforcer or Supernaut.

    They join the fight, or the next one. Unless you edit them, they are cleared away when another
    fight is set up.
    """
    scene, words = Scene(call), call.words
    words.keyword("a", "an")
    count = words.number("The number to spawn", 1, MOST_COMBATANTS) or 1
    found = _origins(words, RANK_NAMES, LEGACY_NAMES, CAREER_NAMES)
    rank, legacy, career = found.get(Rank, RANKS["typical"]), found.get(Legacy), found.get(Career)
    if not isinstance(legacy, Legacy):
        words.reject("a legacy, like human", LEGACY_NAMES, RANK_NAMES, CAREER_NAMES)
    if not isinstance(career, Career):
        words.reject("a career, like mercenary", CAREER_NAMES)
    assert isinstance(rank, Rank)
    stem = ""
    if words.keyword("named", "called"):
        keys = [word.key for word in words.words[words.at :]]
        stem = words.free_text("a name", keys.index("side") if "side" in keys else None)
    side = read_side(call)
    if not call.table.get(FIGHT):
        clear_old_extras(scene)
    CAST.check_room(call.table, count)
    template = replace(minor_character(rank, legacy, career), owner=call.speaker.id)
    sheets = [
        scene.put(replace(template, id=call.table.new_id(), name=name))
        for name in _names(call, stem or career.name, count, numbered=count > 1 or not stem)
    ]
    if call.table.get(FIGHT):
        enter(scene, sheets, side or ENEMIES)
    elif side:
        raise Refusal(f"Sides belong to a fight. Begin one with {code('fight start')}.")
    else:
        scene.say(
            f"{bold(listed(folded(sheet.name for sheet in sheets)))} will join the next fight."
        )
    return scene.reply()


def _names(call: Call, stem: str, count: int, *, numbered: bool) -> list[str]:
    taken = [stem_and_number(sheet.name) for sheet in CAST.all(call.table)]
    last = max((number for its, number in taken if name_key(its) == name_key(stem)), default=0)
    names = [f"{stem} {last + number}" for number in range(1, count + 1)] if numbered else [stem]
    for name in {names[0], names[-1]}:
        CAST.check_name(call.table, name)
    return names
