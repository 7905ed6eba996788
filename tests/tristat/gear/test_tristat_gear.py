"""Weapons, armour and vehicles, with the figures of the book's tables."""

import pytest

from bot.tristat.catalogue.attacks import Ability, Disability
from bot.tristat.catalogue.gear import (
    FITTINGS,
    GEAR,
    OBJECTS,
    WEAPON_OPTIONS,
    WEAPONS,
    damage_to_destroy,
)
from bot.tristat.catalogue.skills import SKILLS


@pytest.fixture
async def kira(d6):
    await d6.say("@ann char new Kira body 6 mind 5 soul 7")
    return d6


async def attacks(table):
    return {each["name"]: each for each in (await table.sheet("Kira"))["attacks"]}


async def test_a_long_sword_deals_four_more_in_two_hands(kira):
    await kira.say("@ann char item add long sword")
    damage = {name: each["damage"] for name, each in (await attacks(kira)).items()}
    assert damage == {"Long Sword": 12, "Long Sword two-handed": 16}


async def test_a_double_barrelled_shotgun_has_two_shots_and_can_fire_both(kira):
    await kira.say("@ann char item add shotgun with double-barrelled")
    both = (await attacks(kira))["Shotgun both barrels"]
    assert (both["damage"], both["shots"], both["shots_used"]) == (26, 2, 2)


async def test_ammunition_counts_only_while_it_is_loaded(kira):
    await kira.say("@ann char item add shotgun with bird shot, slugs")
    assert (await attacks(kira))["Shotgun"]["damage"] == 18
    await kira.say("@ann equip shotgun bird shot")
    shotgun = (await attacks(kira))["Shotgun"]
    assert (shotgun["damage"], shotgun["to_hit"]) == (13, 1)
    await kira.say("@ann equip shotgun slugs")
    assert "abilities" not in (await attacks(kira))["Shotgun"]
    await kira.say("@ann char item set shotgun without slugs")
    assert (await attacks(kira))["Shotgun"]["abilities"] == {"spreading": 1}
    assert "Add it first" in (await kira.refuse("@ann equip shotgun slugs")).text


@pytest.mark.parametrize(
    ("thing", "long", "short"),
    [("Manhole Cover", 1, None), ("Wielded Car", None, None), ("Wielded Bus", None, 1)],
)
async def test_spare_superstrength_throws_things_further(kira, thing, long, short):
    await kira.refuse(f"@ann char item add {thing}")
    await kira.play(f"@ann char add superstrength 6\n@ann char item add {thing}")
    thrown = (await attacks(kira))[f"{thing} thrown"]
    assert thrown["abilities"].get("long-range") == long
    assert thrown["disabilities"].get("short-range") == short
    assert "melee" not in thrown["disabilities"]


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("concussion grenade", ["Damage 30", "radius 6 m"]),
        ("tear gas grenade", ["Damage 30", "radius 3 m"]),
        ("steel girder", ["Armour 30", "150 destroys"]),
        ("mid-sized office building", ["Armour 25", "125 brings it down"]),
        ("combat jet", ["4 major Gadgets", "2,500 kph", "Armour 16, Health 100"]),
        ("weapon law", ["Armour 5 (estimate), Health 35 (estimate)"]),
        ("trailer", ["-1 (estimate)"]),
        ("tomahawk missile", ["for the Host to set"]),
    ],
)
async def test_lookup_gives_the_books_figures(d6, name, facts):
    text = (await d6.say(f"lookup {name}")).text
    assert [fact for fact in facts if fact not in text] == []


async def test_everything_can_be_looked_up(d6):
    for entry in (*GEAR.values(), *FITTINGS.values(), *OBJECTS.values()):
        text = (await d6.say(f'lookup "{entry.name}"')).text
        assert entry.name.lower() in text.lower()


async def test_the_host_gives_a_figure_that_is_lost_or_estimated(kira):
    assert "is lost" in (await kira.refuse("@ann char item add tomahawk")).text
    await kira.refuse("@ann char item add tomahawk damage 120")
    await kira.say("@hal char item add Kira tomahawk damage 120")
    assert (await attacks(kira))["Tomahawk Missile"]["damage"] == 120
    await kira.say("@ann char item add law")
    assert "Armour 4, Health 35 (est" in (await kira.say("@hal item set Kira law armour 4")).text


async def test_one_armour_is_worn_at_a_time_and_hampers_body_checks(kira):
    await kira.play("@ann char item add light mail\n@ann char item add tactical armour")
    assert (await kira.say("@ann roll body", 1, 2)).roll("check")["target"] == 4
    await kira.say("@ann equip tactical armour")
    assert (await kira.say("@ann roll body", 1, 2)).roll("check")["target"] == 2
    assert "Armour 16" in (await kira.say("@ann sheet")).text
    await kira.say("@ann unequip tactical armour")
    assert (await kira.say("@ann roll body", 1, 2)).roll("check")["target"] == 6


