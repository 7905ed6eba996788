"""A table's genre, and what Skills cost in it."""

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Privacy, Reply
from bot.tristat.campaign import SKILL_GROUPS as GROUPED
from bot.tristat.catalogue.skills import (
    GENRE,
    GENRE_NAMES,
    GENRES,
    HOUSE_PRICES,
    SKILL_GROUP_NAMES,
    SKILL_GROUPS,
    SKILL_NAMES,
    SKILLS,
    Priced,
    SkillGroup,
    genre_of,
    price_of,
)

commands: Commands[Call] = Commands("Table")
HIGHEST_PRICE = 20


@commands.add(
    "table genre",
    "[GENRE]",
    "table genre",
    "table genre space opera",
    completes=lambda _: [genre.name for genre in GENRES.values()],
)
def choose_genre(call: Call) -> Reply:
    """List the genres. The Host names one to set what Skills cost."""
    if not call.words:
        names = ", ".join(genre.name for genre in GENRES.values())
        text = f"This table's genre is {bold(genre_of(call.table).name)}.\n{names}"
        return Reply(text, privacy=Privacy.QUIET)
    call.require_host("change the genre")
    genre = call.words.take("a genre", GENRE_NAMES, hint=f"{code('table genre')} lists them.")
    call.table.put(GENRE, 0, genre.id)
    return Reply(f"This table's genre is {bold(genre.name)}. {code('table skills')} has prices.")


@commands.add(
    "table skills",
    "[SKILL PRICE]",
    "table skills",
    "table skills law 5",
    "table skills law book",
    completes=lambda _: [each.name for each in (*SKILLS.values(), *SKILL_GROUPS.values())],
)
def skill_prices(call: Call) -> Reply:
    """List what a Level of each Skill costs. The Host can set a price, or go back to the `book`.

    A price of 0 takes the Skill off the list.
    """
    words = call.words
    if not words:
        return _price_list(call)
    names: list[Names[Priced]] = [SKILL_NAMES, SKILL_GROUP_NAMES]
    entry, asking = words.take("a Skill or a Skill Group", *names), not words
    if not asking:
        call.require_host("change a price")
        price = None if words.keyword("book") else words.take_number("a price", 0, HIGHEST_PRICE)
        call.table.put(HOUSE_PRICES, entry.id, price)
    points = "Character" if isinstance(entry, SkillGroup) else "Skill"
    text = f"{bold(entry.name)}, in {points} Points a Level: {price_of(call.table, entry)}"
    return Reply(text, privacy=Privacy.QUIET if asking else Privacy.PUBLIC)


def _price_list(call: Call) -> Reply:
    grouped = GROUPED.of(call.table) == "groups"
    entries: list[Priced] = [*SKILL_GROUPS.values()] if grouped else [*SKILLS.values()]
    prices = [(entry.name, price_of(call.table, entry)) for entry in entries]
    rows: dict[int, list[str]] = {}
    for name, price in sorted(prices, key=lambda each: each[1].points or HIGHEST_PRICE + 1):
        rows.setdefault(price.points, []).append(f"{name} (estimate)" if price.estimate else name)
    unit = "Character" if grouped else "Skill"
    lines = [f"{bold(genre_of(call.table).name)}, in {unit} Points a Level"]
    lines += [f"{bold(points or 'Not offered')}: {', '.join(row)}" for points, row in rows.items()]
    data = {name: price._asdict() for name, price in prices}
    return Reply("\n".join(lines), data=data, privacy=Privacy.QUIET)
