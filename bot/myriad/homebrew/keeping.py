"""`homebrew`: the Host keeps a table's home-made gifts, legacies and careers."""

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.entry import Entry
from bot.game.markup import bold, code, listed
from bot.game.names import Names
from bot.game.records import Draft
from bot.game.reply import File, Privacy, Refusal, Reply
from bot.game.transfer import ask_for_a_file, text_of
from bot.myriad.catalogue.homebrew import HOMEBREW, NO_HOMEBREW, Homebrew, homebrew_at
from bot.myriad.homebrew.checking import faults
from bot.myriad.homebrew.reading import read_homebrew, refuse
from bot.myriad.homebrew.revising import revise_sheets
from bot.myriad.homebrew.writing import written

commands: Commands[Call] = Commands("Characters")

_HEADINGS = {"gift": "Gifts", "attack": "Attacks", "legacy": "Legacies", "career": "Careers"}
_NONE_YET = f"This table has nothing home-made. The Host can use {code('homebrew add')}."


def _names(brew: Homebrew) -> Names[Entry]:
    """A name that a gift shares with its attack means the gift."""
    entries = [entry for _, entry in brew.entries()]
    return Names({entry.name: entry for entry in reversed(entries)}.items())


def adopt(table: Draft, new: Homebrew) -> None:
    before = homebrew_at(table)
    after = Homebrew(
        before.gift | new.gift,
        before.attack | new.attack,
        before.legacy | new.legacy,
        before.career | new.career,
    )
    if found := faults(after):
        refuse(found)
    revise_sheets(table, after)
    table.put(HOMEBREW, 0, after)


@commands.add("homebrew", aliases=["homebrew list", "home-made"], slash=True, look=True)
def show(call: Call) -> Reply:
    """List this table's home-made gifts, legacies and careers."""
    shelves = homebrew_at(call.table).shelves
    names = {kind: sorted(each.name for each in shelf.values()) for kind, shelf in shelves.items()}
    lines = [f"{bold(_HEADINGS[kind])}: {', '.join(names[kind])}" for kind in names if names[kind]]
    return Reply("\n".join(lines) or _NONE_YET, data={**names}, privacy=Privacy.QUIET)


@commands.add(
    "homebrew add", "FILE", "homebrew add", aliases=["homebrew import"], host=True, uploads=True
)
def add(call: Call) -> Reply:
    """Add home-made gifts, legacies and careers from a TOML file: attach it, or paste it.

    An entry with the id of an earlier one replaces it, on every sheet.
    """
    call.finish()
    if call.upload is None:
        return ask_for_a_file(call)
    before, new = homebrew_at(call.table), read_homebrew(text_of(call.upload))
    adopt(call.table, new)
    news: dict[str, list[str]] = {}
    for kind, entry in new.entries():
        verb = "Replaced" if entry.id in before.shelves[kind] else "Added"
        news.setdefault(verb, []).append(f"{bold(entry.name)} ({kind})")
    lines = [f"{verb} {listed(names)}." for verb, names in news.items()]
    return Reply("\n".join([*lines, f"{code('lookup')} shows what the bot makes of each."]))


@commands.add("homebrew export", look=True)
def export(call: Call) -> Reply:
    """Get this table's home-made entries as a file, to edit or to add at another table."""
    brew = homebrew_at(call.table)
    if brew == NO_HOMEBREW:
        raise Refusal(_NONE_YET)
    return Reply(
        f"This table's home-made entries. {code('homebrew add')} reads them back.",
        files=[File("homebrew.toml", written(brew))],
        privacy=Privacy.QUIET,
    )


@commands.add(
    "homebrew remove",
    "NAME ...",
    "homebrew remove Sharp Eyes",
    aliases=["homebrew delete"],
    host=True,
    completes=lambda call: [entry.name for entry in _names(homebrew_at(call.table)).entries],
)
def remove(call: Call) -> Reply:
    """Remove home-made entries, and a gift's attacks with it. Whoever has one keeps it."""
    brew, gone = homebrew_at(call.table), list[Entry]()
    while call.words or not gone:
        call.words.keyword("and")
        gone.append(call.words.take("anything home-made at this table", _names(brew)))
    gifts = {key: gift for key, gift in brew.gift.items() if gift not in gone}
    after = Homebrew(
        gifts,
        {key: each for key, each in brew.attack.items() if each not in gone and each.gift in gifts},
        {key: each for key, each in brew.legacy.items() if each not in gone},
        {key: each for key, each in brew.career.items() if each not in gone},
    )
    earlier = faults(brew)
    needing = {fault.partition(":")[0] for fault in faults(after) if fault not in earlier}
    if needing:
        others = listed(sorted(needing))
        raise Refusal(f"{others} would still name that. Change it first, or remove them together.")
    call.table.put(HOMEBREW, 0, after)
    names = listed(list(dict.fromkeys(bold(entry.name) for entry in gone)))
    return Reply(f"Removed {names}. Characters keep what they have.")
