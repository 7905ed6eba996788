"""A file gives back whatever a sheet holds. Whatever a file holds, reading it never raises."""

import random
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import asdict, fields, replace

from bot.game.reply import Refusal
from bot.tristat.catalogue.attributes import ATTRIBUTES
from bot.tristat.catalogue.defects import DEFECTS
from bot.tristat.catalogue.gear import FITTINGS, GEAR
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS
from bot.tristat.characters.nesting import nested
from bot.tristat.condition import Burn, Condition, Status
from bot.tristat.files.reading import read_character
from bot.tristat.files.state import COUNTERS, ORDERS
from bot.tristat.files.writing import written
from bot.tristat.owned import Owned
from bot.tristat.sheet import Earmark, Sheet
from bot.tristat.terms import Stat

KIRA = (Path(__file__).parent / "samples" / "kira.rondo.txt").read_text()
ODD = [
    "Zoë O’Neil",
    "#1 fan",
    "a: b, c.",
    "龍 🐉",
    "End",
    "x (y",
    "3 d8 +x",
    "Melee",
    "worn",
    "…so…",
]
OF_THE_TABLE = {"id": 0, "owner": "", "hosted": False, "master": 0, "serves": "", "extra": None}


async def imported(table, text, who="ann"):
    asking = await table.say(f"@{who} char import")
    return await table.press(who, asking, "Paste it", values=[text])


def in_any_order(sheet):
    """A file lists a linked Defect under its Attribute."""
    builds = {key: in_any_order(build) for key, build in sheet.builds.items()}
    defects = sorted(sheet.defects, key=lambda each: each.key)
    return {**asdict(sheet), **OF_THE_TABLE, "builds": builds, "defects": defects}


def something_to_do(pick, sheet):
    def one(entries):
        return pick.choice([*entries.values()])

    def bought(entry):
        options = pick.sample([*entry.offered.values()], min(len(entry.offered), pick.randrange(4)))
        options = {each.group or each.id: each for each in options}.values()
        details = [
            each.name + pick.choice(["", f" {each.most}"]) * (each.most > 1) for each in options
        ]
        level = getattr(entry, "step", 1) * pick.randint(1, 3)
        return f"{entry.name} {level} {label} {' '.join(details)}"

    label = f'"{pick.choice(ODD)}"' * pick.randrange(2)
    inside = pick.choice(["", *(f'in "{place.sheet.name}"' for place in nested(sheet))])
    held = pick.choice([each.name for each in sheet.attributes] or ["flight"])
    item = pick.choice([each.name for each in sheet.items] or ["knife"])
    holders = {key: each for key, each in ATTRIBUTES.items() if each.nest}
    limits = {key: each for key, each in DEFECTS.items() if each.linked}
    flaws = {key: each for key, each in DEFECTS.items() if not each.linked}
    extra = pick.choice(["", "range 2", "area 0", "cost 3"])
    aimed = pick.choice(["soul attack", "resisted by mind", "using gun combat pistol", ""])
    return pick.choice(
        [
            f"char add {bought(one(ATTRIBUTES))} {extra} {inside}",
            f"char add {bought(one(holders))} {inside}",
            f"char add {bought(ATTRIBUTES['special-attack'])} {aimed} {inside}",
            f"char add {bought(one(flaws))} {pick.choice(['', 'one identity'])} {inside}",
            f'char add {bought(one(limits))} on "{held}"',
            f"char add {one(SKILLS).name} 2 {label} {inside}",
            f"char add power usage 1 {one(ATTRIBUTES).name}, {one(SKILL_GROUPS).name} group 1",
            f"char set mind {pick.randint(1, 12)} {inside}",
            f'activate "{held}"',
            f"char item add {pick.randint(1, 2)} {pick.choice([one(GEAR).name, label])}",
            f'char item set "{item}" with {one(FITTINGS).name}',
            f'char item set "{item}" {pick.choice(["armour 7", "major", f"called {label}"])}',
            f'char item set "{item}" with hollow point loaded hollow point',
        ]
    )


@pytest.mark.parametrize("seed", range(6))
async def test_a_file_gives_back_whatever_was_built(d6, seed):
    pick = random.Random(seed)
    await d6.say("@hal char new Kira")
    for _ in range(120):
        sheet = await the_sheet(d6)
        assert in_any_order(read_character(written(sheet))) == in_any_order(sheet), written(sheet)
        await d6.attempt(f"@hal {something_to_do(pick, sheet)}", then=2)
    assert all((sheet.builds, sheet.items, sheet.defects))


async def the_sheet(table):
    data = (await table.say("@hal sheet Kira")).data
    kept = {each.name: data[each.name] for each in fields(Sheet) if each.name in data}
    return msgspec.convert(kept, Sheet)


def test_a_file_gives_back_what_play_has_done():
    numbers = {each.name: each.type(3) for each in fields(Condition) if each.type in (int, bool)}
    condition = Condition(
        statuses={Status.PRONE: 0, Status.BLINDED: 2},
        drained={Stat.MIND: 2},
        burns=(Burn(4, 3), Burn(2, 5)),
        fired={"Heavy Pistol": 2},
        unusable={"Fire Bolt": "jammed"},
        **numbers,
    )
    played = {**dict.fromkeys(COUNTERS.values(), 4), "second_wind": -2, "condition": condition}
    played |= {"earmarks": (Earmark("teleport", 1, 2),), **dict.fromkeys(ORDERS.values(), True)}
    sheet = replace(read_character(KIRA), **played)
    assert read_character(written(sheet)) == sheet
    assert all(getattr(condition, each.name) for each in fields(Condition))
    passing = {"helpers", "pushed"}
    built = {"name", "stats", "skills", "groups", "attributes", "defects", "items", "builds"}
    assert {each.name for each in fields(Sheet)} == {*played, *built, *OF_THE_TABLE, *passing}