async def test_a_level_of_gadgets_is_a_major_and_four_minor(kira):
    await kira.play("@ann char add gadgets 1\n@ann char item add van\n@ann char item add knife")
    assert "8 of 8" in (await kira.say("@ann item add revolver with night vision scope, ap")).text
    assert "needs 1 more" in (await kira.say('@ann item add "lock picks" minor')).text


async def test_customisations_add_up(kira):
    added = await kira.say("@ann item add sports car with armour x2, supercharger, big engine")
    assert "220 kph, Armour 14, Health 50, Initiative +2" in added.text


async def test_a_driver_has_the_vehicles_armour_and_its_handling(kira):
    await kira.play("@ann char item add big rig\n@ann char add driving 1")
    free = (await kira.say("@ann roll body driving", 1, 2)).roll("check")["target"]
    await kira.say("@ann equip big rig")
    assert (await kira.say("@ann roll body driving", 1, 2)).roll("check")["target"] == free - 2
    assert "Armour 10" in (await kira.say("@ann sheet")).text
    await kira.play("@ann char item add motorbike\n@ann equip motorbike")
    assert "Armour" not in (await kira.say("@ann sheet")).text


@pytest.mark.parametrize(
    ("worn", "weapon", "lost"),
    [
        ("leather jacket", "broadsword", 26),
        ("leather jacket", "heavy pistol", 28),
        ("gas mask", "pepper spray", 0),
        ("soft body armour", "heavy pistol with ap loaded ap", 14),
        ("soft body armour", "heavy pistol with hollow point loaded hollow point", 17),
    ],
)
async def test_what_is_worn_meets_what_is_wielded(kira, worn, weapon, lost):
    """Each weapon deals 12, so with ACV 4 a critical hit is 28."""
    await kira.play(f"@ann item add {worn}\n@hal char new Thug\n@hal item add {weapon}")
    await kira.say("@hal attack Kira", 1, 1)
    assert (await kira.sheet("Kira"))["health_left"] == 65 - lost


async def test_a_vehicle_can_be_set_up_as_a_target(d6):
    assert "Armour Rating 30, Health 200" in (await d6.say("@hal object heavy tank")).text


@pytest.mark.parametrize(("name", "snaps_at"), [("Long Sword", 60), ("Dawn", 160)])
async def test_an_item_of_power_is_harder_to_snap(kira, name, snaps_at):
    await kira.say('@ann char add item of power 4 "Dawn"')
    await kira.play("@ann item add long sword\n@ann item add long sword called Dawn")
    assert damage_to_destroy((await attacks(kira))[name]["toughness"]) == snaps_at


async def test_like_things_stack_and_others_need_a_name(kira):
    await kira.play("@ann item add 2 concussion grenade\n@ann item add concussion grenade")
    assert (await attacks(kira))["Concussion Grenade"]["shots"] == 3
    assert "has 1 left" in (await kira.say("@ann item remove 2 concussion")).text
    await kira.say("@ann item add revolver")
    await kira.refuse("@ann item add revolver with scope")
    await kira.say("@ann item add revolver with scope called Old Faithful")
    assert (await attacks(kira))["Old Faithful"]["scope"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("revolver with silencer", "cannot fit Silencer"),
        ("revolver with sidecar", "cannot be fitted"),
        ("revolver with scope scope", "only once"),
        ("revolver worn", "cannot be worn"),
        ("revolver speed 5", "has no speed"),
        ("revolver damage", "needs a number"),
        ("revolver mundane", "Host's leave"),
        ("silencer", "is fitted to a weapon"),
        ("brass key", "use quotes"),
        ("1000 knife", "from 1 to 999"),
    ],
)
async def test_what_cannot_be_added_is_refused_with_the_cause(kira, words, cause):
    assert cause in (await kira.refuse(f"@ann char item add {words}")).text


def test_the_data_names_only_what_exists():
    tags = {tag for gear in GEAR.values() for tag in gear.tags}
    assert {tag for part in FITTINGS.values() for tag in part.fits} <= tags
    changes = [change for option in WEAPON_OPTIONS.values() for change in option.changes]
    assert {each for c in changes for each in (*c.gains, *c.loses)} <= {*Ability, *Disability}
    assert {option.adds for option in WEAPON_OPTIONS.values()} <= {"", *WEAPONS}
    for gear in GEAR.values():
        if getattr(gear, "skill", ""):
            assert gear.specialisation in SKILLS[gear.skill].specialisations
