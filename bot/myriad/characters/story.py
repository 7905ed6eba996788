"""The parts of a sheet that are words: Personality, motto, goals, notes and a portrait."""

import re
from urllib.parse import urlsplit

from msgspec.structs import replace

from bot.game.document import as_typed
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.catalogue.origins import Choosing
from bot.myriad.sheet.sheet import Sheet
from grammar.words import Kind, name_key

MOST_GOALS = 3
MOST_FLAWS = 5
LONGEST_FLAW = 60
LONGEST_USE = 40
LONGEST = {"personality": 40, "motto": 200, "goal": 200, "oath": 200, "notes": 900, "portrait": 500}
TEXT_NAMES = Names(((name, name) for name in LONGEST), [("note", "notes"), ("picture", "portrait")])

_ADDRESS = re.compile(r"https://[\w.-]+\.[a-z]{2,}/[!#-;=?-~]+", re.ASCII | re.IGNORECASE)
_DISCORDS_OWN = ("cdn.discordapp.com", "media.discordapp.net")


def told(words: Reader, sheet: Sheet) -> tuple[Sheet, str]:
    """Read the name of a text, then the text: in quotes, or all the rest of the line."""
    name = words.take("personality, motto, goal, notes or portrait", TEXT_NAMES)
    if words and words.next.kind is Kind.QUOTED:
        text = words.free_text(name, 1)
    else:
        text = words.line.text[words.span[1] : words.line.end].strip(" :=")
        words.at = len(words.words)
    return with_text(sheet, name, text), f"{name} {bold(text) if text else 'cleared'}"


def with_text(sheet: Sheet, name: str, text: str) -> Sheet:
    text = as_typed(text)
    if name == "flaw":
        return _with_flaw(sheet, text)
    if len(text) > LONGEST[name]:
        raise Refusal(f"The {name} can have at most {LONGEST[name]} characters.")
    story = sheet.story
    if name == "personality":
        return _with_personality(sheet, text)
    if name != "goal":
        value = _address(text) if name == "portrait" and text else text
        return replace(sheet, story=replace(story, **{name: value}))
    if not text:
        raise Refusal("Say what the goal is.")
    if len(story.goals) >= MOST_GOALS:
        raise Refusal(f"A character pursues at most {MOST_GOALS} goals. Drop one first.")
    return replace(sheet, story=replace(story, goals=(*story.goals, text)))


def _with_flaw(sheet: Sheet, text: str) -> Sheet:
    flaws = sheet.story.flaws
    if not name_key(text) or len(text) > LONGEST_FLAW:
        raise Refusal(f"Say what the flaw is, in at most {LONGEST_FLAW} characters.")
    if name_key(text) in map(name_key, flaws):
        raise Refusal(f"{bold(text)} is already a flaw of theirs.")
    if len(flaws) >= MOST_FLAWS:
        raise Refusal(f"A character can have at most {MOST_FLAWS} flaws.")
    return replace(sheet, story=replace(sheet.story, flaws=(*flaws, text)))


def _with_personality(sheet: Sheet, text: str) -> Sheet:
    gifts = list(sheet.gifts)
    for at, owned in enumerate(gifts):
        if owned.gift.automatic and owned.gift.choice is Choosing.TEXT:
            gifts[at] = replace(owned, choice=text)
            return replace(sheet, gifts=tuple(gifts))
    raise Refusal(f"That needs the gift first: {code('char gift add personality')}.")


def _address(text: str) -> str:
    """Discord's own links expire, but it renews one that is given without its signature."""
    address = text.strip("<>")
    if not _ADDRESS.fullmatch(address):
        raise Refusal("A portrait is the https address of a picture.")
    return address.partition("?")[0] if urlsplit(address).hostname in _DISCORDS_OWN else address
