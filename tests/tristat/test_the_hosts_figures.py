"""Players see the dice of the Host's characters and what comes of them, but no Check Value."""

import pytest


async def evening(d6, ogre):
    await d6.play(f"""
        @hal table set shock on
        @ann char new Kira body 5 mind 5 soul 5, teleport 2 targets 2
        @hal spawn 2 Ogre {ogre}
    """)
    said = [
        await d6.say("@hal as Ogre 1 roll mind", 5, 6),
        await d6.say("@ann roll body vs Ogre 1", 2, 2, 5, 6),
        await d6.say("@ann affect Ogres together with teleport", 2, 2, 5, 6),
        await d6.say("@hal as Ogre 1 attack Kira", 5, 6),
        await d6.say("@ann attack Ogre 1", 2, 2, 5, 6),
        await d6.say("@hal damage Ogre 2 30", 5, 6),
    ]
    return [each.text for each in said]


async def test_two_different_sheets_read_the_same(d6):
    weak = await evening(d6, "body 4 mind 4 soul 4")
    await d6.play("""
        @hal char delete Ogre 1 for good
        @hal char delete Ogre 2 for good
        @ann char delete Kira for good
    """)
    assert await evening(d6, "body 7 mind 8 soul 6") == weak
    assert weak[0] == "Ogre 1 rolls Mind: fails\n5 + 6 = 11"
    assert "Ogre 2 is Shocked." in weak[-1]
    # 11 against Soul 6 fails by 5, and the rest of this round counts too.
    assert "Shocked (6 rounds left)" in (await d6.say("@hal status Ogre 2")).text


@pytest.mark.parametrize(("who", "shown"), [("hal as Kira", True), ("ann", False)])
async def test_only_the_hosts_own_secret_roll_shows_it(d6, who, shown):
    await d6.play("@ann char new Kira\n@hal char new Grix body 9")
    spoken = await d6.say(f"@{who} roll body secret vs Grix", then=3)
    assert ("vs 9" in spoken.text) is shown
    assert ("wins by 5" in spoken.text) is shown
