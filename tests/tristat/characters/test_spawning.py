"""Quick enemies."""

GUARDS = "@hal spawn 3 Guard body 5 mind 3 soul 3, not so tough 2"


async def test_a_squad_takes_one_line(d6):
    await d6.say(f"{GUARDS} with medium pistol with silencer, laser sight, soft body armour")
    guard = await d6.sheet("Guard 3")
    assert (guard["acv"], guard["health"], guard["attacks"][0]["damage"]) == (3, 20, 10)
    assert [len(item.get("fitted", ())) for item in guard["items"]] == [2, 0]
    assert "Guard 4–5" in (await d6.say("@hal spawn 2 Guard")).text
    await d6.refuse("@ann sheet Guard 1")
    await d6.refuse("@ann spawn Guard")


async def test_a_squad_joins_the_next_fight_and_only_the_edited_outlast_it(d6):
    await d6.play(f"{GUARDS}\n@hal fight start\n@hal spawn Ogre body 9")
    fighting = (await d6.say("@hal tracker")).data["combatants"]
    assert set(fighting) == {"Guard 1", "Guard 2", "Guard 3", "Ogre"}
    await d6.play("@hal char set Ogre mind 2\n@hal fight end\n@hal fight start")
    await d6.refuse("@hal sheet Guard 1")
    assert (await d6.sheet("Ogre"))["mind"] == 2
