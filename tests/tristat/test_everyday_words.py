"""What people type without reading the manual, or from the habit of the other game."""

import pytest

from bot.tristat.condition import Status


@pytest.fixture
async def kira(d6):
    await d6.play("@ann char new Kira body 6\n@ann char item add heavy pistol")
    return d6


@pytest.mark.parametrize("verb", ["char new", "spawn"])
@pytest.mark.parametrize(
    "rest", ["invisibility radar", "flight", "stelth 2", "Stelth 2", "bod 6", "Lightning Reflexes"]
)
async def test_a_name_does_not_swallow_what_follows_it(d6, verb, rest):
    asked = await d6.refuse(f"@hal {verb} Kira {rest}")
    assert asked.choices == [f'{verb} "Kira" {rest}', f'{verb} "Kira {rest}"']


async def test_either_reading_of_a_name_can_be_picked(d6):
    asked = await d6.refuse("@ann char new Kira invisibility radar")
    await d6.say(f"@ann {asked.choices[0]}")
    assert "Invisibility (Radar)" in (await d6.say("@ann sheet Kira")).text
    assert (await d6.say('@ann char new "John Law"')).text.startswith("John Law: Body 4")


@pytest.mark.parametrize(
    "name",
    [
        *("Flight Lieutenant Ross", "Tam the Tough Guy", "Tam the tough", "John Law", "Lost Soul"),
        *("Security Agents", "evil henchmen", "Red Leader 7", "Secret Agent 9", "Gate Guard 2"),
    ],
)
async def test_other_long_names_need_no_quotes(d6, name):
    assert (await d6.say(f"@ann char new {name} body 5")).text.startswith(f"{name}: Body 5")
    await d6.say("@ann undo")
    assert (await d6.say(f"@hal spawn {name}")).text == f"{name} will join the next fight."


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("char set body to 7", "Body 7"),
        ("char add Tough level 2", "Tough 2"),
        ("roll for stealth", "vs 6"),
        ("roll my body", "vs 6"),
        ("roll a body check", "vs 6"),
        ("char rename Kira to Kyra", "now called Kyra."),
        ("char rename to Kyra", "now called Kyra."),
        ("char rename Kira Vane", "now called Kira Vane."),
        ("hp", "Health 50/50"),
        ("damage 12 to Kira", "Health 38/50"),
        ("status +stunned", "Shocked"),
        ("rest for a week", "1 week"),
        ("auto best", "whichever is likelier"),
        ("lookup ACV", "Attack Combat Value"),
        *((f"lookup term {each}", f"{each.label}: Term") for each in Status),
    ],
)
async def test_it_is_understood(kira, line, told):
    assert told in (await kira.say(f"@ann {line}", then=3)).text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("char add gun combat 2 pistols", "Did you mean Pistol?"),
        ("char add item knife", "`char item add`"),
        ("buy shotgun", "`char item add`"),
        ("char set health 30", "`damage` and `heal`"),
        ("roll heavy pistol", "`attack TARGET`"),
        ("roll dodge", "`roll dcv`"),
        ("roll initiative", "The Host's `initiative`"),
        ("status +foo", "`help status`"),
        ("char item add knife, lightsabre", "lightsabre is not an item"),
    ],
)
async def test_a_refusal_shows_the_way(kira, line, told):
    assert told in (await kira.refuse(f"@ann {line}")).text


async def test_several_items_are_added_at_once(kira):
    await kira.say("@ann char item add revolver with scope, light mail and leather jacket")
    items = (await kira.sheet("Kira"))["items"][1:]
    assert [(len(each.get("fitted", ())), each.get("worn")) for each in items] == [
        (1, None),
        (0, True),
        (0, None),
    ]


async def test_the_other_games_attack_words_work(kira):
    await kira.say("@hal spawn Thug")
    assert "Heavy Pistol" in (await kira.say("@ann shoot Thug with my pistol", 6, 6)).text


@pytest.mark.parametrize("line", ["gear", "inventory", "sheet items", "gear Kira"])
async def test_gear_is_a_command_as_in_the_other_game(kira, line):
    assert (await kira.say(f"@ann {line}")).text.startswith("Kira, gear\nHeavy Pistol: damage 12")


async def test_the_gear_of_the_hosts_characters_is_secret(kira):
    await kira.say("@hal spawn Thug with knife")
    assert "for the Host alone" in (await kira.refuse("@ann gear Thug")).text


@pytest.mark.parametrize("verb", ["punch", "kick"])
async def test_a_punch_is_unarmed_whatever_is_carried(kira, verb):
    await kira.say("@hal spawn Thug")
    await kira.refuse(f"@ann {verb} Thug with pistol")
    assert "attacks Thug with Unarmed" in (await kira.say(f"@ann {verb} Thug", 6, 6)).text


async def test_a_dropped_weapon_is_kept_but_must_be_picked_up(kira):
    assert "char item remove" in (await kira.refuse("@ann drop pistol")).text
    await kira.play("@hal fight start\n@hal spawn Thug\n@ann join")
    await kira.say("@hal initiative", then=3)
    assert "Kira drops Heavy Pistol" in (await kira.say("@ann drop pistol")).text
    assert "dropped" in (await kira.refuse("@ann attack Thug with pistol")).text
    assert "Heavy Pistol ready again" in (await kira.say("@ann pick up")).text


async def test_dropped_armour_comes_off(kira):
    await kira.say("@ann char item add light mail")
    assert "stops using Light Mail" in (await kira.say("@ann drop light mail")).text


@pytest.mark.parametrize(("height", "health"), [("10 feet", 40), ("30ft", 30), ("10 m", 20)])
async def test_a_fall_can_be_in_feet(kira, height, health):
    """10 feet are 3 m, for 10 damage, and 30 feet are 9 m, for 20."""
    assert f"Health {health}/50" in (await kira.say(f"@ann fall {height}", then=6)).text


async def test_a_game_without_variant_rules_shows_its_settings_for_them(d6):
    shown = (await d6.say("@ann table")).text
    assert "Variant rules" not in shown
    assert (await d6.say("@ann table variants")).text == shown
