"""Which dice an attack and a defence have, and who wins with them."""

import pytest

from tests.myriad.bare import bare


@pytest.mark.parametrize(
    ("setup", "attack", "dodge"),
    [
        ("range short", [], [8]),
        ("range medium", [], [12]),
        ("range long", [], [12, 12]),
        ("as Vex aim Grix", [8], []),
        ("status Grix +guarding", [], [8]),
        ("cover Grix soft", [], [4]),
        ("cover Grix fair", [], [8]),
        ("cover Grix hard", [], [12]),
        ("concealment Grix partial", [], [8]),
        ("concealment Grix total", [], [12]),
        ("concealment Vex total", [8], []),
        ("concealment everyone total", [8], [12]),
        ("status Grix +reeling", [8], []),
        ("status Grix +reeling +confused +blinded", [8], []),
        ("status Vex +confused", [], [8]),
        ("status Vex +blinded", [], [12]),
        ("status Grix +overburdened", [8], []),
    ],
)
async def test_circumstances_add_their_dice(arena, setup, attack, dodge):
    await arena.duel(await arena.prod("Damage +0"))
    await arena.say(f"@hal {setup}")
    said = await arena.say("@ann attack Grix", then=2)
    assert said.sides("attack") == sorted([8, 8, 8, *attack], reverse=True)
    assert said.sides("dodge") == sorted([8, *dodge], reverse=True)


@pytest.mark.parametrize(("band", "dice"), [("short", []), ("medium", [8]), ("long", [12])])
async def test_a_large_target_is_a_band_easier_to_hit(arena, band, dice):
    await arena.vex(await arena.prod("Damage +0"))
    await arena.grix(figures="size 1 speed d4")
    said = await arena.say(f"@ann attack Grix at {band}", then=2)
    assert said.sides("dodge") == [*dice, 4]


@pytest.mark.parametrize(("status", "sides"), [("down", [12, 8]), ("burdened", [8, 8])])
async def test_lying_down_and_burdens_limit_a_dodge(arena, status, sides):
    await arena.vex("raygun pistol")
    await arena.grix(figures="speed d12 evasion 5")
    await arena.say(f"@hal status Grix +{status}")
    assert (await arena.say("@ann attack Grix", then=2)).sides("dodge") == sides


async def test_the_helpless_make_no_defence(arena):
    await arena.duel("raygun pistol")
    await arena.say("@hal status Grix +guarding +unconscious")
    said = await arena.say("@ann attack Grix", then=2)
    assert [roll["kind"] for roll in said.rolls] == ["attack", "soak"]
    assert said.sides("attack") == [8, 8, 8]


async def test_typed_dice_go_to_the_attacker_and_penalties_to_the_defender(arena):
    await arena.duel("raygun pistol")
    said = await arena.say("@ann attack Grix +d12 -d4 limit d6", then=2)
    assert (said.sides("attack"), said.sides("dodge")) == ([6, 6, 6], [8, 4])


@pytest.mark.parametrize(("limit", "sides"), [(6, [6, 6]), (4, [4, 4])])
async def test_a_limit_caps_a_defence_too(arena, limit, sides):
    await arena.vex("raygun pistol")
    await arena.grix("raygun pistol")
    await arena.play("@hal next\n@hal as Grix attack Vex")
    assert (await arena.say(f"@ann counter limit d{limit}", then=2)).sides("counter") == sides


async def test_veteran_makes_aim_and_guard_d12s(arena):
    await arena.vex("raygun pistol", gifts=["veteran"])
    await arena.grix(gifts=["veteran"])
    await arena.play("@hal status Grix +guarding\n@ann aim Grix")
    said = await arena.say("@ann attack Grix", then=2)
    assert (said.sides("attack"), said.sides("dodge")) == ([12, 8, 8], [12, 8])


@pytest.mark.parametrize(
    ("ally", "flanks"), [("-reeling", True), ("+reeling", False), ("+down", False)]
)
async def test_a_threatening_ally_brings_tactics_and_so_counter_tactics(arena, ally, flanks):
    await arena.vex("raygun pistol", figures="legacy d4")
    await bare(arena, "Kess", "bob", gear=["raygun pistol"])
    await arena.grix(gifts=["counter-tactics"])
    await arena.say(f"@hal status Kess {ally}")
    said = await arena.say("@ann attack Grix", then=2)
    assert (4 in said.sides("attack"), 12 in said.sides("dodge")) == (flanks, flanks)


async def test_strength_helps_an_attack_and_never_a_counter(arena):
    await arena.vex("axe", gifts=["strength", "strength"])
    await arena.grix("axe", gifts=["strength", "strength"])
    await arena.say("@hal auto Grix counter")
    said = await arena.say("@ann attack Grix at close", then=2)
    assert (said.sides("attack"), said.sides("counter")) == ([8, 8, 8], [8])


@pytest.mark.parametrize(("burdens", "status"), [(3, None), (4, "Burdened"), (5, "Overburdened")])
async def test_each_strength_cancels_a_burden(arena, burdens, status):
    await arena.say("@hal define weapon Anvil: No hands, Strike Close, Body, Damage +0, Burden")
    await arena.vex(*["Anvil"] * burdens, gifts=["strength"] * 3)
    assert await arena.statuses("Vex") == ({status} if status else set())


