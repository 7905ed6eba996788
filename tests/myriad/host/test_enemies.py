"""Spawning: classes, upgrades, extra gifts, templates, Size and Loot."""

import pytest
from msgspec.structs import replace

from bot.terminal import door
from tests.myriad.bare import bare


@pytest.fixture(autouse=True)
async def host(table):
    await table.say("@hal host")


async def spawned(table, words, name="Beast"):
    await table.say(f"@hal spawn {words} named {name}")
    return await table.sheet(name)


async def duel(table, words, at="close"):
    """Vex has a gun and a d8 to dodge with, and chooses nothing."""
    await table.say(f"@hal fight start {at}")
    await bare(table, "Vex", "ann", gear=["semi-auto rifle"])
    await table.play(f"@ann auto dodge\n@hal spawn {words} named Beast\n@hal as Beast auto dodge")


async def test_a_squad_takes_one_line_and_answers_to_its_name(table):
    await table.say("@hal spawn 4 elite troodon outlaws veteran with toughness named Reavers")
    sheet = await table.sheet("Reavers 4")
    assert {"Improved Armor", "Resolve", "Veteran", "Toughness"} < set(sheet["gifts"])
    assert set(sheet["traits"].values()) == {8}
    await table.say("@hal status Reavers +hurt")
    assert await table.statuses("Reavers 2") == {"Hurt"}


@pytest.mark.parametrize(
    ("upgrades", "gifts"),
    [
        ("veteran", "Resolve, Veteran"),
        ("horde", "Pack Tactics, Unshakeable"),
        ("leader", "True Leader, Troop Leader"),
        ("corps", "Insider, Esprit de Corps"),
        ("local", "Local Knowledge"),
        ("non-combatant", "Comic Relief, Coward, Pacifist"),
        ("minder", "Bodyguard, Counter-Tactics, Prudence"),
        (
            "solo veteran",
            "Resolve, Veteran, Culling Attack, Bravery, Relentlessness, Diehard, Mob Crusher, "
            "No Time to Bleed, Vengeance",
        ),
    ],
)
async def test_an_upgrade_adds_its_gifts_once(table, upgrades, gifts):
    plain = (await spawned(table, "wyvern", "Plain"))["gifts"]
    assert (await spawned(table, f"{upgrades} wyvern"))["gifts"] == [*plain, *gifts.split(", ")]


async def test_extra_gifts_take_their_choices(table):
    words = "wyvern with insider Concord, luck and increased trait body and fury size 2"
    sheet = await spawned(table, words)
    assert sheet["gifts"][-4:] == ["Insider", "Luck", "Increased Trait", "Fury"]
    assert (sheet["traits"]["Body"], sheet["battle_array"]["Stride"]) == (8, 20)
    assert "Insider (Concord)," in (await table.say("@hal sheet Beast")).text


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("hwak", "Did you mean Hawk?"),
        ("human", "needs a career"),
        ("human mercenary vetran", "Did you mean Veteran?"),
        ("human mercenary with fury", "Only a creature"),
        ("hawk with", "needs a gift"),
        ("elite typical hawk", "second class"),
        ("hawk troodon", "don't understand troodon"),
        ("dragon", "Flame Dragon, Rock Dragon or Space Dragon"),
        ("hawk size 9", "from 0 to 8"),
    ],
)
async def test_a_line_that_is_not_understood_spawns_nobody(table, words, reason):
    assert reason in (await table.refuse(f"@hal spawn {words}")).text


@pytest.mark.parametrize(("rank", "die"), [("elite", 8), ("enforcer", 10), ("supernaut", 12)])
async def test_a_class_enlarges_worn_armor_and_never_natural_armor(table, rank, die):
    assert (await spawned(table, f"{rank} troodon outlaw", "Grix"))["battle_array"]["Soak"] == [
        die
    ] * 2
    assert (await spawned(table, f"{rank} harpy"))["battle_array"]["Soak"] == [die] * 2


