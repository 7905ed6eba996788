"""Attacks on several targets, and hits that move or hold."""

import pytest

from tests.myriad.bare import bare

MISS = (2, 2, 2, 8)


async def crowd(arena, *gear):
    """Grix, Mog and Zed are Near each other, and Vex is at Short."""
    await arena.duel(*gear)
    await bare(arena, "Mog")
    await bare(arena, "Zed")
    await arena.say("@hal range Vex Enemies short")


async def test_a_sweep_goes_on_while_it_hits_and_heats_only_once(arena):
    await crowd(arena, "plasma cannon")
    said = await arena.say("@ann attack Grix", 8, then=2)
    await arena.refuse("@ann sweep Grix")
    said = await arena.press("ann", said, "Sweep to Mog", 8, then=2)
    assert said.choices == ["sweep Zed", "turn"]
    assert (await arena.press("ann", said, "Sweep to Zed", 8, then=2)).choices == ["turn"]
    assert await arena.heat("Vex") == {"Plasma Cannon": "Hot"}


async def test_a_miss_ends_a_sweep(arena):
    await crowd(arena, "plasma cannon")
    await arena.say("@ann attack Grix", 8, then=2)
    await arena.say("@ann sweep Mog", 2, 2, 8, 2)
    await arena.refuse("@ann sweep Zed")


@pytest.mark.parametrize(
    "setup",
    ["range Vex Mog long", "range Grix Mog medium", "cover Mog total", "status Vex +reeling"],
)
async def test_a_sweep_needs_a_target_that_it_can_reach(arena, setup):
    await crowd(arena, "plasma cannon")
    await arena.say("@ann attack Grix", 8, then=2)
    await arena.say(f"@hal {setup}")
    await arena.refuse("@ann sweep Mog")


async def test_a_splash_reaches_the_others_who_fail_to_dodge(arena):
    await crowd(arena, await arena.prod("Damage flat 1, Splash Near flat 2"))
    said = await arena.say("@ann attack Grix", 6, 2, 2, 2, 2, 2, 2, 7, 2, then=2)
    assert await arena.statuses("Grix") == {"Reeling", "Hurt"}
    assert await arena.statuses("Mog") == {"Reeling", "Hurt", "Panicked"}
    assert await arena.statuses("Zed") == set()
    assert said.text.count("Mind d8") == 1


async def test_a_miss_does_not_splash(arena):
    await crowd(arena, await arena.prod("Damage flat 1, Splash Near flat 2"))
    assert len((await arena.say("@ann attack Grix", *MISS, 2)).rolls) == 2


async def test_a_blast_is_one_roll_against_everyone_near_its_centre(arena):
    await crowd(arena, "fragmentation grenade")
    await arena.say("@hal range Grix Zed short")
    await arena.say("@ann attack Grix", 6, 2, 7, 2, 2, 2, 2)
    hurt = [name for name in ("Vex", "Grix", "Mog", "Zed") if await arena.statuses(name)]
    assert hurt == ["Mog"]
    assert (await arena.sheet("Vex"))["items"] == []


async def test_a_blast_that_wins_as_a_counter_reaches_those_near_the_attacker(arena):
    await crowd(arena, await arena.prod("Blast Near, Damage flat 1", threat="Threat Short"))
    await arena.play("@ann auto counter\n@hal as Grix item add crossbow\n@hal next")
    await arena.say("@hal as Grix attack Vex", 2, 8, then=2)
    assert "Hurt" in await arena.statuses("Zed")


async def test_a_large_weapons_splash_is_larger_too(arena):
    await crowd(arena, await arena.prod("Damage flat 1, Splash Close flat 2"))
    await arena.say("@ann char set size 1")
    assert "Damage 3 to Mog" in (await arena.say("@ann attack Grix", 8, then=2)).text


async def test_lowest_falls_on_the_worst_defence_alone(arena):
    await crowd(arena, await arena.prod("Blast Near, Damage flat 1 #Lowest"))
    said = await arena.say("@ann attack Grix", 8, 2, 2, 5, 2, 3, 2, 4, 2, then=2)
    assert said.text.count("#Lowest") == 1
    assert "Damage 3 to Mog" in said.text


