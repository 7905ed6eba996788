"""Characters that a Host keeps in secret, to be spawned again and again."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.fights import MOST_COMBATANTS
from bot.game.markup import bold, code, listed, typed
from bot.game.names import Names
from bot.game.reader import MOST_READINGS, Reader
from bot.game.records import Draft, Records
from bot.game.reply import Choice, Privacy, Refusal, Reply
from bot.myriad.characters.showing import describe
from bot.myriad.enemies.reading import Squad, read_squad, squad_words
from bot.myriad.fight.roster import travelling
from bot.myriad.gifts.charges import set_exhausted
from bot.myriad.host.offstage import VILLAINS, in_secret
from bot.myriad.scene import everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.vehicles.state import TRANSPORTS

commands: Commands[Call] = Commands("Characters")
MOST_VILLAINS = 100


def villain_names(call: Call) -> list[str]:
    return [sheet.name for sheet in call.table.all(VILLAINS)] if call.is_host else []


def recruit_words(call: Call) -> Iterator[str]:
    """For autocomplete."""
    yield from villain_names(call)
    yield from squad_words(call)


def read_recruits(call: Call) -> Squad:
    """Copies of a villain whose whole name is all that is given, or else any other squad."""
    words, start = call.words, call.words.at
    count = words.number("The number to spawn", 1, MOST_COMBATANTS) or 1
    names, named_at = CAST.names(call.table.all(VILLAINS)), words.at
    villain = words.exactly(names)
    if villain and (not words or words.next.key == "side"):
        return Squad(replace(villain, extra=True), count, villain.name, count > 1)
    words.at = start
    try:
        return read_squad(call)
    except Refusal:
        _suggest(words, names, named_at)
        raise


def _suggest(words: Reader, villains: Names[Sheet], at: int) -> None:
    """Part of a name is only asked about, in secret, since a wrong guess would give one away."""
    rest = words.words[at:]
    fits = villains.partial(rest, 0) if rest else []
    if meant := [entry.name for fit, entry in fits if fit.words == len(rest)][:MOST_READINGS]:
        span = rest[0].start, rest[-1].end
        choices = [Choice(name, words.retyped(span, typed(name))) for name in meant]
        with in_secret():
            raise Refusal(f"Did you mean {listed([*map(bold, meant)], 'or')}?", span, choices)


def _keep(call: Call, sheet: Sheet) -> Reply:
    table = call.table
    earlier = CAST.names(table.all(VILLAINS)).get(sheet.name)
    if not earlier and len(table.all(VILLAINS)) >= MOST_VILLAINS:
        raise Refusal(f"A table can keep at most {MOST_VILLAINS} villains.")
    key = earlier.id if earlier else table.new_id()
    table.put(VILLAINS, key, replace(sheet, id=key, owner=call.speaker.id))
    kept = "replaces the villain of that name" if earlier else "is kept"
    text = f"{bold(sheet.name)} {kept}. {code(f'spawn {typed(sheet.name)}')} brings them in."
    return Reply(text, privacy=Privacy.SPEAKER_AND_HOSTS)


@commands.add(
    "villain new",
    "DESCRIPTION named NAME",
    "villain new enforcer troodon outlaw named Captain Sool",
    aliases=["villain add"],
    host=True,
    completes=squad_words,
)
def new(call: Call) -> Reply:
    """Make a villain in secret, with the words of `spawn`.

    While nobody at the table has the name, `as NAME sheet` shows them and `as NAME char ...`
    edits them.
    """
    with in_secret():
        squad = read_squad(call)
        call.finish()
        if squad.numbered:
            raise Refusal(f"A villain is one character with a name: add {code('named NAME')}.")
        CAST.check_name(Draft(Records()), squad.stem)
        return _keep(call, replace(squad.sheet, name=squad.stem))


@commands.add("villain keep", "NAME", "villain keep Mercenary 1", host=True, completes=everyone)
def keep(call: Call) -> Reply:
    """Keep a copy of one of your characters, healed and recharged, for later fights."""
    sheet = CAST.take(call)
    if not sheet.hosted:
        raise Refusal(f"{bold(sheet.name)} is a player's character.")
    if sheet.inanimate and call.table.has(TRANSPORTS, sheet.id):
        raise Refusal(f"{bold(sheet.name)} is a vehicle. {code('vehicle')} brings in another.")
    sheet = set_exhausted(travelling(sheet), range(len(sheet.gifts)), to=False)
    return _keep(call, replace(sheet, statuses=frozenset(), shutdown=None, trials=0, healing=0))


@commands.add("villain list", aliases=["villains"], host=True, look=True)
def list_villains(call: Call) -> Reply:
    """List your villains, in private."""
    lines = [f"{bold(sheet.name)}: {describe(sheet)}" for sheet in call.table.all(VILLAINS)]
    text = "\n".join(lines) or f"No villains are kept. {code('villain new')} makes one."
    return Reply(text, privacy=Privacy.SPEAKER)


@commands.add(
    "villain drop", "NAME", "villain drop Captain Sool", host=True, completes=villain_names
)
def drop(call: Call) -> Reply:
    """Forget a villain. Any copy that is at the table stays."""
    with in_secret():
        sheet = call.words.take("a villain of yours", CAST.names(call.table.all(VILLAINS)))
        call.finish()
    call.table.put(VILLAINS, sheet.id, None)
    return Reply(f"{bold(sheet.name)} is forgotten.", privacy=Privacy.SPEAKER_AND_HOSTS)
