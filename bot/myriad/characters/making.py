"""`char new`."""

import re
from collections.abc import Iterator
from typing import NoReturn

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, listed, quoted
from bot.game.names import Names
from bot.game.reader import Missing, Reader
from bot.game.reply import Choice, Refusal, Reply, Uses
from bot.game.sheets import seated
from bot.myriad.catalogue.books import UPBRINGING_NAMES, UPBRINGINGS
from bot.myriad.catalogue.homebrew import Homebrew, homebrew_at
from bot.myriad.catalogue.origins import Career, Legacy, Origin, Upbringing
from bot.myriad.characters.showing import summary
from bot.myriad.completing import missing_first
from bot.myriad.scene import Scene
from bot.myriad.sheet.chance import random_character, random_name
from bot.myriad.sheet.creation import player_character
from bot.myriad.sheet.legality import breaches
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.variants.barring import admitted
from bot.myriad.variants.starting import about_the_start, start_at
from grammar.words import Kind

commands: Commands[Call] = Commands("Characters")

_MOST_ORIGIN_WORDS = 7
_A_SLIP = 0.8
_ARTICLE = re.compile(r"(,| is)? (an?|[Tt]he)$")

Origins = dict[type[Origin], Origin]


def _origin_names(brew: Homebrew) -> list[Names[Origin]]:
    return [brew.legacy_names, brew.career_names, UPBRINGING_NAMES]


def _origin_words(call: Call) -> Iterator[str]:
    return missing_first(call, *([names] for names in _origin_names(homebrew_at(call.table))))


def _origins(words: Reader, *vocabularies: Names[Origin]) -> Origins:
    """As many as come next, in any order, and one of each kind."""
    found: Origins = {}
    left = list(vocabularies)
    while origin := words.maybe(*left):
        found[type(origin)] = origin
        left = [names for names in left if names.get(origin.name) is not origin]
    return found


def _readings(words: Reader, origins: list[Names[Origin]]) -> dict[int, Origins]:
    """Each length of a name after which the rest of the line is origins."""
    count, readings = len(words.words), {}
    for length in range(max(1, count - _MOST_ORIGIN_WORDS), count):
        rest = Reader(words.line, words.words[length:])
        try:
            found = _origins(rest, *origins)
        except Refusal:
            continue
        if not rest and Legacy in found and Career in found:
            readings[length] = found
    return readings


def _may_be_an_origin(
    words: Reader, at: int, origins: list[Names[Origin]], *, in_full: bool
) -> bool:
    """Whether a word in lower case is a slip for an origin, or, if that counts, is one."""
    word = words.words[at]
    if word.kind is not Kind.WORD or not words.text(word.span).islower():
        return False
    if any(names.exact([word], 0) for names in origins):
        return in_full
    return any(near[0] >= _A_SLIP for names in origins for near in names.nearest([word], 0))


def _ask_about_name(words: Reader, name: str) -> NoReturn:
    raise Refusal(
        f"Is {bold(name)} the name? If it is, put it in quotes. If not, check its words against "
        f"{code('lookup legacies')} and {code('lookup careers')}.",
        words.span,
        [Choice("That is the name", words.retyped(words.span, quoted(name)))],
    )


def _name_and_origins(words: Reader, brew: Homebrew) -> tuple[str, Origins]:
    origins, legacies = _origin_names(brew), brew.legacy_names
    count, keys = len(words.words), [word.key for word in words.words]
    if readings := _readings(words, origins):
        # A word that only begins an origin stays in the name: Iron Man is not Manufacturing.
        in_full = [n for n in readings if any(names.exact(words.words, n) for names in origins)]
        length = min(in_full, default=max(readings))
        name = words.free_text("a name", length)
        if length > 1 and _may_be_an_origin(words, length - 1, origins, in_full=name[0].isupper()):
            _ask_about_name(words, name)
        words.at = count
        return _ARTICLE.sub("", name) if length > 1 else name, readings[length]
    if "named" in keys or "called" in keys:
        words.keyword("a", "an")
        found = _origins(words, *origins)
        if Legacy in found and Career in found and words.keyword("named", "called"):
            return words.free_text("a name"), found
    # Nothing fits, so say what is wrong after the first legacy, or else with the last two words.
    starts = [at for at in range(1, count) if legacies.exact(words.words, at)]
    if count < 2 or (count == 2 and not starts):
        name = quoted(words.free_text("a name")) if words else ""
        at_random = f"char new random named {name}" if name else "char new random"
        choices = [Choice("Step by step", "char build"), Choice("At random", at_random)]
        raise Missing("That needs a name, a legacy and a career.", choices=choices)
    words.at = starts[0] if starts else count - 2
    words.take("a legacy", legacies, hint=f"They are {listed([e.name for e in legacies.entries])}.")
    words.take("a career", brew.career_names, hint=f"{code('lookup careers')} lists them.")
    words.take("an upbringing", UPBRINGING_NAMES)
    words.finish()
    raise Missing("That needs a name, a legacy and a career.")


def introduce(scene: Scene, sheet: Sheet, name: str) -> Reply:
    """Seat a new character at the table as the speaker's, put it in use, and show it."""
    call = scene.call
    sheet, left_out = admitted(scene, sheet)
    sheet = seated(call, CAST, sheet, name, hosted=call.is_host)
    scene.lines += [*summary(sheet), *(f"Note: {breach}" for breach in breaches(sheet))]
    scene.lines += [*left_out, *about_the_start(sheet)]
    if sheet.career and sheet.careers[sheet.career].appendix and not sheet.hosted:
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
    aliases=[
        "char create",
        "character new",
        "new char",
        "new character",
        "create character",
        "make a character",
    ],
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
    name, found = _name_and_origins(words, homebrew_at(call.table))
    legacy, career = found[Legacy], found[Career]
    assert isinstance(legacy, Legacy)
    assert isinstance(career, Career)
    upbringing = found.get(Upbringing) or UPBRINGINGS[legacy.upbringing]
    assert isinstance(upbringing, Upbringing)
    sheet = player_character(legacy, career, upbringing, start_at(call.table))
    return introduce(scene, sheet, name)


def _at_random(call: Call) -> Reply:
    """Origins that are typed in full are kept. Other words are the name, if they look like one."""
    words, chosen, origins = call.words, list[Origin](), _origin_names(homebrew_at(call.table))
    while origin := words.exactly(*origins):
        if any(type(each) is type(origin) for each in chosen):
            raise Refusal(f"That is a second {type(origin).__name__.lower()}.", words.span)
        chosen.append(origin)
    sheet = random_character(call.cup, chosen, start_at(call.table))
    if (named := words.keyword("named", "called")) or words:
        start, name = words.at, words.free_text("a name")
        quotes = words.words[start].kind is Kind.QUOTED
        several = not quotes and " " in name and name.split()[-1].islower()
        if not named and (several or _may_be_an_origin(words, start, origins, in_full=True)):
            _ask_about_name(words, name)
        return introduce(Scene(call), sheet, name)
    name = random_name(call.cup)
    if CAST.names(CAST.all(call.table)).get(name):
        name = f"{name} {random_name(call.cup)}"
    return introduce(Scene(call), sheet, name)
