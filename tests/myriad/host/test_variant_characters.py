"""The variant rules that change who a character is, each with its setting off and on."""

import pytest

from bot.game.records import Draft, Records
from bot.myriad.catalogue.books import CAREERS, LEGACIES, UPBRINGINGS
from bot.myriad.catalogue.starts import Start
from bot.myriad.files.reading import read_character
from bot.myriad.files.writing import written
from bot.myriad.sheet.creation import player_character
from bot.myriad.sheet.legality import breaches
from bot.myriad.sheet.sheet import CAST
from bot.terminal import door

CAREER = "custom career Storm Chaser: observation transport endurance, danger sense, stealth"
LEGACY = "custom legacy Mothkin: athletics evasion observation, hovering, natural armor"
LEVELS = {
    "low": ([8, 6, 6, 6, 6, 4], 7, 3, 2, -28),
    "medium": ([8, 8, 6, 6, 6, 4], 9, 3, 3, 0),
    "high": ([8, 8, 8, 6, 6, 4], 12, 3, 5, 42),
    "heroic": ([8, 8, 8, 6, 6, 6], 15, 4, 7, 84),
    "legend": ([10, 8, 8, 6, 6, 6], 18, 4, 9, 126),
    "epic": ([10, 8, 8, 8, 6, 6], 21, 5, 11, 168),
    "paragon": ([10, 10, 8, 8, 6, 6], 24, 5, 13, 210),
    "deity": ([10, 10, 8, 8, 8, 6], 27, 6, 15, 252),
}
GIVEN = 8
"""Two gifts each from legacy, upbringing and career, with Combat Save and Personality."""


@pytest.fixture(autouse=True)
async def hosted(table):
    await table.say("@hal host")


def price(sheet):
    steps = sum((sides - 4) // 2 for sides in sheet["traits"].values())
    return 10 * (steps + len(sheet["gifts"])) + 4 * sum(sheet["marks"].values())


async def test_the_table_mentions_only_the_variants_in_play(table):
    assert "Variant rules: none" in (await table.say("table")).text
    listing = (await table.say("table variants")).text.splitlines()[1:]
    assert len(listing) == 13
    for line in listing:
        name, other = line.partition(":")[0], line.split("(or ")[1].split(")")[0].split()[-1]
        typing = f"@hal table set {name} {other}"
        offered = await table.tables.complete(door.request(typing[:-1]))
        assert typing.removeprefix("@hal ") in offered
        await table.say(typing)
        assert f"{name} {other}" in (await table.say("table")).text


async def test_a_player_makes_a_career_up(table):
    assert "custom careers" in (await table.refuse(f"@ann {CAREER}")).text
    await table.play(f"@hal table set custom careers on\n@ann {CAREER}")
    assert "Note" not in (await table.say("@ann char new Vex human storm chaser")).text
    assert {"Danger Sense", "Stealth"} <= set((await table.sheet("Vex"))["gifts"])
    assert ("Transport (Career)", 6) in (await table.say("@ann roll transport", then=2)).sources()
    assert "already has" in (await table.refuse(f"@bo {CAREER}")).text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Rake: deceit evasion craft, luck, stealth", "Major"),
        ("Rake: deceit evasion craft, hovering, stealth", "Monstrous"),
        ("Rake: deceit deceit craft, danger sense, stealth", "three different"),
        ("Rake: deceit evasion craft, stealth", "two gifts"),
        ("Soldier: deceit evasion craft, danger sense, stealth", "already means"),
    ],
)
async def test_a_custom_career_keeps_to_the_recipe(table, line, cause):
    await table.say("@hal table set custom careers on")
    assert cause in (await table.refuse(f"@ann custom career {line}")).text


async def test_a_custom_legacy_can_be_monstrous(table):
    await table.refuse(f"@ann {LEGACY}")
    await table.play(f"@hal table set custom legacies on\n@ann {LEGACY}")
    assert "Note" not in (await table.say("@ann char new Vex mothkin soldier")).text
    assert {"Hovering", "Natural Armor"} <= set((await table.sheet("Vex"))["gifts"])


async def test_point_buy_affords_exactly_a_standard_hero(table):
    await table.play("""
        @bo char new Kess human soldier
        @hal table set point buy on
        @ann char new Vex human soldier
    """)
    kess, vex = await table.sheet("Kess"), await table.sheet("Vex")
    assert (set(vex["traits"].values()), vex["marks"], len(vex["gifts"])) == ({4}, {}, 6)
    assert (kess["experience"], vex["experience"], price(kess) - price(vex)) == (0, 156, 156)


async def test_point_buy_reaches_seven_d12s_of_shooting(table):
    await table.say("@hal table set point buy on")
    assert "Note" not in (await table.say("@ann char new Vex human laborer")).text
    assert "Note" not in (await table.say("@ann learn shooting 35")).text
    assert (await table.say("@ann roll shooting", then=2)).sides() == [12] * 7
    assert (await table.sheet("Vex"))["experience"] == 16
    await table.refuse("@ann learn evasion 5")


