"""Gifts that add dice to an attack or a defence, or take them from the other side."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.bouts import (
    arrange,
    bout,
    defend,
    dice_from,
    exhausted,
    labels,
    strike,
    struck,
    suggested,
    tactics_in,
    with_a_turn,
)
from tests.myriad.gifts.shows import case, shows


@pytest.mark.parametrize(
    ("gift", "dice", "weapon", "other"),
    [
        case("wrestling", [8, 8], "tackle", "punch"),
        case("sneaky-attack", [8, 8], "knife", "kick"),
        case("strength", [8], "kick", "raygun pistol"),
        case("antiquarian-combat", [8, 8], "primitive sling", "kick"),
        case("leveler-combat", [8, 8], "power cutter", "kick"),
        case("panopticon-combat", [8, 8], "juicer", "kick"),
        case("panopticon-combat", [8, 8], "shock baton", "kick"),
    ],
)
async def test_a_gift_adds_dice_to_its_own_kind_of_weapon(table, gift, dice, weapon, other):
    gear = [each for each in (weapon, other) if each not in ("tackle", "punch", "kick")]
    await bout(table, gift, gear=gear, setup="as Grix char set body d12")
    assert dice_from(gift, await strike(table, f"with {other} limit d4", 1)) == []
    await arrange(table, "status Grix -hurt -injured -panicked -dying -dead")
    assert dice_from(gift, await strike(table, f"with {weapon}")) == dice


@pytest.mark.parametrize(
    ("gift", "weapon", "dice"),
    [
        ("strength", "machete", []),
        ("sneaky-attack", "knife", []),
        ("antiquarian-combat", "primitive club", [8, 8]),
        ("leveler-combat", "power cutter", [8, 8]),
        ("panopticon-combat", "shock baton", [8, 8]),
    ],
)
async def test_only_some_help_a_counter(table, gift, weapon, dice):
    await bout(table, gift, gear=[weapon])
    assert dice_from(gift, await defend(table, "counter"), "counter") == dice


@pytest.mark.parametrize(
    ("gift", "whose", "status", "dice"),
    [
        case("guard-breaker", "Grix", "guarding", [12]),
        case("scary-attacker", "Grix", "panicked", [12]),
        case("scary-attacker", "Grix", "terrified", [12]),
        case("bloodlust", "Vex", "enraged", [8, 8]),
        case("bloodlust", "Vex", "berserk", [8, 8]),
    ],
)
async def test_a_status_gives_an_attack_dice(table, gift, whose, status, dice):
    await bout(table, gift, setup="initiative ambush everyone")
    assert dice_from(gift, await strike(table, "with kick", 2, 2, 8)) == []
    await arrange(table, f"status {whose} +{status}")
    attacked = await table.say("@hal allow as Vex attack Grix with kick", then=2)
    assert dice_from(gift, attacked) == dice


@pytest.mark.parametrize(
    ("gift", "setup", "kind", "dice"),
    [
        case("vengeance", "status Vex +hurt +injured +sick", "counter", [12]),
        case("vengeance", "status Vex +sick", "counter", [12]),
        case("vengeance", "status Vex +hurt", "dodge", []),
        case("vengeance", "", "counter", []),
        case("focused-fighter", "status Vex +focused", "dodge", [12]),
        case("focused-fighter", "status Vex +focused", "counter", [12]),
        case("focused-fighter", "", "dodge", []),
        case("bloodlust", "status Vex +enraged", "counter", []),
    ],
)
async def test_a_status_gives_a_defence_dice(table, gift, setup, kind, dice):
    await bout(table, gift, gear=["machete"], setup=setup)
    assert dice_from(gift, await defend(table, kind), kind) == dice


@pytest.mark.parametrize(
    ("gift", "vow", "faction", "kind", "spent", "dice"),
    [
        case("philemonite-combat", "pacifist", "Philemonites", "counter", True, [8, 8]),
        case("philemonite-combat", "pacifist", "Philemonites", "dodge", True, []),
        case("solar-combat", "honor", "Solar Creed", "counter", True, [8, 8]),
        case("solar-combat", "honor", "Solar Creed", "dodge", True, [8, 8]),
        case("solar-combat", "honor", "Solar Creed", "dodge", False, []),
        case("tzigane-combat", "coward", "Tzigane", "counter", True, [8, 8]),
        case("tzigane-combat", "coward", "Tzigane", "dodge", True, [8, 8]),
        case("tzigane-combat", "coward", "Tzigane", "counter", False, []),
    ],
)
async def test_a_secret_defence_gives_an_insider_a_d12(
    table, gift, vow, faction, kind, spent, dice
):
    setup = f"exhaust Vex {vow}" * spent
    await bout(table, gift, vow, gear=["machete"], foe=[f"insider {faction}"], setup=setup)
    defended = await defend(table, kind)
    assert dice_from(gift, defended, kind) == dice
    assert dice_from("Insider", defended) == [12] * bool(dice)


@pytest.mark.parametrize(
    ("gift", "faction", "also", "gear", "words", "setup"),
    [
        case("antiquarian-combat", "Antiquarians", [], ["primitive club"], "", ""),
        case("apparat-combat", "Apparat", ["cybernetic body"], [], "with kick", ""),
        case("concord-combat", "Concord", ["hotshot"], ["raygun pistol"], "hotshot", ""),
        case("concord-combat", "Concord", ["system shock"], ["raygun pistol"], "system shock", ""),
        case("leveler-combat", "Levelers", [], ["power cutter"], "", ""),
        case("panopticon-combat", "Panopticon", [], ["juicer"], "", ""),
        case(
            "doppler-combat",
            "Dopplers",
            [],
            ["air rifle", "tranquilizer"],
            "",
            "allow as Vex reload air rifle with tranquilizer",
        ),
    ],
)
async def test_a_secret_attack_gives_an_insider_a_d12(
    table, gift, faction, also, gear, words, setup
):
    await bout(table, gift, *also, gear=gear, foe=[f"insider {faction}"], setup=setup)
    attacked = await strike(table, words)
    assert dice_from(gift, attacked) == [8, 8]
    assert dice_from("Insider", attacked, "dodge") == [12]


@pytest.mark.parametrize(
    ("gift", "also", "gear", "setup"),
    [
        ("apparat-combat", ["cybernetic body"], [], "exhaust Vex cybernetic body"),
        ("apparat-combat", ["cybernetic body"], ["machete"], ""),
        ("concord-combat", ["hotshot"], ["raygun pistol"], ""),
        ("doppler-combat", [], ["air rifle", "tranquilizer"], ""),
        ("lauferwelt-combat", ["rocket ranging"], ["cone rifle"], ""),
    ],
)
async def test_a_secret_that_is_not_used_gives_nobody_anything(table, gift, also, gear, setup):
    await bout(table, gift, *also, gear=gear, foe=["tzigane trump"], setup=setup)
    attacked = await strike(table)
    assert dice_from(gift, attacked) == dice_from("Insider", attacked, "dodge") == []


async def aim_and_fire(table, words):
    await arrange(table, "initiative ambush everyone")
    await table.say("@ann aim Grix")
    return await table.say(f"@ann attack Grix {words}", then=2)


@pytest.mark.parametrize(
    ("gift", "weapon"), [case("unipolar-ranging", "coil gun"), case("rocket-ranging", "cone rifle")]
)
async def test_ranging_turns_the_range_dice_round_after_an_aim(table, gift, weapon):
    await bout(table, gift, gear=[weapon], at="long")
    assert "does nothing here" in (await table.refuse(f"@ann attack Grix {gift}")).text
    fired = await aim_and_fire(table, gift)
    assert (dice_from("range", fired), dice_from("Aim", fired)) == ([12, 12], [8])
    assert dice_from("range", fired, "dodge") == []
    assert await exhausted(table)


@shows("lauferwelt-combat")
async def test_lauferwelt_combat_adds_to_rocket_ranging_even_against_a_counter(table):
    await bout(
        table,
        "rocket ranging",
        "lauferwelt combat",
        gear=["cone rifle"],
        foe=["insider Lauferwelt"],
        foe_gear=["raygun pistol"],
        at="short",
        setup="auto Grix counter",
    )
    fired = await aim_and_fire(table, "rocket ranging")
    assert (dice_from("Lauferwelt Combat", fired), dice_from("range", fired)) == ([8, 8], [8])
    assert dice_from("Insider", fired, "counter") == [12]


@shows("veteran")
async def test_a_veteran_aims_with_a_d12(table):
    await bout(table, "veteran", gear=["crossbow"], setup="status Grix +guarding")
    fired = await aim_and_fire(table, "")
    assert (dice_from("Aim", fired), dice_from("Guard", fired, "dodge")) == ([12], [8])


async def test_a_veteran_guards_with_a_d12(table):
    await bout(table, "veteran", setup="status Vex +guarding")
    assert dice_from("Guard", await struck(table), "dodge") == [12]


@shows("violent-strength")
@pytest.mark.parametrize(("words", "dice"), [("", [8, 8]), ("violent strength", [12, 12])])
async def test_each_strength_is_a_die(table, words, dice):
    await bout(table, "strength", "strength", "violent strength")
    assert dice_from("Strength", await strike(table, words)) == dice


async def test_strength_helps_a_feat_of_muscle_when_it_is_named(table):
    await bout(table, "strength", "strength")
    assert dice_from("Strength", await table.say("@ann roll body", then=2), None) == []
    assert dice_from("Strength", await table.say("@ann roll body strength", then=2), None) == [8, 8]


async def test_desperation_does_not_last_into_a_sweep(table):
    await bout(table, "desperate attack", gear=["military pistol"])
    await bare(table, "Mog")
    swept = await table.press("ann", await strike(table, "desperate attack"), "Sweep", then=2)
    assert dice_from("Desperate Attack", swept) == []


@pytest.mark.parametrize("gift", ["wrestling", "apparat-combat"])
async def test_breaking_free_of_a_net_is_a_brawling_and_wrestling_attack(table, gift):
    await bout(table, gift, "cybernetic body", setup="status Vex +entangled")
    await with_a_turn(table, "Vex")
    assert dice_from(gift, await table.say("@ann break free", then=2), None) == [8, 8]


@shows("desperate-attack")
async def test_a_desperate_attack_is_spent_only_by_a_hit_even_a_tied_one(table):
    await bout(table, "desperate attack", foe_gear=["machete"], setup="auto Grix dodge")
    missed = await strike(table, "with kick desperate attack", 2, 2, 2, 8)
    assert dice_from("Desperate Attack", missed) == [12]
    assert not await exhausted(table)
    await arrange(table, "auto Grix counter")
    tied = await strike(table, "with kick desperate attack", 5, 2, 2, 5)
    assert tied.roll("counter")["outcome"] == "tie"
    assert await exhausted(table) == ["Desperate Attack"]


@shows("pack-tactics")
async def test_pack_tactics_is_a_d12_for_each_near_ally_who_guards_and_threatens(table):
    await bout(table, "pack tactics")
    for name in ("Al", "Bo", "Cy", "Di"):
        await bare(table, name, name.lower(), gear=["raygun pistol"])
    await bare(table, "Ed", "ed")
    await arrange(table, "status Al Bo Di Ed +guarding; range Grix Di short")
    attacked = await strike(table, "with kick")
    assert dice_from("Pack Tactics", attacked) == [12, 12]
    assert tactics_in(attacked) == [8, 12, 12]


@shows("sniper-shot", "instinctive-shot")
@pytest.mark.parametrize(
    ("gift", "left"),
    [
        ("", {"range", "cover", "concealment"}),
        ("sniper shot", {"cover", "concealment"}),
        ("instinctive shot", {"range"}),
    ],
)
async def test_a_shot_ignores_the_dice_that_its_gift_names(table, gift, left):
    setup = "cover Grix hard; concealment Grix partial"
    await bout(table, "sniper shot", "instinctive shot", gear=["crossbow"], at="long", setup=setup)
    assert {name for name, _ in (await strike(table, gift)).sources("dodge")} == {"Speed", *left}


async def test_an_instinctive_shot_counters_while_reeling(table):
    await bout(table, "instinctive shot", gear=["raygun pistol"], setup="status Vex +reeling")
    countered = await table.press("ann", await struck(table), "Counter", then=2)
    assert countered.roll("counter")
    assert dice_from("concealment", countered) == []
    assert await exhausted(table) == ["Instinctive Shot"]


@shows("blind-fighting")
@pytest.mark.parametrize(("weapon", "die"), [("machete", 8), ("raygun pistol", 12)])
async def test_blind_fighting_limits_concealment_to_a_d8(table, weapon, die):
    await bout(table, "blind fighting", gear=[weapon], setup="concealment Grix total")
    assert dice_from("concealment", await strike(table), "dodge") == [die]


@pytest.mark.parametrize(("weapon", "kind"), [("machete", "counter"), ("raygun pistol", "dodge")])
async def test_blind_fighting_counters_while_reeling(table, weapon, kind):
    await bout(table, "blind fighting", gear=[weapon], setup="status Vex +reeling")
    defended = await defend(table, "counter")
    assert defended.roll(who="Vex", kind=kind)
    assert dice_from("concealment", defended) == [8]


@shows("fighting-block")
@pytest.mark.parametrize(("at", "dice"), [("close", [6]), ("near", [])])
async def test_a_block_that_costs_nothing_needs_no_asking(table, at, dice):
    await bout(
        table,
        "fighting block",
        foe_gear=["raygun pistol"],
        at=at,
        setup="as Vex char set fighting 2",
    )
    assert dice_from("Fighting Block", await struck(table), "dodge") == dice


@pytest.mark.parametrize(
    ("button", "sources"),
    [("dodge", ["Speed", "cover"]), ("Dodge (F", ["Speed", "Fighting Block"])],
)
async def test_a_block_is_offered_in_place_of_cover(table, button, sources):
    await bout(table, "fighting block", setup="as Vex char set fighting 2; cover Vex fair")
    asked = await struck(table)
    assert labels(asked) == ["Dodge", "Dodge (Fighting Block)"]
    dodged = await table.press("ann", asked, button, then=2)
    assert [name for name, _ in dodged.sources("dodge")] == sources


async def test_a_standing_order_keeps_cover_that_is_better_than_a_block(table):
    await bout(
        table, "fighting block", setup="as Vex char set fighting 1; cover Vex hard; auto Vex dodge"
    )
    assert dice_from("cover", await struck(table), "dodge") == [12]


async def test_autocomplete_suggests_the_gifts_that_can_be_declared(table):
    await bout(table, "fighting block", "mighty attack", "instinctive shot", gear=["raygun pistol"])
    assert await suggested(table, "@ann attack Grix migh") == ["Mighty Attack"]
    await struck(table)
    assert await suggested(table, "@ann dodge ") == ["Fighting Block", "all"]
    assert await suggested(table, "@ann counter ") == ["Raygun Pistol", "Instinctive Shot", "all"]
    assert await suggested(table, "@bob counter ") == ["all"]
