import pytest

from bot.myriad.catalogue.books import OUTFITS, WEAPONS
from bot.myriad.catalogue.notation import gear_text

START = "Good hand, Strike Near, Body"


async def defined(arena, kind, notation):
    said = await arena.say(f"@hal define {kind} Copy: {notation}")
    return said.text.splitlines()[0].removeprefix("Copy: ")


@pytest.mark.parametrize(("kind", "catalogue"), [("weapon", WEAPONS), ("outfit", OUTFITS)])
async def test_all_gear_reads_back_as_it_is_shown(arena, kind, catalogue):
    texts = [text for gear in catalogue.values() if (text := gear_text(gear))]
    assert [await defined(arena, kind, text) for text in texts] == texts


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Damage +1, Cap: High", "Damage +1, Capacity High"),
        ("Damage flat 2, 2 shots", "Damage flat 2, Shots 2"),
        ("Damage flat 2, Shots 1", "Damage flat 2, Shots 1"),
        ("Damage flat 1, Knock Down", "Damage flat 1, Knockdown"),
        ("Blast: Near, Damage flat 1", "Blast Near, Damage flat 1"),
        (
            "Damage +1, Splash Near flat 2, Sweep Short",
            "Damage +1, Sweep Short, Splash Near Damage flat 2",
        ),
    ],
)
async def test_the_books_other_spellings_are_read(arena, typed, read):
    assert await defined(arena, "weapon", f"{START}, {typed}") == f"{START}, {read}"


@pytest.mark.parametrize(
    "line",
    [
        f"@hal define weapon Copy: {START}",
        f"@hal define weapon Copy: {START}, Damage +1, Damage +2",
        f"@hal define weapon Copy: {START}, Strike Long, Damage +1",
        f"@hal define weapon Copy: {START}, Damage 2d6",
        f"@hal define weapon Copy: {START}, Damage +1, Spicy",
        f"@hal define weapon Knife: {START}, Damage +1",
        f"@ann define weapon Copy: {START}, Damage +1",
        "@hal define outfit Copy: Armor d7",
        "@hal define outfit Copy: Invulnerability 1, Decay d6, Misfire d6",
    ],
)
async def test_a_definition_with_a_fault_is_refused(arena, line):
    await arena.refuse(line)
