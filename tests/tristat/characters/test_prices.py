"""The book's worked prices. Three Stats of 4 cost 24."""

import pytest

from bot.tristat.catalogue.attacks import Ability, Disability, Variant
from bot.tristat.catalogue.attributes import ATTRIBUTES
from bot.tristat.catalogue.defects import DEFECTS


def test_the_catalogue_has_as_many_entries_as_the_book():
    sizes = {key: len(entry.options) for key, entry in ATTRIBUTES.items()}
    assert (len(ATTRIBUTES), len(DEFECTS), len(Ability), len(Disability)) == (82, 48, 37, 19)
    assert set(ATTRIBUTES["special-attack"].options) == {*Ability, *Disability, *Variant}
    kinds = ("combat-technique", "natural-weapons", "force-field", "special-defence")
    assert [sizes[key] for key in (*kinds, "special-movement")] == [16, 6, 12, 7, 11]


def test_every_id_in_the_data_names_an_entry():
    for entry in (*ATTRIBUTES.values(), *DEFECTS.values()):
        assert entry.summary
        for option in entry.options.values():
            assert {*option.forbids, *option.needs, *option.not_with_all} <= set(entry.options)
    for defect in DEFECTS.values():
        assert {*defect.only, *defect.excludes, defect.needs_attribute} - {""} <= set(ATTRIBUTES)


@pytest.mark.parametrize(
    ("build", "cost"),
    [
        ("illusion 3 extra 3", 9),
        ("projection 5 extra 5", 21),
        ("teleport 4 area 3 range 2 targets 4", 29),
        ("organisational ties 12 global", 12),
        ("organisational ties 14 multi-galaxy", 14),
        ("power flux 6 minor duration 5", 65),
        (
            "armour 3, heightened awareness 9, hearing, smell, vision, jumping 5, superstrength 1",
            30,
        ),
        (
            "animal summon 4 area 4 duration 6, extra attacks 1, invisibility 4, "
            "reduction 1 on invisibility",
            30,
        ),
        ("flight 1, reduction 2 on flight", 2),
        ("dynamic powers 1, reduction 5 on dynamic powers", 5),
        ('special attack 2 "Jab", special attack 5 "Beam", special attack 5 "Ray"', 2 + 20 + 5),
        ("armour 2 thin area", 5),
        ("armour 1 shield unarmoured area", 1),
        ("alternate form cosmetic", 2),
        ("item of power 3 easy to lose personal use", 11),
        ("nullify 2 all drain", 31),
        ("agents 2 better 3", 16),
        ("wall-crawling, balance", 3),
        ("grow 1, mass increase 1", 16),
        ("unique attribute 2 cost 7", 14),
    ],
)
async def test_an_attribute_costs_what_the_book_says(kira, build, cost):
    assert (await kira(build))["points"]["character"] == 24 + cost


async def test_knockback_makes_size_and_mass_dearer(kira):
    sheet = await kira("grow 1, mass increase 1", host="table set knockback on")
    assert sheet["points"]["character"] == 24 + 18


@pytest.mark.parametrize(("die", "cost"), [(8, 19), (12, 16)])
async def test_variable_stat_costs(kira, die, cost):
    sheet = await kira("body 9 mind 1 soul 1", die, "table set stats variable")
    assert sheet["points"]["character"] == cost + 2


async def test_additions_to_a_mecha_cost_half(table, kira):
    await kira('mecha 1 "Titan"')
    await table.say("@ann char add force field 3 area 2 in Titan")
    assert (await table.sheet("Kira"))["points"]["character"] == 24 + 8 + 3 * 2 + 1
    await table.say("@ann char add marked 2 in Titan")
    assert (await table.sheet("Kira"))["points"]["character"] == 24 + 8 + 3 * 2


