"""Skills, Skill Groups, and what they cost in each genre."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from bot.game.entry import Entry
from bot.game.names import Names
from bot.game.records import Draft, Shelf
from bot.tristat.catalogue.loading import load, names_of
from bot.tristat.terms import Figure, Stat


class Genre(Entry, frozen=True, kw_only=True):
    """A kind of campaign, which decides what Skills cost."""


class Priced(Entry, frozen=True, kw_only=True):
    prices: Annotated[tuple[int, ...], Meta(min_length=30, max_length=30)]
    """For a Level, in each genre. Where it is 0, the genre does not offer it."""
    estimates: tuple[str, ...] = ()
    """The genres whose figure is our estimate."""


class Skill(Priced, frozen=True, kw_only=True):
    stats: tuple[Stat, ...] = ()
    """Those that the book suggests."""
    averaged: bool = False
    """It uses the mean of its Stats, not one of them."""
    combat: Figure | None = None
    """The Combat Value that it adds to, in place of a Stat."""
    specialisations: tuple[str, ...] = ()
    open: bool = False
    """The player names the Specialisation, and those listed are only examples."""
    nicknames: dict[str, str] = {}
    for_attribute: bool = False
    """Its Specialisation is an Attribute, and gives no +1."""
    repeats: bool = False
    """It can be taken more than once, for different subjects."""

    @property
    def other_names(self) -> list[tuple[str, str]]:
        """Aliases, each with its Specialisation."""
        halves = [(half, each) for each in self.specialisations for half in each.split("/")]
        return [*halves, *self.nicknames.items()]

    @property
    def specialisation_names(self) -> Names[str]:
        return Names(((each, each) for each in self.specialisations), self.other_names)


class SkillGroup(Priced, frozen=True, kw_only=True):
    covers: tuple[str, ...] = ()
    """The Skills that it plainly stands in for. The Host may allow others."""


class Price(NamedTuple):
    points: int
    """For a Level. 0 means that it is not offered."""
    estimate: bool = False

    def __str__(self) -> str:
        return f"{self.points or 'not offered'}{' (estimate)' if self.estimate else ''}"


GENRES = load(Genre, "genres.toml")
SKILLS = load(Skill, "skills.toml")
SKILL_GROUPS = load(SkillGroup, "skill-groups.toml")
GENRE_NAMES = names_of(GENRES.values())
SKILL_NAMES = names_of(SKILLS.values())
SKILL_GROUP_NAMES = names_of(SKILL_GROUPS.values())

GENRE = Shelf("tristat.genre", str)
HOUSE_PRICES = Shelf("tristat.skill-price", int)
_COLUMNS = {genre: column for column, genre in enumerate(GENRES)}


def genre_of(table: Draft) -> Genre:
    return GENRES[table.get(GENRE) or next(iter(GENRES))]


def price_in(genre: Genre, entry: Priced) -> Price:
    return Price(entry.prices[_COLUMNS[genre.id]], genre.id in entry.estimates)


def price_of(table: Draft, entry: Priced) -> Price:
    """The Host's price if there is one, or else that of the table's genre."""
    house = table.get(HOUSE_PRICES, entry.id)
    return price_in(genre_of(table), entry) if house is None else Price(house)