@pytest.mark.parametrize("centre", ["Grix", "Mog"])
async def test_a_bodyguard_in_a_blast_is_attacked_once(arena, centre):
    await crowd(arena, "fragmentation grenade")
    await arena.play("@hal leave Zed\n@hal as Mog gift add bodyguard")
    said = await arena.say(f"@ann attack {centre}", 8, then=2)
    assert [roll["who"] for roll in said.rolls if roll["kind"] == "soak"] == ["Mog"]


async def test_a_persistent_blast_attacks_whoever_enters_until_three_dodge_it(arena):
    await crowd(arena, "tear gas grenade")
    await arena.say("@ann attack Grix", 5, 2, then=8)
    await arena.say("@hal as Zed enter tear gas", 4, 8)
    assert "Vulnerable" in await arena.statuses("Zed")
    for _ in range(3):
        await arena.say("@hal as Mog enter tear gas", 6)
    await arena.refuse("@hal as Mog enter tear gas")


@pytest.mark.parametrize(
    ("effect", "note"),
    [
        ("Push 2", "pushed 2 m"),
        ("Push 1 per success", "pushed 3 m"),
        ("Drag 2", "dragged 2 m"),
        ("Drag (Stride)", "dragged 1 m"),
        ("Knockdown", "Down"),
        ("Confused", "Confused"),
    ],
)
async def test_a_hit_has_its_effect_even_when_soaked(arena, effect, note):
    await arena.duel(await arena.prod(f"Damage flat 1, {effect}"))
    assert note in (await arena.say("@ann attack Grix", 8, 8, 8, 2, 8)).text.splitlines()[0]


async def test_a_push_fells_the_reeling_and_hurts_the_cornered(arena):
    await arena.duel(await arena.prod("Damage flat 1, Push 2"))
    await arena.say("@hal status Grix +reeling")
    assert "Damage 3" in (await arena.say("@ann attack Grix cornered", 8, then=2)).text
    assert "Down" in await arena.statuses("Grix")


@pytest.fixture
async def held(arena):
    """Grix has wrestled Vex with both hands, and it is the players' turn."""
    await arena.duel()
    await arena.shoot("Grix attack Vex with wrestle at close", 8, 2, 2, 2, 8, 8)
    await arena.say("@hal status Vex -reeling")
    assert await arena.statuses("Vex") == {"Grappled"}
    return arena


async def test_a_hold_stops_movement_and_ties_up_the_holders_hands(held):
    await held.refuse("@ann dash")
    await held.new_turn("Grix")
    await held.refuse("@hal as Grix attack Vex with wrestle")
    await held.refuse("@hal as Grix attack Vex with punch")
    await held.say("@hal as Grix attack Vex with squeeze", then=2)


@pytest.mark.parametrize(("face", "free"), [(8, True), (2, False)])
async def test_breaking_free_is_an_attack_that_the_holder_counters(held, face, free):
    await held.say("@ann break free", face, 2, then=5)
    assert ("Grappled" not in await held.statuses("Vex")) == free


async def test_the_hold_itself_can_counter_an_escape(held):
    await held.say("@hal auto Grix ask")
    await held.say("@ann break free")
    said = await held.say("@hal counter with wrestle", 2, 2, then=5)
    assert said.roll("soak")["who"] == "Vex"


async def test_a_reeling_holder_cannot_stop_an_escape(held):
    await held.say("@hal status Grix +reeling")
    await held.say("@ann break free")
    assert await held.statuses("Vex") == set()


async def test_the_panicked_are_stuck_until_they_are_released(held):
    await held.say("@hal status Vex +panicked")
    await held.refuse("@ann break free")
    await held.say("@hal as Grix release")
    assert await held.statuses("Vex") == {"Panicked"}


@pytest.mark.parametrize(("face", "free"), [(4, True), (3, False)])
async def test_the_entangled_break_free_against_three(arena, face, free):
    await arena.vex()
    await arena.say("@hal damage Vex entangle")
    await arena.say("@ann break free", face, 2)
    assert ("Entangled" not in await arena.statuses("Vex")) == free
