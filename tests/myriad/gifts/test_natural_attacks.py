"""The attacks that Legacies and monsters are born with."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import case, shows
from tests.myriad.gifts.sparring import acts, dealt, held, spar, spent

SKILLED = "fighting 1 athletics 1 deceit 1 shooting 1 psyche 1 presence 1"
B, S, W, L = "Body", "Speed", "Will", "Legacy"
F, V = "Fighting", "Vulnerable"
RAY = [B, S, L]

# Each has: the weapon, its reach, its dice, then what one success does to a target who is Hurt,
# in Armor: the damage (with 1 for being Hurt), the number of Soak dice, and the statuses.
ATTACKS = [
    case("adhilian-raptor", "adhilian raptor", "near", [B, S, W, L, F], 2, 2, []),
    case("elver-constrict", "constrict", "near", [B, L, "Athletics", F], 6, 2, ["Grappled"]),
    case("elver-electric", "elver electric", "close", [S, L, F], 3, 1, ["Confused", V]),
    case("ishato-sting", "ishato sting", "short", [B, S, L, F], 9, 4, []),
    case("morphir-sundew", "sundew", "short", [B, S, L, "Deceit"], 5, 4, ["Entangled", V]),
    case("morphir-thorns", "thorns", "medium", [B, L, "Deceit", "Shooting"], 5, 2, [V]),
    case("rhax-bite", "rhax bite", "close", [B, L, F], 6, 4, ["Down", "Asleep"]),
    case("rhax-webbing", "webbing", "short", [B, L, "Athletics", "Shooting"], 5, 4, ["Entangled"]),
    case("towser-bite-claw", "towser bite", "close", [B, L, F], 4, 2, ["Grappled"]),
    case("towser-bite-claw", "towser claw", "close", [B, S, L, F], 3, 1, [V]),
    case("troodon-leap", "troodon leap", "near", [B, W, L, F], 3, 2, ["Down"]),
    case("beak-talon-attacks", "beak", "close", [B, F], 6, 2, []),
    case("beak-talon-attacks", "talon", "close", [B, S, F], 3, 2, ["Grappled", V]),
    case("bite-claw-attacks", "bite", "close", [B, F], 5, 2, ["Grappled"]),
    case("bite-claw-attacks", "claw", "close", [B, S, F], 4, 2, [V]),
    case("cold-ray-attack", "cold ray", "medium", RAY, 7, 2, [V]),
    case("electric-ray-attack", "electric ray", "medium", RAY, 5, 1, ["Confused", V]),
    case("fire-ray-attack", "fire ray", "medium", RAY, 7, 2, ["Burning", V]),
    case("magnetic-ray-attack", "magnetic ray", "medium", RAY, 5, 1, ["Down", V]),
    case("sonic-ray-attack", "sonic ray", "medium", RAY, 8, 2, ["Confused", V]),
    case("time-ray-attack", "time ray", "medium", RAY, 7, 2, [V]),
    case("void-ray-attack", "void ray", "medium", RAY, 8, 2, [V]),
    case("corrosive-attack", "corrosive", "close", RAY, 8, 2, [V]),
    case("life-leech-attack", "life leech", "close", [S, W, "Psyche"], 5, 1, [V]),
    case("petrifying-attack", "petrifying", "medium", [B, W, "Psyche"], 5, 2, ["Entangled", V]),
    case("spine-attack", "spines", "close", [B, W, F], 6, 2, [V]),
    case("stinger-attack", "stinger", "near", [B, S, F], 4, 1, [V]),
    case("tail-swipe-attack", "tail swipe", "near", [B, S, F], 3, 2, ["Down", V]),
]
FURTHER = {"close": "near", "near": "short", "short": "medium", "medium": "long"}
WOUNDS = {"Reeling", "Hurt", "Panicked", "Injured", "Dying", "Dead", "Overkilled"}


@pytest.mark.parametrize(("gift", "weapon", "at", "dice", "points", "soak", "effects"), ATTACKS)
async def test_a_natural_attack(table, *, gift, weapon, at, dice, points, soak, effects):
    await spar(table, gift, figures=SKILLED)
    for lifeline in ("natural armor", "troodon scales"):
        await table.say(f"@hal as Grix char gift add {lifeline}")
    await table.play("@hal status Grix +hurt\n@hal status Vex +focused")
    await table.refuse(f"@ann attack Grix with {weapon} at {FURTHER[at]}")
    said = await acts(table, f"Vex attack Grix with {weapon} at {at}", 8, then=4)
    assert [source for source, _ in said.sources("attack")] == dice
    assert (dealt(said, "Grix"), len(said.sides("soak"))) == (points, soak)
    left = await table.statuses("Grix")
    assert left - WOUNDS == set(effects)


@pytest.mark.parametrize(
    ("gift", "exhausts", "sweeps"),
    [
        ("adhilian raptor", False, True),
        ("morphir thorns", True, True),
        ("rhax webbing", True, True),
        ("cold ray", True, True),
        ("ishato sting", True, False),
        ("stinger", False, False),
    ],
)
async def test_what_exhausts_and_what_sweeps(table, gift, exhausts, sweeps):
    await spar(table, gift, at="close")
    await bare(table, "Mog")
    await acts(table, f"Vex attack Grix with {gift}", 8)
    assert bool(await spent(table)) is exhausts
    assert (await table.attempt("@ann sweep Mog", 8, then=2)).ok is sweeps


@pytest.mark.parametrize(("at", "asked"), [("close", True), ("near", False)])
@pytest.mark.parametrize("gift", ["stinger attack", "tail swipe attack", "corrosive attack"])
async def test_a_monster_threatens_only_at_close_range(table, gift, at, asked):
    await spar(table, gift, at=at)
    assert bool((await acts(table, "Grix attack Vex")).choices) is asked


async def test_a_tail_pushes_a_metre_for_each_success(table):
    await spar(table, "tail swipe attack")
    assert "pushed 2 m" in (await acts(table, "Vex attack Grix with tail swipe", 8, 8)).text


async def test_spines_break_a_hold(table):
    await spar(table, "spine attack", prod="Damage flat 1, Grapple", at="close")
    await table.press("ann", await acts(table, "Grix attack Vex"), "Dodge", 8, then=2)
    said = await acts(table, "Vex attack Grix with spines", 8)
    assert said.roll("counter")["who"] == "Grix"
    assert "Grappled" not in await table.statuses("Vex")


async def test_a_huge_void_ray_adds_its_size_and_does_not_penetrate(table):
    await spar(table, "void ray attack", figures="size 4")
    said = await acts(table, "Vex attack Grix with void ray", 8)
    assert "4 weapon" in said.text
    assert "Penetrating" not in said.text


@pytest.mark.parametrize(("face", "fallen"), [(8, "Grix"), (1, "Vex")])
async def test_a_leap_ends_at_close_range_with_one_of_them_down(table, face, fallen):
    await spar(table, "troodon leap")
    await acts(table, "Vex attack Grix with troodon leap", face, 2, 2, 3)
    assert [name for name in ("Vex", "Grix") if "Down" in await table.statuses(name)] == [fallen]
    assert "Close" in (await table.say("@ann range")).text


@shows("morphir-spore")
async def test_spores_confuse_friend_and_foe_but_not_the_airtight(table):
    await spar(table, "morphir spore", figures=SKILLED)
    await bare(table, "Kess", "bob")
    await bare(table, "Mog", gear=["spacesuit"])
    await table.say("@hal range Vex Kess short")
    said = await acts(table, "Vex attack Grix with spore", 8)
    assert said.sides("attack") == [8, 4, 4]
    assert {roll["who"] for roll in said.rolls} == {"Vex", "Grix", "Kess"}
    assert (said.sides(who="Grix"), said.sides(who="Kess")) == ([8] * 3, [8] * 4)
    for name in ("Grix", "Kess"):
        assert await table.statuses(name) == {"Reeling", "Confused", "Vulnerable"}
    assert await table.statuses("Mog") == await table.statuses("Vex") == set()
    assert await spent(table) == ["Morphir Spore"]


@pytest.mark.parametrize(
    ("theirs", "soak", "left"),
    [
        ("-hurt", 5, {"Injured", "Fatigued"}),
        ("+hurt", 5, {"Hurt"}),
        ("+injured", 5, {"Fatigued"}),
        ("+hurt", 2, set()),
    ],
)
async def test_a_leech_heals_by_the_new_wounds_that_it_deals(table, theirs, soak, left):
    await spar(table, "life leech attack", at="close")
    await table.attempt(f"@hal status Grix {theirs}")
    await table.say("@hal status Vex +hurt +injured +fatigued")
    await acts(table, "Vex attack Grix with life leech", 8, 2, 2, soak)
    assert await table.statuses("Vex") == left


async def test_a_leech_gains_nothing_from_another_weapon(table):
    await spar(table, "life leech attack", at="close")
    await table.say("@hal status Vex +hurt")
    await acts(table, "Vex attack Grix with kick", 8)
    assert await table.statuses("Vex") == {"Hurt"}


@shows("improved-legacy-combat")
@pytest.mark.parametrize(("weapon", "dice"), [("corrosive", 5), ("spines", 2)])
async def test_improved_legacy_combat_needs_legacy_in_the_attack(table, weapon, dice):
    gifts = ("corrosive attack", "spine attack", *["improved legacy combat"] * 2)
    await spar(table, *gifts, at="close")
    assert (await acts(table, f"Vex attack Grix with {weapon}")).sides("attack") == [8] * dice


async def test_improved_legacy_combat_ignores_a_skill_that_comes_from_the_legacy(table):
    await table.play("""
        @hal host
        @hal fight start close
        @hal spawn typical human laborer named Grix
        @ann char new Kess troodon pilot
        @ann char gift add improved legacy combat
        @ann join
    """)
    said = await table.say("@ann attack Grix with punch", then=2)
    sources = [source for source, _ in said.sources("attack")]
    assert "Fighting (Legacy)" in sources
    assert "Improved Legacy Combat" not in sources


@shows("towser-magnetics")
@pytest.mark.parametrize(("weapon", "magnetic"), [("kick", True), ("towser bite", False)])
async def test_magnetics_boost_only_brawling(table, weapon, magnetic):
    await spar(table, "towser magnetics", "towser claw", at="close")
    said = await acts(table, f"Vex attack Grix with {weapon}", 8, then=4)
    assert ("Penetrating" in said.text) is magnetic
    assert ({"Down", "Vulnerable"} <= await table.statuses("Grix")) is magnetic


@pytest.mark.parametrize("gift", ["towser magnetics", "elver electric"])
async def test_radio_is_intercepted_with_focus(table, gift):
    await spar(table, gift, figures="academics 1")
    await table.refuse(f"@ann invoke {gift} intercept")
    assert (await acts(table, f"Vex invoke {gift} intercept")).sides() == [8, 8, 4]
    assert await spent(table) == []


async def test_a_web_is_spun_at_leisure(table):
    await table.say("@hal host")
    await bare(table, "Vex", "ann", gifts=["rhax webbing"])
    assert (await table.say("@ann invoke rhax webbing web", then=2)).sides() == [8, 8, 8, 8]


@shows("troodon-savagery")
async def test_savagery_is_claimed_after_a_brawling_hit_and_before_soak(table):
    await spar(table, "troodon savagery", at="close", gear=["Prod"], prod="Damage flat 1")
    assert not (await acts(table, "Vex attack Grix", 8, then=4)).choices
    hit = await acts(table, "Vex attack Grix with kick", 8)
    assert dealt(await table.press("ann", hit, "claim", then=2), "Grix") == 5


@shows("adhilian-tails")
async def test_three_tails_are_three_good_hands(table):
    await spar(table, "adhilian tails")
    await table.say("@hal define weapon Stick: Good hand, Strike Near, Body Fighting, Damage +0")
    await table.say("@hal as Vex char item add 3 Stick")
    for stick in ("Stick", "Stick 2", "Stick 3"):
        await acts(table, f"Vex equip {stick} off hand")
    assert len(await held(table)) == 3
    assert (await acts(table, "Vex attack Grix with Stick 3")).sides("dodge") == [8]