@pytest.mark.parametrize("level", LEVELS)
async def test_each_power_level_is_worth_what_the_book_says(table, level):
    dice, marks, most, gifts, worth = LEVELS[level]
    await table.play(f"@bo char new Kess human soldier\n@hal table set power {level}")
    assert "Note" not in (await table.say("@ann char new Vex human soldier")).text
    assert (
        "Note" not in (await table.say("@cy char new random Zed", then=lambda n: n // 2 + 1)).text
    )
    vex = await table.sheet("Vex")
    assert sorted(vex["traits"].values(), reverse=True) == dice
    assert (sum(vex["marks"].values()), len(vex["gifts"]) - GIVEN) == (marks, gifts)
    assert price(vex) - price(await table.sheet("Kess")) == worth
    assert f"at most {most} Marks" in (await table.say(f"@ann char set craft {most + 1}")).text


@pytest.mark.parametrize("career", CAREERS)
def test_every_career_has_suggestions_enough_for_a_deity(career):
    origins = LEGACIES["human"], CAREERS[career], UPBRINGINGS["primitive"]
    assert breaches(player_character(*origins, Start("deity"))) == []


@pytest.mark.parametrize(
    ("setting", "steps"),
    [("power epic", ["gifts suggested", "marks suggested"]), ("point buy on", [])],
)
async def test_the_builder_follows_the_variant(table, setting, steps):
    await table.say(f"@hal table set {setting}")
    for step in ["legacy human", "upbringing primitive", "career soldier", *steps]:
        await table.say(f"@ann char build {step}")
    said = (await table.say("@ann char build finish Vex")).text
    assert setting.removesuffix(" on").split()[-1] in said
    assert "Note" not in said


async def test_a_flaw_earns_one_experience_however_often_it_hinders(table):
    await table.say("@ann char new Vex human soldier")
    await table.refuse("@ann flaw add Blind")
    await table.play("@hal table set flaws on\n@ann flaw add Blind\n@ann flaw add An old enemy")
    await table.refuse("@ann flaw hinders Vex blind")
    await table.play("@hal flaw hinders Vex blind\n" * 6 + "@hal debrief\n" * 2)
    assert (await table.sheet("Vex"))["experience"] == 1
    await table.play("@hal flaw hinders Vex 1\n@hal flaw hinders Vex 2\n@hal debrief")
    assert (await table.sheet("Vex"))["experience"] == 3
    assert "consent" in (await table.refuse("@ann flaw drop blind")).text
    await table.say("@hal as Vex flaw drop blind")
    await table.refuse("@hal flaw hinders Vex blind")


async def test_a_file_keeps_what_the_variants_made_of_a_character(table):
    await table.play("""
        @hal table set power high
        @hal table set point buy on
        @hal table set no plot gruesome
        @hal table set flaws on
        @ann char new Vex human soldier
        @ann flaw add Blind
        @hal flaw hinders Vex
    """)
    [sheet] = CAST.all(Draft(Records(*await table.store.load(door.PLACE.own_table))))
    again = read_character(written(sheet))
    assert (again.ledger, again.story) == (sheet.ledger, sheet.story)
    assert again.ledger.experience == 156 + 42


async def test_no_weird_stuff_bars_conductors_and_their_gear(table):
    await table.play("@bo char new Kess human conductor\n@bo item add xenharmonic pistol")
    await table.say("@hal table set no weird stuff on")
    await table.refuse("@ann char new Vex human conductor")
    await table.say("@ann char new Vex human soldier aristocratic")
    assert not [item for item in (await table.sheet("Vex"))["items"] if "Xenharmonic" in item]
    for line in (
        "item add xenharmonic pistol",
        "gift add conductor legacy",
        "gift add rondo jaunt",
    ):
        assert "variant" in (await table.refuse(f"@ann {line}")).text


@pytest.mark.parametrize(
    ("value", "left"),
    [
        ("off", {"Combat Save", "Personality", "Aristocratic Load-Out"}),
        ("on", {"Combat Save", "Personality"}),
        ("gruesome", set()),
    ],
)
async def test_no_plot_leaves_gifts_out(table, value, left):
    await table.say(f"@hal table set no plot {value}")
    assert "Note" not in (await table.say("@ann char new Vex human soldier aristocratic")).text
    gifts = set((await table.sheet("Vex"))["gifts"])
    assert gifts & {"Combat Save", "Personality", "Aristocratic Load-Out"} == left
    assert (await table.attempt("@ann gift add wealth")).ok is (value == "off")


@pytest.mark.parametrize("wage", [70, 210])
async def test_the_host_names_the_couriers_wage(table, wage):
    await table.play(
        f"@ann char new Vex human soldier\n@ann char set money 0\n@hal money Vex +{wage}"
    )
    assert f"♪{wage}" in (await table.say("@ann money")).text


async def test_the_host_substitutes_a_reward_that_is_already_owned(table):
    await table.play("@ann char new Vex human soldier\n@ann gift add resolve\n@ann goal add Win")
    assert "only once" in (await table.refuse("@hal goal done Vex resolve")).text
    await table.say("@hal goal done Vex diehard")
    assert "Diehard" in (await table.sheet("Vex"))["gifts"]


async def test_a_laborers_spares_are_real_parts(table):
    await table.say("@ann char new Vex human laborer")
    items = (await table.sheet("Vex"))["items"]
    assert {"Electrical Spare Parts", "Mechanical Spare Parts"} <= set(items)
