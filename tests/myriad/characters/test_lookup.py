import pytest

from bot.myriad.catalogue import books
from bot.terminal import door

SHELVES = "LEGACIES UPBRINGINGS CAREERS RANKS GIFTS TRIOS WEAPONS OUTFITS GOODS AMMUNITION"


@pytest.mark.parametrize("shelf", [*SHELVES.split(), "glossary"])
async def test_every_entry_is_found_by_its_name_with_its_page(table, shelf):
    entries = books.glossary() if shelf == "glossary" else getattr(books, shelf)
    for entry in entries.values():
        found = await table.say(f"@ann lookup {entry.name}")
        answers = [await table.say(f"@ann {choice}") for choice in found.choices] or [found]
        shown = [each for each in answers if each.data.get("id") == entry.id]
        assert shown, entry.name
        title, *facts = shown[0].text.splitlines()
        assert "page" in title, entry.name
        assert facts, entry.name


async def test_a_name_in_several_catalogues_shows_the_choices(table):
    assert (await table.say("lookup stealth")).data == {"kinds": ["gift", "outfit"]}
    assert (await table.say("lookup stealth outfit")).data["kind"] == "outfit"


@pytest.mark.parametrize(
    ("typed", "name"),
    [("troodon", "Troödon"), ("fast talker", "Fast-Talk"), ("PLASMA cann", "Plasma Cannon")],
)
async def test_accents_other_spellings_and_beginnings_are_enough(table, typed, name):
    assert (await table.say(f"lookup {typed}")).data["name"] == name


async def test_a_near_match_is_suggested_and_a_beginning_is_completed(table):
    assert (await table.refuse("lookup raygn pistol")).choices == ["lookup Raygun Pistol"]
    assert "lookup Reeling" in await table.tables.complete(door.request("lookup ree"))
