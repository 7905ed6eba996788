import json
from pathlib import Path

import pytest

KIT = (Path(__file__).parent / "samples" / "foundry-actor.json").read_text(encoding="utf-8")


def actor(items=None, name="Kit O'Dare", **system):
    sample = json.loads(KIT)
    items = sample["items"] if items is None else [{"type": t, "name": n} for t, n in items]
    return json.dumps({"name": name, "system": sample["system"] | system, "items": items})


@pytest.mark.parametrize(
    "saved",
    [
        KIT,
        KIT.encode("utf-8-sig"),
        KIT.replace("\n", "\r\n"),
        KIT.replace("'", "’"),
        f"```json\n{KIT}```",
    ],
)
async def test_an_actor_is_imported_with_what_could_not_be_placed(table, send, saved):
    unplaced = (await send(saved)).text.partition("Not placed")[2]
    for thing in ("gift Charm", "skill juggling", "weapon Grandpa's Blaster", "a die for Legacy"):
        assert thing in unplaced
    sheet = await table.sheet("Kit O'Dare")
    assert (sheet["legacy"], sheet["career"], sheet["money"]) == ("Troödon", "Soldier", "12.5")
    assert list(sheet["traits"].values()) == [6, 8, 8, 6, 4, 6]
    assert sheet["marks"] == {"Shooting": 3, "Evasion": 3, "Craft": 3}
    assert sheet["gifts"][-3:] == ["Insider", "Luck", "Luck"]
    assert sheet["items"] == ["Raygun Pistol", "Grandpa's Blaster", "Aramid"]
    story = {"goals": ["Find my sister's ship"], "favorites": {"shooting": "with pistols"}}
    assert sheet["story"] == story


@pytest.mark.parametrize("die", [10, 10.0, "10", "d10", "D10", "1d10", {"value": 10}])
async def test_a_die_is_a_number_or_a_string(table, send, die):
    await send(actor(body=die, career=die))
    traits = (await table.sheet("Kit O'Dare"))["traits"]
    assert traits["Body"] == traits["Career"] == 10


async def test_legacy_and_career_may_both_be_names(table, send):
    await send(actor([], legacy="LDUM-RABO", career="con artist"))
    sheet = await table.sheet("Kit O'Dare")
    assert (sheet["legacy"], sheet["career"]) == ("Ldum-Rabo", "Con Artist")
    assert sorted(sheet["traits"].values()) == [4, 4, 6, 6, 6, 8, 8]


async def test_origins_that_the_file_does_not_tell_are_asked_for(send):
    file = actor([], legacy=4)
    assert "legacy and career" in (await send(file)).text
    assert "Rhax Pilot" in (await send(file, "@ann char import rhax pilot")).text


@pytest.mark.parametrize("goals", ["One\nTwo", "<p>One</p><p>Two</p>", {"0": "One", "1": "Two"}])
async def test_goals_are_text_a_list_or_a_table(table, send, goals):
    await send(actor(goals=goals))
    assert (await table.sheet("Kit O'Dare"))["story"]["goals"] == ["One", "Two"]


@pytest.mark.parametrize(
    ("system", "listed"),
    [
        ({"money": "lots"}, "the money lots"),
        ({"money": {"scrip": 5}}, "the money"),
        ({"goals": ["A", "B", "C", "Fourth"]}, "the goal Fourth"),
        ({"career": "Space Cop"}, "the career Space Cop"),
        ({"personality": "Wry"}, "the personality Wry"),
        ({"biography": "<p>Born late.</p>", "wounds": {"hurt": False}}, "the field biography."),
        ({"skills": {"craft": {"marks": -1}}}, "the skill craft"),
        ({"skills": {"craft": {"marks": 1, "favourite": True}}}, "the Favorite Use of Craft"),
    ],
)
async def test_nothing_is_dropped_in_silence(send, system, listed):
    assert listed in (await send(actor(**system))).text.partition("Not placed")[2]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (KIT[:-10], "broken at line"),
        ('{"name": "Kit"}', "no “system”"),
        ('{"a":' * 50_000, "nested too deeply"),
        (actor(body=7), "body must be a die"),
        (actor([("gift", "Luck")] * 501), "500 items"),
        (actor(name=""), "gives no name"),
    ],
    ids=lambda value: value[:20],
)
async def test_a_broken_actor_is_not_imported_and_the_cause_is_named(table, send, file, cause):
    assert cause in (await send(file)).text
    await table.refuse("@ann sheet")


@pytest.mark.parametrize("key", ["\ud800", "\x02", "\x06"])
async def test_a_key_that_does_not_show_stays_out_of_the_reply(send, key):
    imported = await send(actor(**{key: 1, "skills": {key: 1}}))
    assert imported.ok
    assert key not in imported.answer.said[0].reply.text.partition("the skill")[2]
