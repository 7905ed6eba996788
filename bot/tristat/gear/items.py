"""One thing that a character owns, and what it gives them."""

from collections.abc import Iterator

import msgspec

from bot.tristat.catalogue.effects import Bonus, Source
from bot.tristat.catalogue.gear import (
    FITTINGS,
    GEAR,
    Fitting,
    Gadget,
    Gear,
    Protection,
    Rating,
    Slot,
    Vehicle,
    Weapon,
)
from bot.tristat.terms import Figure

_ODDMENT = Gear(id="", name="", gadget=Gadget.MUNDANE)


class Item(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str = ""
    """Its entry in the catalogue, if it has one."""
    called: str = ""
    count: int = 1
    worn: bool = False
    """Or, for a vehicle, driven."""
    fitted: tuple[str, ...] = ()
    """The ids of its options, spare ammunition and customisations."""
    loaded: str = ""
    """The one of those that is in the gun. Otherwise it fires standard rounds."""
    ratings: dict[Rating, int] = {}
    """In place of the catalogue's."""
    gadget: Gadget | None = None
    """In place of the catalogue's."""

    @property
    def entry(self) -> Gear:
        return GEAR.get(self.id, _ODDMENT)

    @property
    def name(self) -> str:
        return self.called or self.entry.name

    @property
    def fittings(self) -> list[Fitting]:
        return [FITTINGS[each] for each in self.fitted]

    @property
    def slot(self) -> Slot | None:
        if isinstance(self.entry, Vehicle):
            return Slot.SEAT
        return self.entry.slot if isinstance(self.entry, Protection) else None

    @property
    def in_use(self) -> str:
        return ("driven" if self.slot is Slot.SEAT else "worn") * self.worn

    def rating(self, rating: Rating) -> int:
        if rating in self.ratings:
            return self.ratings[rating]
        return sum(each.rating(rating) for each in (self.entry, *self.fittings))

    def is_estimate(self, rating: Rating) -> bool:
        entries = (self.entry, *self.fittings)
        return rating not in self.ratings and any(rating in each.estimates for each in entries)

    @property
    def lacks(self) -> list[Rating]:
        """The figures that the book has lost, and the Host has not given."""
        return [rating for rating in self.entry.lost if rating not in self.ratings]

    @property
    def toughness(self) -> int:
        """Its Armour Rating as an object. That of a weapon with no works is its damage."""
        solid = isinstance(self.entry, Weapon) and not self.rating(Rating.HEALTH)
        return self.rating(Rating.ARMOUR) or (self.rating(Rating.DAMAGE) if solid else 0)

    @property
    def worth(self) -> int:
        """In minor Gadgets."""
        own = self.entry.gadget.worth * self.entry.gadgets
        if self.gadget is not None:
            own = self.gadget.worth
        return self.count * (own + sum(each.gadget.worth * each.gadgets for each in self.fittings))

    def bonuses(self) -> Iterator[Bonus]:
        entry, stops = self.entry, Source(self.name, self.rating(Rating.ARMOUR))
        if self.worn and isinstance(entry, Protection):
            yield from (effect.at(1, self.name) for effect in entry.effects)
            figures = [Figure.SHIELD if entry.slot is Slot.ARM else Figure.ARMOUR]
            for figure in [*figures, *[Figure.ARMOUR_GAP] * entry.partial] if stops.amount else ():
                yield from (Bonus(figure, form, stops) for form in entry.only or ("",))
        elif self.worn and isinstance(entry, Vehicle):
            if initiative := self.rating(Rating.INITIATIVE):
                yield Bonus(Figure.INITIATIVE, "", Source(self.name, initiative))
            if entry.initiative < 0:
                yield Bonus(Figure.CHECK, entry.skill, Source(self.name, entry.initiative))
            if not entry.exposed:
                yield Bonus(Figure.ARMOUR, "", stops)
