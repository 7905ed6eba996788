import pytest


@pytest.fixture
def duel(d6):
    """Ann's Kira, who is up, against the Host's Ogre. Both have ACV 5, DCV 3 and 50 Health."""

    async def begin(kira="", ogre="", *, first="", kit=(), die="d6"):
        await d6.play(f"@hal table system tristat {die}\n{first}")
        for who, name, more in (("ann", "Kira", kira), ("hal", "Ogre", ogre)):
            await d6.say(f"@{who} char new {name} body 5 mind 5 soul 5")
            for part in filter(None, more.split(";")):
                await d6.say(f"@{who} char set {part}")
        for line in kit:
            await d6.say(line)
        await d6.play("@hal fight start\n@hal join everyone")
        await d6.say("@hal initiative", 4, 4, 1, 1)
        return d6

    return begin
