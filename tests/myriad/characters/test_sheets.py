import pytest

from bot.game.reply import Privacy
from tests.myriad.bare import bare

PAGES = ["front", "skills", "gifts", "gear", "story", "history"]
MARKS = [[], [4], [6], [8], [10], [12], [12, 4], [12, 6], [12, 8], [12, 10], [12, 12]]
MARKS += [[12, 12, 4], [12, 12, 6], [12, 12, 8]]


async def test_marks_become_dice(table):
    await bare(table, "Vex", "ann")
    for marks, dice in enumerate(MARKS):
        await table.say(f"@ann char set psyche {marks}")
        assert (await table.sheet("Vex"))["skills"]["Psyche"] == dice


async def test_legacy_career_and_mark_dice_stay_separate(table):
    await table.say("@ann char new Vex ishato soldier")
    marks = " ".join(f"{skill} 0" for skill in (await table.sheet("Vex"))["marks"])
    await table.say(f"@ann char set legacy d8 career d6 {marks}")
    skills = {name: dice for name, dice in (await table.sheet("Vex"))["skills"].items() if dice}
    by_legacy, by_career = {"Endurance": [8], "Evasion": [8]}, {"Shooting": [6], "Tactics": [6]}
    assert skills == by_legacy | by_career | {"Fighting": [8, 6]}
    await table.say("@ann char set shooting 1 evasion 1")
    skills = (await table.sheet("Vex"))["skills"]
    assert (sorted(skills["Shooting"]), sorted(skills["Evasion"])) == ([4, 6], [4, 8])


async def test_a_missing_skill_leaves_the_trait_to_botch_alone(table):
    await bare(table, "Vex", "ann")
    assert (await table.say("@ann roll speed shooting", 1)).roll()["outcome"] == "botch"


async def test_a_climber_or_a_passenger_is_limited_to_their_best_die(table):
    await bare(table, "Vex", "ann", gear=["magnum pistol"], figures="speed d10 shooting 5")
    assert (await table.say("@ann roll magnum pistol limit d6", then=2)).sides() == [6, 6, 6]


