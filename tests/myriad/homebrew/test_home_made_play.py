"""The manual's examples, in play."""

import re

from bot.myriad.catalogue.powers import Use, When
from bot.myriad.homebrew.hooks import HOOKS, uses_of
from bot.table.request import Place
from bot.terminal import door
from tests.scenes import Spoken, Table

ELSEWHERE = Place("terminal", "elsewhere")
FIGHT = """
    @hal fight start close
    @ann join
    @hal spawn human laborer named Mog
"""


def file_of(spoken):
    (file,) = spoken.answer.said[0].reply.files
    return file.text


async def test_a_home_made_legacy_and_career_make_a_legal_character(table, send, examples):
    await send(examples)
    made = await table.say("@ann char new Zizi vespid beekeeper")
    assert "Vespid Beekeeper" in made.text
    assert "Note:" not in made.text
    sheet = (await table.say("@ann sheet")).text
    assert all(name in sheet for name in ("Venom Barb", "Sharp Eyes", "Beekeeping", "Sting"))


async def test_its_gifts_add_dice_and_are_claimed(hive):
    rolled = await hive.say("@ann roll observation", then=2)
    assert {("Sharp Eyes", 8), ("Observation (Career)", 6), ("Observation (Legacy)", 4)} < set(
        rolled.sources()
    )
    assert ("Beekeeping", 12) in (await hive.say("@ann roll craft beekeeping", then=2)).sources()
    missed = await hive.say("@ann roll speed shooting", then=2)
    claimed = await hive.press("ann", missed, "claim Sharp Eyes", 12)
    assert claimed.roll()["outcome"] == "success"
    assert (await hive.sheet("Zizi"))["exhausted"] == ["Sharp Eyes"]


async def test_a_gift_attacks(hive):
    await hive.play(FIGHT)
    await hive.say("@hal initiative ready", then=4)
    attack = await hive.say("@ann attack Mog with sting", then=4)
    assert "Sting" in attack.text
    assert {"Body", "Legacy", "Fighting (Legacy)"} <= {s for s, _ in attack.sources("attack")}


async def test_they_are_looked_up_listed_and_completed(hive):
    assert "adds d8 on Observation rolls" in (await hive.say("@bob lookup sharp eyes")).text
    assert "Grants the attack: Sting" in (await hive.say("@bob lookup venom barb")).text
    assert (await hive.say("@bob homebrew")).data["career"] == ["Beekeeper"]
    for line, name in [
        ("char gift add sharp e", "Sharp Eyes"),
        ("char new Kit vesp", "Vespid"),
        ("lookup beekeepe", "Beekeeper"),
        ("roll beek", "Beekeeping"),
    ]:
        (completed,) = await hive.tables.complete(door.request(f"@ann {line}"))
        assert completed.endswith(name)


async def test_a_character_of_the_book_can_grow_into_them(hive):
    await hive.play("""
        @bob char new Kit human soldier
        @bob char gift add sharp eyes
        @hal award 20
        @bob learn beekeeping
        @bob learn extra career beekeeper
        @bob char set beekeeper d8
        @hal spawn elite vespid beekeeper
    """)
    assert ("Craft (Beekeeper)", 8) in (await hive.say("@bob roll craft", then=4)).sources()
    await hive.say("@hal allow as Zizi retrain career soldier")
    assert "First career: Beekeeper" in file_of(await hive.say("@ann export"))


async def test_the_builder_takes_their_names(hive):
    await hive.say("@bob char build")
    for choice in ("legacy vespid", "upbringing primitive", "career beekeeper"):
        built = await hive.say(f"@bob char build {choice}")
    assert "Beekeeping, Sharp Eyes" in built.text


async def test_another_table_knows_nothing_of_them(hive, send):
    exported = file_of(await hive.say("@ann export"))
    assert not (await send("", "@ann lookup vespid", ELSEWHERE)).ok
    refused = await send(exported, "@ann char import", ELSEWHERE)
    assert "Vespid is not a legacy" in refused.text
    assert "homebrew add" in refused.text