async def test_a_typical_officer_has_two_dice_and_an_outfit_for_police_work(table):
    await table.say("@hal spawn human laborer named Cop")
    await table.play("@hal as Cop item add security\n@hal as Cop item set security worn")
    assert (await table.say("@hal as Cop roll mind career policing", then=2)).sides() == [8, 6, 6]
    rote = await table.say("@hal as Cop roll mind career policing rote")
    assert "1 success" in rote.text


async def test_a_horde_member_gains_a_d12_for_each_ally_who_guards(table):
    await duel(table, "hawk")
    await table.play("@hal spawn 3 d-wolves\n@hal status D-wolf 1-2 +guarding")
    attack = await table.say("@hal as D-wolf 3 allow attack Vex with bite", then=2)
    assert attack.sides("attack").count(12) == 2


async def test_a_non_combatant_dodges_with_a_d12_and_another_in_panic(table):
    calm = await spawned(table, "human laborer non-combatant")
    await table.say("@hal status Beast +panicked")
    panicked = await table.sheet("Beast")
    assert [each["battle_array"]["Dodge"].count(12) for each in (calm, panicked)] == [1, 2]


async def test_a_stat_block_at_another_class_follows_its_template(table):
    printed = await spawned(table, "elite poltergeist", "Printed")
    rebuilt = await spawned(table, "enforcer poltergeist", "Rebuilt")
    asked = await spawned(table, "elite poltergeist template")
    dodges = [each["battle_array"]["Dodge"] for each in (printed, rebuilt, asked)]
    assert dodges == [[6, 6], [10, 10], [8, 8]]
    assert "As printed" in (await table.say("@hal sheet Printed")).text


@pytest.mark.parametrize("words", ["carnosaur", "enforcer carnosaur template", "yeti soldier"])
async def test_a_creature_survives_export_and_import(table, words):
    before = await spawned(table, words)
    text = (await table.say("@hal sheet Beast")).text
    file = (await table.say("@hal char export Beast")).answer.said[0].reply.files[0]
    await table.say("@hal undo")
    await table.tables.say(replace(door.request("@hal char import"), upload=file.text.encode()))
    assert await table.sheet("Beast") == before
    assert (await table.say("@hal sheet Beast")).text == text


async def test_a_missing_trait_adds_no_die(table):
    await spawned(table, "hawk")
    assert (await table.say("@hal as Beast roll mind observation", 4)).sides() == [6]


async def test_size_is_invulnerability(table):
    await spawned(table, "wyvern size 4")
    await table.say("@hal damage Beast flat 4", then=2)
    assert await table.statuses("Beast") == set()
    await table.say("@hal damage Beast flat 5", then=2)
    assert await table.statuses("Beast") == {"Hurt"}


async def test_size_adds_to_the_damage_of_a_weapon_and_multiplies_what_is_carried(table):
    await spawned(table, "human laborer size 2")
    await table.say("@hal as Beast item add machine gun")  # Damage +4.
    assert "Damage +6" in (await table.say("@hal sheet Beast")).text.partition("Machine Gun:")[2]
    await table.say("@hal as Beast char set size 5")
    assert f"of {12 * 300_000} kg" in (await table.say("@hal sheet Beast gear")).text


async def test_two_points_of_size_are_a_tenfold_scale(table):
    assert "20 m at Size 2" in (await table.say("lookup size")).text
    await spawned(table, "human laborer size 2")
    assert "Stride 10 m" in (await table.say("@hal sheet Beast")).text.replace("*", "")


@pytest.mark.parametrize(("at", "dice"), [("short", []), ("medium", [8]), ("long", [12])])
async def test_size_takes_a_band_off_range_dice(table, at, dice):
    await duel(table, "depth dweller", at)
    attack = await table.say("@hal as Vex allow attack Beast", then=2)
    assert [sides for source, sides in attack.sources("dodge") if source == "range"] == dice