async def test_danger_sense_adds_a_d12_to_initiative(arena):
    await arena.vex(gifts=["danger sense"])
    assert (await arena.say("@hal initiative ready", then=4)).sides("initiative") == [12, 8, 8]


async def test_a_giant_strikes_and_counters_at_near_with_a_close_weapon(arena):
    await arena.vex("axe", gifts=["giant"])
    await arena.grix("axe", gifts=["giant"])
    await arena.say("@hal auto Grix counter")
    assert (await arena.say("@ann attack Grix", then=2)).roll("counter")


async def test_range_and_cover_do_not_help_a_counter_but_guard_does(arena):
    await arena.vex("raygun pistol")
    await arena.grix("raygun pistol")
    await arena.play("@hal auto Grix counter\n@hal cover Grix hard\n@hal status Grix +guarding")
    said = await arena.say("@ann attack Grix at short", then=2)
    assert [source for source, _ in said.sources("counter")] == ["Speed", "Mind", "Guard"]


@pytest.mark.parametrize(("cover", "hit"), [("none", True), ("soft", False)])
async def test_only_cover_saves_a_tied_dodge(arena, cover, hit):
    await arena.duel("raygun pistol")
    await arena.say(f"@hal cover Grix {cover}")
    await arena.say("@ann attack Grix", 5, 2, 5, then=2)
    assert bool(await arena.statuses("Grix")) == hit


async def test_a_tied_counter_hits_both_with_each_die_that_ties(arena):
    await arena.vex(await arena.prod("Damage +0", threat="Threat Near"))
    await arena.grix("Prod")
    said = await arena.say("@ann attack Grix", 4, 4, 2, 4, 4, 4, then=2)
    assert [said.roll(kind)["successes"] for kind in ("attack", "counter")] == [2, 3]
    assert "Injured" in await arena.statuses("Vex") - await arena.statuses("Grix")


@pytest.mark.parametrize(("counter", "victims"), [(5, ["Vex"]), (1, ["Vex", "Grix"])])
async def test_a_botch_costs_a_point_to_whoever_is_hit(arena, counter, victims):
    await arena.vex(await arena.prod("Damage flat 1", threat="Threat Near"))
    await arena.grix("Prod")
    said = await arena.say("@ann attack Grix", 1, 1, 1, counter, 1, 1, then=2)
    assert [name for name in ("Vex", "Grix") if f"Damage 2 to {name}" in said.text] == victims


async def test_total_cover_stops_an_attack_unless_the_host_allows_it(arena):
    await arena.duel("raygun pistol")
    await arena.say("@hal cover Grix total")
    refusal = await arena.refuse("@hal as Vex attack Grix")
    assert (await arena.press("hal", refusal, "Allow it", then=2)).roll("attack")


async def test_an_attack_out_of_reach_offers_to_dash_first(arena):
    await arena.duel("axe")
    refusal = await arena.refuse("@ann attack Grix")
    assert (await arena.press("ann", refusal, "Dash and attack", then=2)).roll("attack")


async def test_a_range_in_the_command_holds_for_one_attack(arena):
    await arena.duel("raygun pistol")
    assert (await arena.say("@ann attack Grix at medium", 2, 2, 8, 2)).sides("dodge") == [12, 8]
    assert (await arena.shoot("Vex attack Grix", 2, 2, 8)).sides("dodge") == [8]


async def test_a_hostage_is_hit_when_their_cover_causes_the_miss(arena):
    await arena.duel("raygun pistol")
    await bare(arena, "Kess", "bob")
    await arena.shoot("Grix attack Kess with grab at close", 8, 2, 2, 8, 8)
    await arena.say("@hal cover Grix behind Kess")
    said = await arena.say("@ann attack Grix", 5, 2, 2, 7, 2)
    assert said.sides("dodge") == [8, 8]
    assert said.roll("soak")["who"] == "Kess"


async def test_a_bystander_must_dodge_the_attack_that_they_were_cover_from(arena):
    await arena.duel("raygun pistol")
    await bare(arena, "Mog")
    await arena.say("@hal cover Grix behind Mog")
    said = await arena.say("@ann attack Grix", 5, 2, 5, 2, 3, 2)
    assert said.roll("soak")["who"] == "Mog"


@pytest.mark.parametrize(("screen", "size"), [("Vex", 0), ("Mog", 4)])
async def test_the_attacker_and_the_small_are_no_cover(arena, screen, size):
    await arena.vex("raygun pistol")
    await arena.grix(figures=f"size {size}")
    await bare(arena, "Mog")
    await arena.attempt(f"@hal cover Grix behind {screen}")
    assert (await arena.say("@ann attack Grix", then=2)).sides("dodge") == [8]


async def test_the_message_gives_the_result_and_then_the_working(arena):
    await arena.duel("raygun pistol")
    said = await arena.say("@ann attack Grix", 7, 2, 4, 5)
    assert said.text.splitlines() == [
        "Grix is hit: Reeling, Hurt, Panicked",
        "Vex attacks Grix with Raygun Pistol at Near",
        "Vex attacks, 1 success: Speed d8: 7 · Mind d8: 2",
        "Grix dodges: Speed d8: 4",
        "Damage 3 to Grix: 2 (Slaying, 1 success) + 1 weapon",
        "Soak −1, leaving 2: Body d8: 5",
        "Vex's Raygun Pistol: Hot",
    ]
