"""Finding and changing the builds inside a sheet: forms, Items of Power, Servants and so on."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.records import Draft
from bot.game.reply import Refusal
from bot.tristat.owned import Owned
from bot.tristat.sheet import CAST, Sheet

DEEPEST = 3
MOST_BUILDS = 20


class Place(NamedTuple):
    """A character, or one build inside it."""

    sheet: Sheet
    holder: Owned | None = None
    """The Attribute that pays for the build."""
    path: tuple[str, ...] = ()

    @property
    def whole(self) -> bool:
        """Whether it has Stats and Skills."""
        return not (self.holder and self.holder.nest) or self.holder.nest.role.whole


def nested(sheet: Sheet, path: tuple[str, ...] = ()) -> Iterator[Place]:
    for owned in sheet.attributes:
        if build := sheet.builds.get(owned.key):
            yield Place(build, owned, (*path, owned.key))
            yield from nested(build, (*path, owned.key))


def place_names(sheet: Sheet) -> Names[Place]:
    return Names((place.sheet.name, place) for place in nested(sheet))


def check_builds(sheet: Sheet) -> None:
    places = list(nested(sheet))
    if len(places) > MOST_BUILDS or any(len(p.path) > DEEPEST for p in places):
        raise Refusal(f"A sheet can hold at most {MOST_BUILDS} builds, {DEEPEST} deep.")
    if len(place_names(sheet).entries) != len({p.sheet.name.casefold() for p in places}):
        raise Refusal("Each form, Item of Power and follower needs a name of its own, in quotes.")


def placed(sheet: Sheet, path: tuple[str, ...], build: Sheet) -> Sheet:
    """The character, with this build at the end of the path."""
    if not path:
        return build
    inner = placed(sheet.builds[path[0]], path[1:], build)
    return replace(sheet, builds={**sheet.builds, path[0]: inner})


def take_place(words: Reader, sheet: Sheet) -> Place:
    """Take `in NAME` from the start or the end of a command."""
    names = place_names(sheet)
    if words.keyword("in"):
        return words.take("a form, an Item of Power or a follower of this character", names)
    for at in range(words.at + 1, len(words.words) - 1):
        found = names.exact(words.words, at + 1) if words.words[at].key == "in" else None
        if found and at + 1 + found[0] == len(words.words):
            words.words = words.words[:at]
            return found[1].value
    return Place(sheet)


def built_as(follower: Sheet, build: Sheet) -> Sheet:
    return replace(
        follower,
        stats=build.stats,
        skills=build.skills,
        groups=build.groups,
        attributes=build.attributes,
        defects=build.defects,
        builds=build.builds,
    )


def followers(table: Draft, master: Sheet, key: str) -> list[Sheet]:
    """Those at the table who were summoned from one of a character's builds."""
    return [each for each in CAST.all(table) if (each.master, each.serves) == (master.id, key)]