@pytest.mark.parametrize(
    ("body", "speed", "dash", "run"),
    [
        *((4, speed, speed // 2, 4 + speed + speed // 2) for speed in (4, 6, 8, 10, 12)),
        (6, 8, 4, 18),
        (12, 6, 4, 22),
        (12, 4, 3, 19),
    ],
)
async def test_dash_and_run(table, body, speed, dash, run):
    await bare(table, "Vex", "ann", figures=f"body d{body} speed d{speed}")
    array = (await table.sheet("Vex"))["battle_array"]
    assert (array["Stride"], array["Dash"], array["Run"]) == (1, dash, run)


async def test_every_page_is_a_button_away_and_fits_a_message(table):
    await table.say("@ann char new Vex human soldier")
    page = await table.say("@bob sheet Vex")
    assert not [choice for choice in page.choices if "roll" in choice]
    for name in [*PAGES[1:], "front"]:
        page = await table.press("bob", page, name.title())
        assert page.text.startswith("Vex")
        assert len(page.text) < 1000


async def test_the_sheet_rolls_for_its_own_character(table):
    await bare(table, "Vex", "ann", figures="craft 0 psyche 1")
    front, skills = await table.say("@ann sheet"), await table.say("@ann sheet skills")
    assert "Psyche (1 Mark): d4" in skills.text
    await table.say("@ann char new Kit human pilot")
    rolled = await table.press("ann", skills, "Roll these", values=["Will", "Psyche"], then=2)
    assert rolled.sides(who="Vex") == [8, 4]
    assert (await table.press("ann", front, "Roll Dodge", then=2)).sides(who="Vex") == [8]
    assert not (await table.press("bob", skills, "Roll these", values=["Will"], then=2)).ok


async def test_a_character_has_a_story(table):
    await table.play("""
        @ann char new Vex human soldier
        @ann char set personality "Wry" motto Never twice, never late
        @ann char set notes Owes Grix 3 notes
        @ann char set portrait https://example.org/vex.png
        @ann goal add Find my sister
        @ann favorite shooting with pistols
    """)
    story = await table.say("@ann sheet story")
    for text in ("Never twice, never late", "Owes Grix 3 notes", "Find my sister", "with pistols"):
        assert text in story.text
    assert story.answer.said[0].reply.picture == "https://example.org/vex.png"
    assert "Personality (Wry)" in (await table.say("@ann sheet")).text
    await table.refuse("@ann char set portrait vex.png")
    await table.say("@ann char gift remove personality")
    await table.refuse("@ann char set personality Bold")


async def test_losing_a_gift_leaves_a_sheet_that_can_be(table):
    gifts = ["increased trait body", "extra pair of arms"]
    await bare(table, "Vex", "ann", gifts=gifts, gear=["axe", "crossbow"])
    await table.play("""
        @ann char item set crossbow in hand
        @ann char set body d4
        @ann char gift remove increased trait
        @ann char gift remove extra pair of arms
    """)
    assert (await table.sheet("Vex"))["traits"]["Body"] == 4
    assert (await table.say("@ann sheet")).text.count("both hands") == 1


async def test_deleting_asks_first_and_can_be_undone(table):
    await table.say("@ann char new Vex human soldier")
    before, asked = await table.sheet("Vex"), await table.say("@ann char delete Vex")
    assert await table.sheet("Vex") == before
    assert not (await table.press("hal", asked, "Delete")).ok
    assert (await table.press("ann", asked, "Delete")).ok
    await table.refuse("@ann sheet Vex")
    await table.say("@ann undo")
    assert await table.sheet("Vex") == before


@pytest.fixture
async def grix(table):
    await table.say("@ann char new Vex human soldier")
    await bare(table, "Grix", gifts=["luck"], gear=["raygun pistol", "bayonet", "crossbow"])
    await bare(table, "Thug")


TOLD_OF_GRIX = [
    *("char set body d10", "char set motto Hush", "char set ldum d4", "char set personality Sly"),
    *("char gift add luck", "char gift remove luck", "char gift remove veteran"),
    *("char item add knife", "char item remove raygun", "char item remove axe"),
    *("char item set raygun stored", "char item mod heat pump to raygun", "char export"),
    *("money", "money +3", "money -3", "buy knife", "sell raygun", "sell 2 raygun", "sell axe"),
    *("barter raygun for knife", "barter raygun for ansible", "barter raygun"),
    *("give raygun to Thug", "give axe to Vex", "give 5 to Vex", "repair raygun", "craft knife"),
    *("fit bayonet to crossbow", "fit bayonet to raygun", "unfit baffler from raygun"),
    *("learn athletics", "learn mighty strike", "retrain luck", "retrain athletics"),
    *("retrain career pilot", "favorite psyche omens", "goal add Win", "goal drop", "award -1"),
    *(f"sheet {page}" for page in PAGES),
]


@pytest.mark.parametrize("command", TOLD_OF_GRIX)
async def test_what_is_said_of_a_hosts_sheet_is_secret(table, grix, command):
    told = await table.attempt(f"@hal as Grix {command}", then=4)
    assert told.answer.said[0].reply.privacy in (Privacy.SPEAKER, Privacy.SPEAKER_AND_HOSTS)


async def test_a_player_learns_nothing_of_a_hosts_sheet(table, grix):
    asked = [f"as Grix {command}" for command in TOLD_OF_GRIX]
    asked += ["sheet Grix", "sheet Grix gear", "char export Grix", "char item remove Grix ray"]
    for command in [*asked, "loot Grix", "loot Grix take ray", "loot take ray", "money Grix +1"]:
        refused = await table.refuse(f"@ann {command}")
        assert "Raygun" not in repr(refused)
        assert not refused.data
    await table.say("@hal as Grix char item add rail gun")
    assert "Rail" not in (await table.say("@ann log")).text


async def test_an_arsenal_has_a_page_of_its_own(table):
    await table.play("@hal host\n@hal char new Vex human laborer")
    names = [f"Gun {letter}" for letter in "ABCDEFGHIJKLMN"]
    for name in names:
        await table.say(f"@hal define weapon {name}: Good hand, Strike Medium, Shooting, Damage +1")
        await table.say(f'@hal char item add "{name}"')
    await table.say('@hal char item set "Gun N" in hand')
    front = await table.say("@hal sheet")
    whole = (await table.press("hal", front, "Attacks")).text.splitlines()[1:]
    assert [line.partition(":")[0] for line in whole if line.startswith("Gun ")] == names
    shown = [line for line in front.text.splitlines() if line in whole]
    assert (len(shown), shown[0].partition(":")[0]) == (12, "Gun N")
    assert f"`sheet attacks` has {len(whole) - 12} more." in front.text