async def test_a_missing_gift_is_not_taken_for_one_of_the_books(hive, send):
    await hive.say("@bob char new Kit human soldier")
    exported = file_of(await hive.say("@bob export"))
    for name in ("Tough", "Luck Eater"):
        refused = await send(f"{exported}Gift: {name}, from bought", "@ann char import")
        assert f"{name} is not a gift" in refused.text


async def test_both_files_take_a_character_to_another_table(hive, send):
    await hive.say("@ann char gift add extra career beekeeper")
    character = file_of(await hive.say("@ann export"))
    entries = file_of(await hive.say("@ann homebrew export"))
    await send("", "@hal host", ELSEWHERE)
    assert (await send(entries, place=ELSEWHERE)).ok
    assert (await send(character, "@ann char import", ELSEWHERE)).ok
    assert file_of(await send("", "@ann export", ELSEWHERE)) == character
    assert file_of(await send("", "@ann homebrew export", ELSEWHERE)) == entries


async def test_a_correction_reaches_the_sheet_and_can_be_undone(hive, send, examples):
    assert "Replaced" in (await send(examples.replace("dice = [8]", "dice = [10]"))).text
    assert ("Sharp Eyes", 10) in (await hive.say("@ann roll observation", then=4)).sources()
    await hive.say("@hal undo")
    assert ("Sharp Eyes", 8) in (await hive.say("@ann roll observation", then=4)).sources()


async def test_a_correction_cannot_break_a_fight_or_a_choice(hive, send, examples):
    chosen = examples.replace('name = "Venom Barb"', 'name = "Venom Barb"\nchoice = "career"')
    assert "choice cannot change" in (await send(chosen)).text
    await hive.play(FIGHT)
    assert "mid-fight" in (await send(examples.replace('"Sting"', '"Jab"'))).text
    assert (await send('[gift.idle]\nname = "Idle"')).ok


async def test_a_character_outlives_its_entries_and_a_restart(hive, store):
    before = await hive.sheet("Zizi")
    assert "[career.beekeeper]" in (await hive.refuse("@hal homebrew remove sharp eyes")).text
    assert "[legacy.vespid]" in (await hive.refuse("@hal homebrew remove venom barb")).text
    for name in ("beekeeper", "sharp eyes", "beekeeping"):
        await hive.say(f"@hal homebrew remove {name}")
    restarted = Table(store)
    assert await restarted.sheet("Zizi") == before
    await restarted.refuse("@bob char new Kit human beekeeper")
    await restarted.say("@bob char new Kit vespid soldier")


async def test_a_legacy_and_a_gift_that_name_each_other_can_be_removed(hive):
    await hive.say("@hal homebrew remove vespid and venom barb")
    assert (await hive.say("@hal homebrew")).data["attack"] == []
    assert "Vespid" in (await hive.say("@ann sheet")).text


async def test_only_the_host_adds_and_removes(hive, send, examples):
    assert "Only the Host" in (await send(examples, "@ann homebrew add")).text
    assert "Only the Host" in (await hive.refuse("@ann homebrew remove beekeeper")).text


async def test_the_terminal_reads_a_path_and_a_form_takes_a_paste(table, send, examples, tmp_path):
    (path := tmp_path / "bees.toml").write_text(examples, encoding="utf-8-sig", newline="\r\n")
    assert "Added" in Spoken(await door.say(table.tables, f'@hal homebrew add "{path}"')).text
    asked = await table.say("@hal homebrew add")
    assert "Replaced" in (await table.press("hal", asked, "Paste it", values=[examples])).text


def test_the_manual_has_every_hook_and_only_real_conditions(page):
    rows = dict(re.findall(r"^\| `([a-z-]+)` \| ([a-z, ]+) \|", page, re.MULTILINE))
    every = ", ".join(Use)
    assert {hook: uses.replace("any", every) for hook, uses in rows.items()} == {
        tag: ", ".join(uses_of(hook)) for tag, hook in HOOKS.items()
    }
    conditions = re.sub(r"\(.*?\)", "", page.split("## Conditions")[1].split("##")[0])
    assert set(re.findall(r"`(\w+)`", conditions)) <= {"when", *When.__struct_fields__}