def test_every_option_is_read_back():
    for entry in (*ATTRIBUTES.values(), *(each for each in DEFECTS.values() if not each.linked)):
        for key, option in entry.offered.items():
            if entry.choose in ("", option.group):
                owned = Owned(entry.id, label="Odd", options={key: option.most})
                shelf = "attributes" if entry.id in ATTRIBUTES else "defects"
                sheet = Sheet(id=0, name="Kira", **{shelf: (owned,)})
                assert getattr(read_character(written(sheet)), shelf) == (owned,)


def test_no_damage_to_a_file_raises():
    pick = random.Random(1)
    pieces = [
        "\n",
        '"',
        "-",
        "Begin\n",
        "End\n",
        ":",
        "9" * 12,
        " with",
        " 0 ",
        " x",
        " called",
        "(",
    ]
    refused = 0
    for _ in range(600):
        at = pick.randrange(len(KIRA))
        try:
            sheet = read_character(KIRA[:at] + pick.choice(pieces) + KIRA[at + pick.randrange(9) :])
        except Refusal:
            refused += 1
        else:
            assert read_character(written(sheet)).stats == sheet.stats
    assert 300 < refused < 600


async def test_an_imported_character_plays_and_exports_the_same(d6):
    assert (await imported(d6, KIRA)).ok
    sheet = await d6.sheet("Kira")
    assert (sheet["health"], sheet["health_left"]) == (105, 100)
    exported = await d6.say("@ann char export")
    assert exported.answer.said[0].reply.files[0].text == KIRA


async def test_a_name_that_is_taken_can_be_replaced(d6):
    await d6.say("@ann char new Kira")
    asked = await imported(d6, KIRA)
    assert "Nothing is imported yet" in asked.text
    await d6.press("ann", asked, "Replace Kira")
    assert (await d6.sheet("Kira"))["soul"] == 7


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Gadgets 1", "Gadgits 1", "Line 5: Gadgits is not an Attribute. Did you mean Gadgets?"),
        ("Accurate", "Acurate", "Line 6: Acurate is not an option of Special Attack"),
        ("Tough 2", "Tough 2\nStats: Body 9", "Line 12: Stats is not a key"),
        ("  End\n", "", "Line 10: this Begin has no End"),
        ("Item of Power 1", "Tough 1", "Line 10: Tough holds no build"),
        (", Soul 7", "", "Line 4: Give Body, Mind and Soul"),
        ("Attribute: Gadgets 1", "In use: 1", "Line 5: In use must come under"),
        ("Health lost: 5", "Attribute: Gadgets 2", "Line 18: Gadgets is given twice"),
        ("Tri-Stat dX", "Myriad Song\nLegacy: Human", "not for Tri-Stat dX, but for Myriad Song"),
    ],
)
async def test_a_fault_is_named_with_its_line(d6, old, new, cause):
    refused = await imported(d6, KIRA.replace(old, new))
    assert not refused.ok
    assert cause in refused.text


async def test_myriad_song_turns_the_file_away(table):
    assert "not for Myriad Song, but for Tri-Stat dX" in (await imported(table, KIRA)).text


async def test_what_only_a_host_can_give_is_pointed_out(d6):
    arrived = await imported(d6, KIRA + "Item: Knife, damage 90\nAdvancement Points: 9")
    assert "For the Host to check: awarded points and Knife." in arrived.text


async def test_the_hosts_characters_are_not_exported_by_players(d6):
    await d6.say("@hal char new Boss")
    await d6.refuse("@ann char export Boss")


async def test_a_slow_burn_survives_a_file(d6):
    file = "Rondo character 1\nGame: Tri-Stat dX\nName: Moss\nStats: Body 4, Mind 4, Soul 4\n"
    await imported(d6, f"{file}Burning: 3 every 60 minutes")
    assert "burns for 6, and it goes on" in (await d6.say("@ann rest 2 hours", then=6)).text


async def test_followers_pass_to_the_sheet_that_replaces_their_masters_if_it_has_them(d6):
    await d6.play('@ann char new Kit\n@ann char add servant 1 "Rex"\n@ann char set body 6 in Rex')
    file = (await d6.say("@ann char export")).answer.said[0].reply.files[0].text
    await d6.play('@ann char set body 2 in Rex\n@ann char add servant 1 "Tib"')
    await d6.play("@ann summon Rex\n@ann summon Tib")
    replaced = await d6.press("ann", await imported(d6, file), "Replace Kit")
    assert replaced.text.endswith("Tib leaves the table.")
    assert (await d6.sheet("Rex"))["body"] == 6
    assert "and has 1" in (await d6.refuse("@ann summon Rex")).text
    await d6.play('@ann char add servant 1 "Tib"\n@ann summon Tib')
    assert "Kit, Rex and Tib" in (await d6.say("@ann char delete Kit")).text
