from pathlib import Path

import pytest

from bot.terminal import door

SAMPLE = Path(__file__).parent / "samples" / "vex.rondo.txt"
VEX = SAMPLE.read_text(encoding="utf-8")


async def exported(table, line="@ann char export"):
    return (await table.say(line)).answer.said[0].reply.files[0].text


async def test_a_file_is_read_from_its_path_and_written_back_the_same(table):
    assert (await door.say(table.tables, f'@ann char import "{SAMPLE}"')).ok
    sheet = await table.sheet("Vex O'Dare")
    assert (sheet["traits"]["Body"], sheet["money"], sheet["breaches"]) == (10, "2.75", [])
    assert await exported(table) == VEX


@pytest.mark.parametrize(
    "saved",
    [
        VEX.encode("utf-8-sig"),
        VEX.replace("\n", "\r\n"),
        VEX.replace("\n", "  \n\n# a remark\n"),
        VEX.replace("'", "’").replace(' "', " “").replace('"', "”"),
        VEX.replace("Gift", "GIFT").replace("Frenzy", "frenzy").replace("Troödon", "TROODON"),
        VEX.replace("Rondo character", "RONDO CHARACTER").replace("♪2.75", "2,75"),
        VEX.replace("Legacy: Troödon\n", "") + "Legacy: Troödon",
        f"```\n{VEX}```",
    ],
)
async def test_a_file_as_people_save_it_gives_the_same_character(table, send, saved):
    assert (await send(saved)).ok
    assert await exported(table) == VEX


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("", "no character file"),
        ("[1, 2]", "no character file"),
        (VEX.encode("utf-16"), "UTF-8"),
        (b"x" * 600_000, "512 KB"),
        (VEX + "History: x\n" * 7500, "15,000 words"),
        (VEX + "Notes: " + "x" * 1200, "Line 36: A line can have at most 1,200"),
        (VEX + "Notes: " + "x" * 901, "Line 36: The notes can have at most 900"),
        (VEX + "Hat: tall", "Line 36: Hat is not a key"),
        (VEX + "Money: 3", "Line 36: Money is given twice"),
        (VEX + "Gift: Veteren", "Line 36: Veteren is not a gift. Did you mean Veteran?"),
        (VEX + 'Item: "key', "Line 36: a quote"),
        (VEX + "Item: Knife, with Baffler", "Line 36: Knife would have to be"),
        (VEX + "Item: Knife, work", "Line 36: That needs an amount"),
        (VEX + "Item: Knife, fitted to", "Line 36: That needs an item"),
        (VEX + "Item: Fancy, worn", "one outfit"),
        (VEX + "Item: Knife, off hand", "hands"),
        (VEX + "Favorite: Craft " + "x" * 41, "Line 36: There is room for 1 to 40"),
        (VEX.replace("character 1", "character 2"), "format 2"),
        (VEX.replace("Myriad Song", "Tri-Stat"), "not for Myriad Song"),
        (VEX.replace("Career: Soldier", ""), "a Career"),
        (VEX.replace("Speed d8", "Speed d7"), "Line 7"),
        (VEX.replace("Speed d8,", ""), "a die for Speed"),
    ],
    ids=lambda value: value[-20:],
)
async def test_a_broken_file_is_refused_with_the_cause(table, send, file, cause):
    refused = await send(file)
    assert not refused.ok
    assert cause in refused.text
    await table.refuse("@ann sheet")


async def test_an_import_asks_before_it_replaces_and_can_be_undone(table, send):
    await send(VEX)
    asked = await send(VEX.replace("♪2.75", "9"))
    assert await exported(table) == VEX
    assert not (await table.press("bob", asked, "Replace")).ok
    assert (await table.press("ann", asked, "Replace")).ok
    assert "Money: ♪9" in await exported(table)
    await table.say("@ann undo")
    assert await exported(table) == VEX


@pytest.mark.parametrize("other", ["bob", "hal"])
async def test_another_persons_character_is_never_replaced(table, send, other):
    await send(VEX)
    asked = await send(VEX.replace("♪2.75", "9"), f"@{other} char import")
    await table.refuse(f"@{other} char keep replacing")
    assert (await table.press(other, asked, "Use another name", values=["Twin"])).ok
    assert (await table.sheet("Twin"))["money"] == "9"
    assert await exported(table) == VEX


async def test_an_old_button_does_not_finish_a_later_import(table, send):
    await send(VEX)
    first, _ = await send(VEX), await send(VEX.replace("♪2.75", "9"))
    assert not (await table.press("ann", first, "Replace")).ok


@pytest.mark.parametrize(
    ("gift", "who"), [("robot pet", "named Pip"), ("ally", "human soldier named Pip")]
)
async def test_a_companion_passes_to_the_sheet_that_replaces_its_masters(table, send, gift, who):
    await table.play(f"@ann char new Kit human soldier\n@hal as Kit char gift add {gift}")
    await table.say(f"@ann invoke {gift} {who}")
    file = (await table.say("@ann char export")).answer.said[0].reply.files[0].text
    assert (await table.press("ann", await send(file), "Replace Kit")).ok
    assert "already has Pip" in (await table.refuse(f"@ann invoke {gift} {who}")).text
    await table.play("@hal fight start\n@ann join")
    assert set((await table.say("@hal tracker")).data["combatants"]) == {"Kit", "Pip"}
