"""A name that the book gives to several things."""


async def test_veteran_is_the_gift_unless_the_upgrade_is_asked_for(table):
    found = await table.say("@ann lookup veteran")
    assert found.data["kind"] == "gift"
    assert (await table.press("ann", found, "The upgrade")).data["kind"] == "upgrade"
