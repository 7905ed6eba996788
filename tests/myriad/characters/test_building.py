import pytest

from bot.myriad.catalogue.books import LEGACIES

TRIOS = {
    "Akimbo Assassin": ["Dexterity", "Tandem Replay", "Tandem Strike"],
    "Blooded Warrior": ["Resolve", "Vengeance", "Veteran"],
    "Close-Quarters Combatant": ["Charging Strike", "Serpentine", "Veteran"],
    "Commander": ["Resolve", "True Leader", "Veteran"],
    "Demolitions Expert": ["Demolitions", "Explosive Overture", "Greater Yield"],
    "Devil-May-Care": ["Luck", "Luck", "Overconfidence"],
    "Ensemble": ["Ally", "Gang of Irregulars", "True Leader"],
    "Handsome Rogue": ["Empathic Pet", "Pacifist"],
    "Living Weapon": ["Cybernetic Armor", "Cybernetic Durability", "Cybernetic Weapon"],
    "Martial Artist": ["Brawling Advantage", "Rushing Attack", "Veteran"],
    "Mutant Freak": ["Mutation", "Resolve", "Toughness"],
    "Non-Combatant": ["Comic Relief", "Coward", "Pacifist"],
    "The Professional": ["Increased Trait", "Increased Trait", "Veteran"],
    "Savior of the Universe": ["Bravery", "Dramatic Disheveling", "Honor"],
    "School of Hard Knocks": ["Bravery", "Resolve", "Toughness"],
    "Sharpshooter": ["Instinctive Shot", "Sniper Shot", "Veteran"],
    "Smooth Talker": ["Fast-Talk", "Pacifist", "Trickery"],
}


async def build(table, *steps):
    for step in steps:
        screen = await table.say(f"@ann char build {step}")
    return screen


async def at_gifts(table, legacy="towser", upbringing="primitive", career="laborer"):
    origins = f"legacy {legacy}", f"upbringing {upbringing}", f"career {career}"
    return await build(table, *origins, "best suggested")


@pytest.mark.parametrize("trio", TRIOS)
async def test_every_legacy_can_take_every_trio(table, trio):
    for legacy in LEGACIES:
        screen = await at_gifts(table, legacy, "rural")
        screen = await table.press("ann", screen, "A ready-made trio", values=[trio])
        if "left to choose" in screen.text:
            await build(table, "gifts suggested")
        await build(table, "marks suggested", f"finish {legacy} one")
        sheet = await table.sheet(f"{legacy} one")
        assert all(sheet["gifts"].count(g) >= TRIOS[trio].count(g) for g in TRIOS[trio]), legacy
        free = sheet["gifts"].count("Mutation")
        assert (len(sheet["gifts"]) - free, sheet["breaches"]) == (11, []), legacy


async def test_the_professional_starts_with_the_money_of_a_larger_career_die(table):
    await at_gifts(table)
    await build(table, "gifts the professional", "marks suggested", "finish Rex")
    sheet = await table.sheet("Rex")
    assert (sheet["traits"]["Career"], sheet["money"]) == (10, "10")


async def test_a_ldum_rabo_places_seven_dice(table):
    await build(table, "legacy ldum-rabo", "upbringing rural", "career pilot", "best ldum rabo")
    await table.refuse("@ann char build worst body")
    await build(table, "worst body will", "gifts suggested", "marks suggested", "finish Duo")
    traits = {"Body": 4, "Speed": 6, "Mind": 6, "Will": 4, "Ldum": 8, "Rabo": 8, "Career": 6}
    assert (await table.sheet("Duo"))["traits"] == traits


async def test_a_gift_that_comes_twice_is_a_free_pick(table):
    assert "4 left to choose" in (await at_gifts(table, "ishato", "rural", "thief")).text


async def test_gifts_are_typed_with_their_choices(table):
    typed = ["Increased Trait body", "insider (Concord)", "knack craft"]
    await table.press("ann", await at_gifts(table), "Type any gifts", values=typed)
    made = await build(table, "marks suggested", "finish Rex")
    assert "Increased Trait (Body), Insider (Concord), Knack (Craft)" in made.text


@pytest.mark.parametrize(
    ("before", "step", "said"),
    [
        ([], "gifts extra career physician", "needs Doctor and First Aid"),
        ([], "gifts survival", "only once"),
        ([], "gifts luck luck luck luck", "more gifts"),
        ([], "gifts extra career laborer", "another career"),
        ([], "marks 3 craft", "gifts step"),
        ([], "finish Rex", "gifts step"),
        (["gifts suggested"], "marks 4 craft", "from 1 to 3"),
        (["gifts suggested"], "marks 3 craft deceit evasion psyche", "12 Marks"),
        (["gifts suggested", "marks suggested"], "gear raygun pistol", "not free"),
        (["gifts suggested", "marks suggested"], "gear silenced pistol", "not free"),
    ],
)
async def test_the_builder_refuses_what_breaks_a_rule(table, before, step, said):
    await at_gifts(table)
    await build(table, *before, "")
    assert said in (await table.refuse(f"@ann char build {step}")).text


@pytest.mark.parametrize(
    "marks",
    [
        "3 craft deceit psyche",
        "1 craft deceit psyche evasion fighting shooting tactics transport presence",
    ],
)
async def test_marks_may_be_heaped_or_spread(table, marks):
    await at_gifts(table)
    await build(table, "gifts suggested", f"marks {marks}", "finish Rex")
    assert not (await table.sheet("Rex"))["breaches"]


async def test_back_takes_one_choice_back_and_cancel_all_of_them(table):
    await at_gifts(table)
    assert "4 of 7" in (await build(table, "back")).text
    assert "1 of 7" in (await table.say("@bob char build")).text
    assert "1 of 7" in (await build(table, "cancel")).text


async def test_the_books_sample_towser(table):
    await build(table, "legacy towser", "upbringing primitive", "career laborer")
    await build(table, "best body speed", "worst mind", "gifts school of hard knocks")
    await build(table, "marks 1 athletics craft endurance", "marks 3 fighting presence")
    await build(table, "finish Rex")
    await table.say("@ann char gift remove towser all-fours")
    sheet = await table.sheet("Rex")
    skills, array = sheet["skills"], sheet["battle_array"]
    assert sorted(skills["Athletics"]) == sorted(skills["Craft"]) == [4, 6]
    assert sorted(skills["Endurance"]) == [4, 6, 6]
    assert (sorted(array["Initiative"]), array["Dodge"]) == ([4, 8], [8])
    assert (array["Stride"], array["Dash"], array["Run"]) == (1, 4, 20)