@pytest.mark.parametrize(
    ("build", "bonus"),
    [
        ("inept attack 6, diminutive 4", 10),
        ("wanted 3 one identity", 2),
        ("flight 2, activation time 2 restarts on flight", 4),
        ("jumping 1, restriction 3 on jumping", 1),
    ],
)
async def test_defects_add_to_the_budget(kira, build, bonus):
    assert (await kira(build))["budget"]["character"] == 200 + bonus


async def test_skills_are_paid_from_their_own_pool(kira):
    sheet = await kira(
        'highly skilled 2, law 2 "Tax" "Maritime" "Space"', host="table skills law 5"
    )
    assert (sheet["points"], sheet["budget"]["skill"]) == ({"character": 26, "skill": 12}, 60)


async def test_skill_groups_are_paid_in_character_points(table, kira):
    await kira(host="table set skills groups")
    await table.play("@hal table skills technical 4\n@ann char add technical 2")
    sheet = await table.sheet("Kira")
    assert (sheet["points"], sheet["notes"]) == ({"character": 32, "skill": 0}, [])


async def test_the_host_reprices_for_the_table_or_for_one_sheet(table, kira):
    await kira("flight 3 glider, tough 2")
    await table.refuse("@ann table attributes flight glider 1")
    await table.refuse("@ann char set tough cost 0")
    await table.play("@hal table attributes flight glider 1\n@hal char set Kira tough cost 0")
    assert (await table.sheet("Kira"))["points"]["character"] == 27
    await table.say("@hal table attributes flight glider book")
    assert (await table.sheet("Kira"))["points"]["character"] == 30


@pytest.mark.parametrize(
    ("build", "reach"),
    [
        ("teleport 4 area 3 range 2", "up to 10 km; Area 10 m; Range 100 m"),
        ("teleport 6 targets 4", "up to 1,000 km; Targets 50 people or 1 t"),
        (
            "teleport 1 area 6 range 6 targets 10",
            "10 km; Range 1,000 km; Targets 10,000,000 people",
        ),
        ("animal summon 6", "500 of them"),
        ("animal summon 4 specific group", "500 of them"),
        ("flight 6", "5,000 kph"),
        ("computer scanning 2", ": 1 m radius"),
        ("computer scanning 3", "10 m radius"),
        ("computer scanning 4", "100 m radius"),
        ("contamination 1", "6 months"),
        ("dynamic powers 4", "8 Levels"),
        ("dynamic powers 10", "20 Levels"),
        ("illusion 3 area 6", "10 m radius; Area 10 km"),
        ("illusion 2", ": 1 m radius"),
        ("projection 7 area 7", "100 m radius; Area 100 km"),
        ("projection 6", "50 m radius"),
        ("pocket dimension 1 any portal area 6", "Area 10 km"),
        ("sixth sense 5 precognition", "1 hour ahead"),
        ("sixth sense 5 postcognition", "1 month back"),
        ("telekinesis 4", "lifts 1,000 kg, throws 100 kg"),
        ("telekinesis 1", "lifts 1 kg, throws 0.1 kg"),
        ("power flux 6 duration 5", "every 12 hours"),
        ("power flux 3 limited duration 4", "among 4 Attributes; changes every 1 day"),
        ("organisational ties 12 global", "rank 10 of 10"),
        ("organisational ties 14 multi-galaxy", "rank 8 of 10"),
        ("mecha 10", "15,000 kph"),
        ("grow 9", "40 times"),
        ("awkward size 10", "1,000 times"),
        ("unknown superhuman power 5", "spends 8"),
        ("body 10", "sprints 60 m a round"),
    ],
)
async def test_a_level_is_read_off_its_chart(table, kira, build, reach):
    await kira(build)
    assert reach in (await table.say("@ann sheet attributes")).text


async def test_an_option_that_is_named_twice_is_not_counted_once(table, kira):
    await kira()
    line = '@ann char add special attack 2 "Bolt" limited shots limited shots'
    assert "`limited shots 2`" in (await table.refuse(line)).text