@pytest.mark.parametrize(("size", "covered"), [(0, True), (4, False)])
async def test_nobody_has_cover_behind_somebody_smaller(table, size, covered):
    await duel(table, f"wyvern size {size}", "short")
    await table.play("@hal spawn wyvern named Screen\n@hal cover Beast behind Screen")
    attack = await table.say("@hal as Vex allow attack Beast", then=2)
    assert (4 in attack.sides("dodge", "Beast")) is covered


async def test_size_lengthens_a_run_and_a_scramble(table):
    await duel(table, "carnosaur", "very long")
    await table.say("@hal initiative ready", then=4)
    await table.say("@hal next", then=4)
    assert "up to 40" in (await table.say("@hal as Beast scramble", then=4)).text
    assert "at Close" in (await table.say("@hal as Beast run to Vex")).text


@pytest.mark.parametrize(("status", "vulnerable"), [("-enraged", False), ("+enraged", True)])
async def test_fury_makes_the_attacks_of_the_enraged_add_vulnerable(table, status, vulnerable):
    await duel(table, "saprophage")
    await table.attempt(f"@hal status Beast {status}")
    await table.say("@hal as Beast allow attack Vex with brutalize", 6, then=2)
    assert ("Vulnerable" in await table.statuses("Vex")) is vulnerable


async def test_raging_strength_makes_strength_a_d12(table):
    await duel(table, "cave bear")
    await table.say("@hal status Beast +enraged")
    attack = await table.say("@hal as Beast allow attack Vex with bite raging strength", then=2)
    assert attack.sides("attack") == [12, 8, 8]
    assert (await table.sheet("Beast"))["exhausted"] == ["Raging Strength"]


async def test_a_creature_leaves_its_loot_once_and_no_money(table):
    await bare(table, "Vex", "ann")
    await table.play("@hal spawn 2 tesla bats\n@hal status Tesla Bats +dead")
    found = await table.say("@ann loot", 3, 4)
    assert "♪0" in found.text
    assert "Electrical Spare Parts ×7, Tesla Bat Hide ×2" in found.text
    assert "×7" in (await table.say("@ann loot")).text
    await table.say("@ann loot take tesla bat hide")
    assert (await table.sheet("Vex"))["items"] == ["Tesla Bat Hide"]


async def test_a_robot_gives_up_its_weapon_only_if_that_is_loot(table):
    await bare(table, "Vex", "ann")
    await table.play("@hal spawn trohilic\n@hal spawn pneumatic\n@hal status Trohilic 1 +dead")
    await table.say("@hal status Pneumatic 1 +dead")
    found = (await table.say("@ann loot")).text
    assert ("Chainsaw" in found, "Air Rifle" in found) == (True, False)


async def test_creatures_templates_and_upgrades_can_be_found(table):
    assert "Beak: d6 to Close" in (await table.say("@hal lookup hawk")).text
    assert "Stat blocks: Hawk" in (await table.say("@hal lookup avian")).text
    assert "Pack Tactics, Unshakeable" in (await table.say("@hal lookup horde")).text
    assert "Space Dragon (+4)" in (await table.say("@hal creatures")).text
    await table.refuse("@ann creatures")
    for typed, offer in [("2 ghost", "Ghost Cat"), ("hawk hor", "Horde"), ("hawk with fu", "Fury")]:
        offers = await table.tables.complete(door.request(f"@hal spawn {typed}"))
        assert any(each.endswith(offer) for each in offers), offers


async def test_a_size_after_a_name_is_no_part_of_it(table):
    await table.say("@hal spawn human outlaw named King Size size 2")
    await table.say("@hal spawn human outlaw size 2 named Queen")
    king, queen = await table.sheet("King Size"), await table.sheet("Queen")
    assert king | {"name": "Queen"} == queen


async def test_a_side_may_have_its_article(table):
    await table.say("@hal fight start")
    joined = await table.say("@hal spawn human outlaw for the players")
    assert joined.text == "Outlaw 1 joins the Players."
