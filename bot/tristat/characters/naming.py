"""Where a new character's name ends, and the list of what it has begins."""

from bot.game.call import Call
from bot.game.markup import bold, quoted
from bot.game.reader import Reader
from bot.game.reply import Choice, Refusal
from bot.tristat.catalogue.attributes import Attribute
from bot.tristat.catalogue.options import Role
from bot.tristat.characters.clauses import Subject, goes_on, subject_names
from bot.tristat.characters.editing import Editor
from bot.tristat.characters.nesting import Place
from bot.tristat.sheet import Sheet
from grammar.words import Kind, Word

_OF_A_TITLE = ("the", "of")
_A_SLIP = 0.8


def take_name(call: Call, until: str = "") -> str:
    """A name ends with its quotes, at a comma, or where something with a Level begins."""
    words = call.words
    start = words.at
    words.free_text("a name", min(len(words.words) - start, 1))
    while goes_on(words) and words.words[start].kind is not Kind.QUOTED:
        found = subject_names().exact(words.words, words.at)
        after = words.words[words.at + found[0] :] if found else []
        if words.next.key == until or (after and after[0].kind is Kind.NUMBER):
            break
        words.advance()
    named, words.at = words.words[start : words.at], start
    name = words.free_text("a name", len(named))
    for at in range(1, len(named)):
        if named[at - 1].key not in _OF_A_TITLE and _begins_a_list(call, named[at:]):
            raise _two_readings(words, named[:at], named[at:])
    return name


def _begins_a_list(call: Call, rest: list[Word]) -> bool:
    """Whether the end of a name reads as things to buy, or as a misspelt one with its Level.

    A capital speaks for a name, so John Law is one, and Kira flight may not be.
    """
    names, capital = subject_names(), call.line.text[rest[0].start].isupper()
    if len(rest) > 1 and rest[1].kind is Kind.NUMBER:
        near = [each for fit, _, each in names.nearest(rest[:1], 0) if fit > _A_SLIP or not capital]
        begun = [] if capital else [each for _, each in names.partial(rest, 0)]
        return not all(_is_a_follower(each.value) for each in (*near, *begun))
    found = names.exact(rest, 0)
    if not found or (len(rest) == 1 and (capital or _is_a_follower(found[1].value))):
        return False
    editor = Editor(call, Place(Sheet(id=0, name="")))
    editor.words = Reader(call.line, rest)
    try:
        editor.read()
    except Refusal:
        return False
    return True


def _is_a_follower(subject: Subject) -> bool:
    """Agents, Henchmen and the like are also what enemies are called."""
    nest = subject.nest if isinstance(subject, Attribute) else None
    return nest is not None and nest.role is Role.ALLY


def _two_readings(words: Reader, first: list[Word], rest: list[Word]) -> Refusal:
    short, doubtful = (first[0].start, first[-1].end), (rest[0].start, rest[-1].end)
    choices = [
        Choice(f"Named {words.text(span)}", words.retyped(span, quoted(words.text(span))))
        for span in (short, (short[0], doubtful[1]))
    ]
    question = f"Is {bold(words.text(doubtful))} part of the name? Quotes around a name settle it."
    return Refusal(question, doubtful, choices)
